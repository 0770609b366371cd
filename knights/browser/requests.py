"""Answers what a page asks: run a cell, check an exercise, or fill in a form."""

import json
from collections.abc import Callable
from typing import Any

from .._support.messages import say, use_language
from ..view.controls import Controls
from . import console, showing
from .needs import Cell
from .workspace import CellFailed, Workspace, filename

__all__ = ["handle", "use_language", "warm_up"]  # what the worker calls

Answer = dict[str, Any]

_WORKSPACE = Workspace()  # a worker serves one page


def _verdict(feedback: Any, marks: dict[str, int] | None = None) -> Answer:
    return {"ok": feedback.passed, "html": feedback._repr_html_(), "marks": marks or {}}


def _check(name: str, cells: list[Cell], show: Callable[[Any], None] | None) -> Answer:
    """Check an answer. With `show`, step through it instead."""
    from ..exercises import check, watch
    from ..exercises.feedback import Feedback

    function = _WORKSPACE.names.get(name)
    if not callable(function):
        summary = say(
            "there is no function called {name}. Keep the name that the starter has.", name=name
        )
        return _verdict(Feedback(name, "failed", summary))
    if show:
        show(watch(name, function))
        return {"ok": True}
    feedback = check(name, function)
    file, line = feedback.place
    return _verdict(feedback, {cell.id: line for cell in cells if filename(cell) == file})


def _run(
    tell: console.Tell, cells: list[Cell], settings: dict[str, int] | None, watching: bool
) -> Answer:
    """Run the last cell. `settings` are the positions of an experiment's controls."""
    target = cells[-1]

    def show(value: Any) -> None:
        tell(
            {
                "output": showing.bundle(
                    value.set(settings) if isinstance(value, Controls) else value
                )
            }
        )

    def starting(cell: Cell, number: int, total: int) -> None:
        printing.quiet = cell is not target
        tell({"starting": {"number": number, "total": total}})

    with console.attached(tell) as printing:
        try:
            used = _WORKSPACE.run(cells, show, starting)
        except CellFailed as failed:
            text, marks = showing.failure(failed.error, cells, failed.cell)
            return {"ok": False, "error": text, "cell": failed.cell.id, "marks": marks}
        answer = (
            _check(target.checked, cells, show if watching else None)
            if target.checked
            else {"ok": True}
        )
        return answer | {"used": sorted(used)}


def warm_up(kind: str) -> None:
    """Import what a request of this kind will need, while the reader is still typing."""
    if kind == "exercise":
        from ..exercises import bank, checking  # noqa: F401

        bank.everything()
    elif kind == "form":
        from . import forms  # noqa: F401
    elif kind == "debug":
        from . import debugging  # noqa: F401


def handle(request: str, send: Callable[[str], object] = len) -> str:
    """Answer one request, and `send` events on the way. All of them are JSON."""
    asked = json.loads(request)
    if "cells" in asked:
        cells = [Cell(**cell) for cell in asked["cells"]]
        answer = _run(
            lambda event: send(json.dumps(event)), cells, asked.get("settings"), "watch" in asked
        )
    elif asked["form"] == "debug":
        from . import debugging

        send(json.dumps({"starting": {"number": 1, "total": 1}}))
        answer = debugging.answer(**asked["values"])
    else:
        from . import forms

        send(json.dumps({"starting": {"number": 1, "total": 1}}))
        answer = _verdict(forms.answer(asked["form"], asked["values"]))
    return json.dumps(answer)
