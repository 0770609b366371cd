"""Building and testing, against the first release. Needs git, and takes about half an hour."""

from pathlib import Path

import nbformat

from .measure import header, row
from .release import RELEASE, copy_of, make


def edit(path: Path, kind: str) -> None:
    notebook = nbformat.read(path, 4)
    next(cell for cell in notebook.cells if cell.cell_type == kind).source += "\n\npass"
    nbformat.write(notebook, path)


def main() -> None:
    with copy_of(RELEASE) as then, copy_of("HEAD") as now:
        header("Command", "First release, s", "Now, s", "Ratio")
        taken = {}
        for target, title in ("book", "`make book`, from nothing"), ("test", "`make test`"):
            before, taken[target] = make(then, target), make(now, target)
            row(title, f"{before:.0f}", f"{taken[target]:.0f}", f"{taken[target] / before:.2f}")
        header("`make book` after an edit to", "Seconds", "Against a cold build")
        chapters = sorted((now / "book").glob("[0-9]*.ipynb"))
        for path, kind in [(chapters[0], "markdown"), *((path, "code") for path in chapters)]:
            edit(path, kind)
            again = make(now, "book")
            row(f"{path.stem}, {kind}", f"{again:.0f}", f"{again / taken['book']:.2f}")
