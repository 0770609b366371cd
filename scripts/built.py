"""What the latest `make book` left behind."""

import tomllib
from pathlib import Path
from typing import Any

from knights._support.messages import ENGLISH, current
from knights._support.translations import translated

ROOT = Path(__file__).parent.parent
BUILD = ROOT / "_build"


def settings() -> dict[str, Any]:
    return tomllib.loads((ROOT / "course.toml").read_text(encoding="utf-8-sig"))


def editions() -> list[str]:
    return list(dict.fromkeys([ENGLISH, *settings().get("languages", ())]))


def home(language: str) -> Path:
    """Return the folder of an edition's PDFs."""
    return BUILD if language == ENGLISH else BUILD / language


def workshop() -> Path:
    """Return the folder that Jupyter Book filled for the language in use."""
    return BUILD if current() == ENGLISH else home(current()) / "_build"


def chapter(slug: str) -> Path:
    return next((ROOT / "book").glob(f"[0-9][0-9]-{slug}.ipynb"))


def with_outputs(path: Path) -> Any:
    """Return one of the book's notebooks, as it was after the build had run it."""
    import nbformat  # which takes seconds, and `make book` needs the rest of this file
    from jupyter_cache import get_cache

    [cache] = (workshop() / ".outputs").iterdir()
    notebook = nbformat.reads(translated(path, current()), 4)
    return get_cache(cache).merge_match_into_notebook(notebook)[1]


def runnable(notebook: Any) -> list[Any]:
    """Return the cells that a reader of the site can run, exercises among them."""
    hidden = {"remove-cell", "remove-input", "needs-numpy"}
    code = (cell for cell in notebook.cells if cell.cell_type == "code")
    return [cell for cell in code if hidden.isdisjoint(cell.metadata.get("tags", ()))]
