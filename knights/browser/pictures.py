"""Lets a picture's cell run by itself in a notebook, when the cells above it have not been run."""

import io
import json
import os
import sys
from contextlib import redirect_stdout
from functools import cache
from itertools import product
from typing import Any

from .._support.messages import ENGLISH, SETTING, languages, use_language
from .._support.passages import code
from .._support.wheels import chapters
from .needs import Cell, Needs, needs_of

_SUPPLIED: dict[str, Any] = {}  # the names in the notebook that are ours, and not the student's


@cache
def _chapter(name: str, language: str) -> list[Cell]:
    found = json.loads(chapters(language, [name])[name])["cells"]
    cells = (cell for cell in found if cell["cell_type"] == "code")
    return [Cell(cell["id"], "".join(cell["source"]).strip()) for cell in cells]


@cache
def _needs(name: str, language: str) -> dict[str, Needs]:
    return needs_of(_chapter(name, language))


@cache
def _skeletons() -> dict[str, set[str]]:
    """Return the code of each chapter's pictures, without what a translation may change."""
    return {
        name: {code(c.source).skeleton for c in _chapter(name, ENGLISH) if "catch_up" in c.source}
        for name in chapters(patterns=["[0-9]*.ipynb"])
    }


def _chapter_with(source: str) -> tuple[str, list[Cell], dict[str, Needs]]:
    """Return a chapter's language, its cells as far as this one, and what each needs."""
    names = [name for name, some in _skeletons().items() if code(source).skeleton in some]
    for language, name in product(languages(), names):
        cells = _chapter(name, language)
        for n, cell in enumerate(cells):
            if cell.source == source:
                return language, cells[: n + 1], _needs(name, language)
    return ENGLISH, [], {}


def _values(cells: list[Cell], needs: dict[str, Needs]) -> dict[str, Any]:
    """Run the earlier cells that the last one needs, apart from the notebook's own names."""
    wanted = {cells[-1].id}
    for cell in reversed(cells):
        wanted.update(needs[cell.id].reads.values() if cell.id in wanted else ())
    names: dict[str, Any] = {"__name__": "__main__"}
    with redirect_stdout(io.StringIO()):
        for cell in (cell for cell in cells if cell.id in wanted):
            exec("\n".join(needs[cell.id].imports), names)
            if cell is not cells[-1]:
                exec(_compiled(cell), names)
    return names


def _compiled(cell: Cell) -> Any:
    return compile(cell.source.replace("catch_up()", "pass"), f"<cell {cell.id}>", "exec")


def catch_up() -> None:
    """Give the running cell the chapter's own values, if some that it needs are missing.

    Whatever the student has under the same names comes back when the cell ends.
    """
    shell = "IPython" in sys.modules and sys.modules["IPython"].get_ipython()
    if not shell:
        return
    own = shell.user_ns
    language, cells, needs = _chapter_with(own["In"][-1].strip())
    if SETTING not in os.environ:
        use_language(language)
    wanted = [name for name in needs[cells[-1].id].reads if name.isidentifier()] if cells else []
    if cells:
        imported: dict[str, Any] = {}
        exec("\n".join(needs[cells[-1].id].imports), imported)
        own |= imported | own
    theirs = {n: own[n] for n in wanted if n in own and own[n] is not _SUPPLIED.get(n, own)}
    if len(theirs) == len(wanted):
        return
    values = _values(cells, needs)
    _SUPPLIED.update({name: values[name] for name in wanted if name in values})
    own.update({name: values[name] for name in wanted if name in values})

    def restore(result: object) -> None:
        own.update(theirs)
        shell.events.unregister("post_run_cell", restore)

    shell.events.register("post_run_cell", restore)
