"""What students are given: the assignments, and all that they need to work on them."""

import nbformat

from .._support.messages import current, later, say
from .._support.wheels import chapters, wheel, wheel_name
from .assignments import Assignment

_HOW = later(
    """How to do an assignment

With only a browser: on the course's site, go to "Do an assignment", and open the .ipynb file there.

On your own computer, with Python 3.11 or later, run these two commands in this folder:

    python -m pip install "{wheel}[notebooks]"
    python -m jupyterlab

Then open the .ipynb file. When you have finished, save it and hand it in.
"""
)


def handouts(assignments: list[Assignment]) -> dict[str, bytes]:
    """Return the files for students, by name, in the language in use."""
    editions = (assignment.in_language(current()) for assignment in assignments)
    files = {f"{a.name}.ipynb": (nbformat.writes(a.handout) + "\n").encode() for a in editions}
    name, content = wheel_name(), wheel(chapters, {})
    return files | {name: content, "README.txt": say(_HOW, wheel=name).encode()}
