"""The page's form for debugging a program."""

from typing import Any

from .._support.messages import later, say
from ..notation import fields
from ..view.debugger import Report
from ..watching.debugging import debug_output, debug_python
from ..watching.recording.programs import Program
from ..watching.recording.transcripts import is_output

# The package's advice, in terms of the form's fields.
ADVICE = {
    "give-input": later('Put what you would type into "Input", one answer to a line.'),
    "or-closed": later('If only a closed tour will do, tick "Closed tours only".'),
    "give-board": later('If that is wrong, set "Board size".'),
    "pipe-it": later(
        "Then run it, and paste what it prints here. The first few thousand lines will do."
    ),
}


def answer(program: str, input: str, size: str, closed: str) -> dict[str, Any]:
    if not program.strip():
        return {"ok": False, "message": say("Paste your program first.")}
    if not is_output(program):
        inquiry = debug_python(Program(program, input), bool(closed))
    else:
        try:
            shape = fields.size(size) if size.strip() else None
        except ValueError as error:
            return {"ok": False, "message": str(error)}
        inquiry = debug_output([program, None], shape, bool(closed), may_be_cut=True)
    report = Report(inquiry, ADVICE)
    output = report.scene()._repr_mimebundle_()
    return {
        "ok": True,
        "output": output,
        "line": report.line if report.verdict == "faulty" else None,
    }
