"""Rules for the files themselves: notebooks without outputs, and imports that point one way."""

import ast
import pkgutil
import re
import subprocess
import sys
from importlib import import_module
from importlib.util import resolve_name

import nbformat
import pytest

import knights

from .support import ROOT

NOTEBOOKS = [p for p in (ROOT / "book").rglob("*.ipynb") if ".ipynb_checkpoints" not in p.parts]
PACKAGE = ROOT / "knights"
CORE = ["board", "tour", "heuristics", "backtracking"]
# Each may import from itself and from those before it.
LAYERS = ["_support", *CORE, "advanced", "notation", "watching", "view", "exercises"]
LAYERS += ["classroom", "browser", "cli", "__init__", "__main__"]


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.name)
def test_notebooks_hold_no_outputs_and_no_directives(path):
    notebook = nbformat.read(path, 4)
    nbformat.validate(notebook)
    for cell in notebook.cells:
        assert not cell.get("outputs"), "clear the outputs before you commit"
        assert "```{" not in cell.source, "JupyterLab shows MyST directives as clutter"


def test_cell_ids_are_unique_across_the_book():
    """A reader's changes to a cell are stored under its id."""
    pages = [nbformat.read(path, 4) for path in (ROOT / "book").glob("*.ipynb")]
    ids = [cell.id for page in pages for cell in page.cells if cell.cell_type == "code"]
    assert len(ids) == len(set(ids))


def imported(source, package):
    """Yield the layer of all that a file imports from `knights`, relatively or absolutely."""
    for node in ast.walk(ast.parse(source)):
        names = []
        if isinstance(node, ast.Import):
            names = [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            names = [f"{module}.{alias.name}" for alias in node.names]
        for top, layer, *_ in (f"{name}.__init__".split(".") for name in names):
            if top == "knights" and layer in knights.__all__:
                home = getattr(getattr(knights, layer), "__module__", "knights.board")
                yield home.split(".")[1]
            elif top == "knights" and layer != "__version__":
                yield layer


def test_the_import_test_sees_every_kind_of_import():
    source = "import knights.cli, knights; from knights import solve, view; from ..tour import Tour"
    assert list(imported(source, "knights.view")) == ["cli", "__init__", "advanced", "view", "tour"]


def test_imports_point_down_and_use_no_old_path():
    for path in PACKAGE.rglob("*.py"):
        parts = path.relative_to(ROOT).with_suffix("").parts
        for layer in imported(path.read_text(encoding="utf-8"), ".".join(parts[:-1])):
            assert LAYERS.index(layer) <= LAYERS.index(parts[1]), f"{path} imports {layer}"


def test_the_core_stands_alone_and_is_short():
    assert {path.stem for path in PACKAGE.glob("*.py")} == {*CORE, "__init__", "__main__"}
    assert sum((PACKAGE / f"{name}.py").read_bytes().count(b"\n") for name in CORE) < 500


def test_importing_loads_only_the_core_and_its_helpers():
    code = "import sys, knights; print(*(m for m in sys.modules if m.startswith('knights')))"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert len(loaded) <= 12
    assert {name.split(".")[1] for name in loaded if "." in name} == {*CORE, "_support"}


def test_every_algorithm_says_that_it_gives_answers():
    """Graded answers may not call these modules. The mark is on the module, not on its place."""
    harmless = {"leapers", "tables"}
    for module in pkgutil.iter_modules([str(PACKAGE / "advanced")]):
        loaded = import_module(f"knights.advanced.{module.name}")
        assert getattr(loaded, "GIVES_ANSWERS", False) != (module.name in harmless), module.name


def test_code_names_chapters_by_slug_and_not_by_number():
    for path in [*PACKAGE.rglob("*.py"), *(ROOT / "scripts").glob("*.py")]:
        text = path.read_text(encoding="utf-8")
        assert not re.search(r"(?i)\b(chapters?|exercise) \d", text), path
