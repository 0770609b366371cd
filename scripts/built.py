"""What the latest `make book` left behind."""

from pathlib import Path
from typing import Any

import nbformat
from jupyter_cache import get_cache

ROOT = Path(__file__).parent.parent
BUILD = ROOT / "_build"


def chapter(slug: str) -> Path:
    return next((ROOT / "book").glob(f"[0-9][0-9]-{slug}.ipynb"))


def with_outputs(path: Path) -> Any:
    """Return one of the book's notebooks, as it was after the build had run it."""
    [cache] = (BUILD / ".outputs").iterdir()
    return get_cache(cache).merge_match_into_notebook(nbformat.read(path, 4))[1]


def runnable(notebook: Any) -> list[Any]:
    """Return the cells that a reader of the site can run, exercises among them."""
    hidden = {"remove-cell", "remove-input", "needs-numpy"}
    code = (cell for cell in notebook.cells if cell.cell_type == "code")
    return [cell for cell in code if hidden.isdisjoint(cell.metadata.get("tags", ()))]
