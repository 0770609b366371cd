PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.installed
BUILT := _build/.built
NODE := $(if $(shell command -v npm),node_modules/.installed)
SOURCES := package.json course.toml _config.yml _toc.yml $(shell find book knights -type f ! -path '*/.*' ! -name '*.pyc' ! -name '* *')
# Notebook kernels are started as `python`, so the environment must come first on the PATH.
export PATH := $(CURDIR)/$(BIN):$(PATH)

.PHONY: book serve test test-all test-slow test-long test-site test-released messages lab slides pdf lint benchmark clean

# Without npm, or if it fails, the book is still built, and loads Pyodide from its CDN.
book: $(READY)
	-$(if $(NODE),$(MAKE) --no-print-directory $(NODE))
	$(BIN)/python -m scripts.editions
	touch $(BUILT)

# The browser tests drive the built book, so it is built again when a source is newer.
$(BUILT): $(READY) $(SOURCES)
	$(MAKE) book

test: $(READY)
	$(BIN)/python -m pytest -n auto --dist loadgroup

test-all: $(BUILT) $(NODE)
	$(BIN)/python -m pytest -n auto --dist loadgroup -m 'not slow'

test-slow: $(READY)
	$(BIN)/python -m pytest -n auto tests -m slow

test-site: $(BUILT) $(NODE)
test-long test-site test-released: $(READY)
	$(BIN)/python -m pytest -n auto --dist loadgroup tests -m $(@:test-%=%)

serve: $(BUILT)
	$(BIN)/python -m scripts.serve $(PORT)

lab: $(READY)
	$(BIN)/jupyter lab --notebook-dir=. book/01-puzzle.ipynb

slides: $(BUILT)
	$(BIN)/python -m scripts.slides

pdf: $(BUILT)
	$(BIN)/python -m scripts.editions singlehtml
	$(BIN)/python -m scripts.pdf

lint: $(READY) node_modules/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	node_modules/.bin/eslint --max-warnings 0 .

messages: $(READY)
	$(BIN)/python -m scripts.messages

benchmark: $(READY)
	$(BIN)/python -m pip install --quiet -c requirements.txt -r benchmarks/requirements.txt
	$(BIN)/python -m benchmarks

clean:
	rm -rf _build

$(READY): requirements.txt pyproject.toml
	@$(PYTHON) -c "import sys; sys.exit(sys.version_info < (3, 11) and 'Python 3.11 or later is needed. Name it like this: make PYTHON=python3.12')"
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet -r requirements.txt -e .
	touch $@

node_modules/.installed: package.json
	npm install --no-audit --no-fund
	touch $@
