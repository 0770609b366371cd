"""Building and testing, against the first release. Needs git, and takes about half an hour."""

import os
import subprocess
import tempfile
from pathlib import Path

import nbformat

from .measure import BOOK, header, row, seconds

RELEASE = "00763a7"
INSTALLED = (".venv", "node_modules")


def check_out(commit: str, folder: Path) -> Path:
    """Copy a commit into a folder that shares this one's installed tools."""
    subprocess.run(["git", "clone", "--quiet", BOOK.parent, folder], check=True)
    subprocess.run(["git", "checkout", "--quiet", commit], cwd=folder, check=True)
    for name in INSTALLED:
        (folder / name).symlink_to((BOOK.parent / name).resolve())
    return folder


def make(folder: Path, target: str) -> float:
    command = ["make", *(f"--old-file={name}/.installed" for name in INSTALLED), target]
    environment = os.environ | {"PYTHONPATH": str(folder), "MAKEFLAGS": ""}
    return seconds(
        lambda: subprocess.run(
            command, cwd=folder, env=environment, check=True, capture_output=True
        )
    )


def edit(path: Path, kind: str) -> None:
    notebook = nbformat.read(path, 4)
    next(cell for cell in notebook.cells if cell.cell_type == kind).source += "\n\npass"
    nbformat.write(notebook, path)


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        then, now = check_out(RELEASE, Path(scratch, "a")), check_out("HEAD", Path(scratch, "b"))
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
