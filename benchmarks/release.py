"""Copies of the first release and of the last commit, to measure side by side. Needs git."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from .measure import BOOK, seconds

RELEASE = "00763a7"
INSTALLED = (".venv", "node_modules")


@contextmanager
def copy_of(commit: str) -> Iterator[Path]:
    """Check a commit out, in a folder that shares this one's installed tools."""
    with TemporaryDirectory() as scratch:
        folder = Path(scratch, "copy")
        subprocess.run(["git", "clone", "--quiet", BOOK.parent, folder], check=True)
        subprocess.run(["git", "checkout", "--quiet", commit], cwd=folder, check=True)
        for name in INSTALLED:
            (folder / name).symlink_to((BOOK.parent / name).resolve())
        yield folder


def make(folder: Path, target: str) -> float:
    """Return the seconds that a target takes in such a copy."""
    command = ["make", *(f"--old-file={name}/.installed" for name in INSTALLED), target]
    environment = os.environ | {
        "PYTHONPATH": str(folder),
        "MAKEFLAGS": "",
        "PYTHONDONTWRITEBYTECODE": "",
    }
    return seconds(
        lambda: subprocess.run(
            command, cwd=folder, env=environment, check=True, capture_output=True
        )
    )
