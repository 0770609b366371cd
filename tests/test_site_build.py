"""Where the built pages get Python from, and when a notebook runs again."""

import asyncio
import json
import runpy
from types import SimpleNamespace

import nbformat
import pytest
from nbformat import v4
from sphinx.errors import SphinxError

from knights._support.files import deliver
from knights._support.passages import passages

from .support import ROOT

pytestmark = pytest.mark.usefixtures("extensions")

VERSION = json.loads((ROOT / "package.json").read_text(encoding="utf-8"))["dependencies"]["pyodide"]


@pytest.fixture
def extensions(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "book" / "_ext")


@pytest.mark.parametrize("installed", [None, "0.0.1", VERSION])
def test_pyodide_is_copied_if_npm_installed_it_and_otherwise_comes_from_its_cdn(
    tmp_path, installed
):
    extension = runpy.run_path(str(ROOT / "book" / "_ext" / "shipping.py"))["ship"].__globals__
    extension["MODULES"] = tmp_path
    said = []
    extension["logging"] = SimpleNamespace(getLogger=lambda _: SimpleNamespace(info=said.append))
    if installed:
        (tmp_path / "pyodide").mkdir()
        (tmp_path / "pyodide" / "package.json").write_text(
            json.dumps({"version": installed}), "utf-8"
        )
        (tmp_path / "pyodide" / "pyodide.mjs").touch()
    app = SimpleNamespace(builder=SimpleNamespace(name="html"), outdir=tmp_path / "site")
    extension["ship"](app, None)

    local = installed == VERSION
    assert (tmp_path / "site" / "_live" / "knights.zip").exists()
    assert (tmp_path / "site" / "_live" / "pyodide" / "pyodide.mjs").exists() == local
    assert (f"/pyodide/v{VERSION}/full/" in extension["pyodide_address"]()) != local
    assert not (tmp_path / "site" / "_live" / "editor.js").exists()  # that needs esbuild too
    assert any("needs npm" in line for line in said) != local


@pytest.mark.long
def test_a_notebook_runs_again_only_when_its_code_or_the_package_changes(tmp_path):
    extension = runpy.run_path(str(ROOT / "book" / "_ext" / "outputs.py"))
    (tmp_path / "knights").mkdir()
    (tmp_path / "requirements.txt").touch()
    page, log = tmp_path / "page.ipynb", tmp_path / "runs"

    def build(prose, code="", package=""):
        (tmp_path / "knights" / "board.py").write_text(package, encoding="utf-8")
        counted = v4.new_code_cell(f"with open('runs', 'a') as file: file.write('x')\n{code}")
        nbformat.write(v4.new_notebook(cells=[v4.new_markdown_cell(prose), counted]), page)
        extension["course"]._text.cache_clear()  # each real build is a new process
        cache = tmp_path / extension["package_digest"](tmp_path)
        config = SimpleNamespace(nb_execution_cache_path=cache, nb_execution_timeout=60)
        extension["fill_cache"](
            SimpleNamespace(config=config), SimpleNamespace(doc2path=str), [page]
        )
        return len(log.read_bytes())

    assert [build("a"), build("b"), build("b", "1"), build("b", "1", "changed")] == [1, 1, 2, 3]
    with pytest.raises(SphinxError, match="(?s)page.ipynb.*ZeroDivisionError"):
        build("b", "1 / 0")


def run_in_one_kernel(notebooks):
    work = runpy.run_path(str(ROOT / "book" / "_ext" / "outputs.py"))["work"]
    return asyncio.run(work(dict(notebooks), 60))


@pytest.mark.long
def test_a_notebook_gets_nothing_from_the_one_before_even_if_that_killed_the_kernel(tmp_path):
    sources = [
        "import knights\nleft = knights.left = 1",
        "import knights\nassert 'left' not in {**globals(), **vars(knights)}",
        "import os\nos._exit(1)",
        "print('after')",
    ]
    notebooks = {
        tmp_path / f"{n}.ipynb": v4.new_notebook(cells=[v4.new_code_cell(source)])
        for n, source in enumerate(sources)
    }
    assert list(run_in_one_kernel(notebooks)) == [tmp_path / "2.ipynb"]
    assert notebooks[tmp_path / "3.ipynb"].cells[0].outputs[0].text == "after\n"


def test_a_cell_that_no_page_shows_runs_only_if_a_shown_one_needs_it(tmp_path):
    unseen = ["a = 6", "import math\nassert False", "b = a + 1"]
    cells = [v4.new_code_cell(source, metadata={"tags": ["remove-cell"]}) for source in unseen]
    notebook = v4.new_notebook(cells=[*cells, v4.new_code_cell("print(math.floor(a * b))")])
    assert run_in_one_kernel({tmp_path / "page.ipynb": notebook}) == {}
    assert notebook.cells[-1].outputs[0].text == "42\n"
    assert [cell.source for cell in notebook.cells[:-1]] == unseen


def test_a_page_is_made_again_when_anything_that_it_shows_has_changed(tmp_path, monkeypatch):
    outdated = runpy.run_path(str(ROOT / "book" / "_ext" / "rebuilding.py"))["outdated"]
    outdated.__globals__["ROOT"] = tmp_path
    monkeypatch.setenv("KNIGHTS_LANG", "zh")
    pages = ["book/a", "book/b", "book/progress"]
    env = SimpleNamespace(found_docs=pages, doc2path=lambda page: tmp_path / f"{page}.md")

    def after(name, text):
        deliver({name: text.encode()}, tmp_path, force=True)
        outdated.__globals__["course"]._text.cache_clear()  # each real build is a new process
        return outdated(None, env)

    deliver({f"{page}.md": b"# Title\n\n## Part\n" for page in pages}, tmp_path)
    assert after("requirements.txt", "") == pages
    assert after("README.md", "new") == ["book/progress"]
    assert after("book/a.md", "# Title\n\n## Part\nnew") == ["book/a", "book/progress"]
    part = passages(tmp_path / "book" / "b.md")[-1]
    translation = f'[{part.key}.{part.digest}]\ntext = "## 部分"'
    assert after("book/translations/zh/b.md.toml", translation) == ["book/b", "book/progress"]
    assert after("book/a.md", "# Another title") == pages
    for name in "course.toml", "knights/board.py", "book/_live/main.js", "book/programs/a/tour.c":
        assert after(name, "new") == pages
