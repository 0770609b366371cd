"""The classic programs that the book offers, compiled and run."""

import shutil
import subprocess
import sys

import nbformat
import pytest

from knights import Board, warnsdorff
from knights._support.translations import translated
from scripts.built import chapter

from .support import REFERENCE, ROOT, require

PROGRAMS = ROOT / "book" / "programs"
COMMANDS = {
    "tour.py": [[sys.executable, "tour.py"]],
    "tour.c": [["cc", "-std=c99", "-Wall", "-Wextra", "-Werror", "tour.c"], ["./a.out"]],
    "Tour.java": [["javac", "-Xlint", "-Werror", "Tour.java"], ["java", "-cp", ".", "Tour"]],
}
GRIDS = {
    "backtracking": REFERENCE["backtracking"]["grid_8x8_from_0"],
    "warnsdorff": warnsdorff(Board(8), tie_break="first").grid(first=0),
}


@pytest.mark.parametrize("file", COMMANDS)
@pytest.mark.parametrize("name", GRIDS)
@pytest.mark.long
def test_a_program_prints_the_grid(name, file, tmp_path):
    require(shutil.which(COMMANDS[file][0][0]), f"Nothing is installed that runs {file}.")
    shutil.copy(PROGRAMS / name / file, tmp_path)
    for command in COMMANDS[file]:
        printed = subprocess.check_output(command, cwd=tmp_path, encoding="utf-8", timeout=120)
    assert [list(map(int, line.split())) for line in printed.splitlines()] == GRIDS[name]


@pytest.mark.parametrize("file", ["tour.c", "Tour.java"])
@pytest.mark.parametrize("name", GRIDS)
def test_a_compiler_that_reads_gbk_sees_every_line_of_a_chinese_program(name, file):
    """It would take the byte after an odd one, a line's end, for half of a character."""
    assert all(line[-1:].isascii() for line in translated(PROGRAMS / name / file, "zh").split("\n"))


def code_lines(text):
    return [line for line in text.splitlines() if line and not line.startswith("#")]


@pytest.mark.parametrize(
    "name, page, side",
    [
        ("backtracking", chapter("backtracking"), 8),
        ("warnsdorff", chapter("warnsdorff"), 8),
        ("backtracking", ROOT / "book" / "troubleshooting.ipynb", 5),
    ],
)
def test_the_cells_that_explain_a_program_are_that_program(name, page, side):
    program = (PROGRAMS / name / "tour.py").read_text(encoding="utf-8")
    cells = [c for c in nbformat.read(page, 4).cells if c.cell_type == "code"]
    shown = "\n".join(c.source for c in cells if not c.metadata.get("tags"))
    wanted = code_lines(program.replace("N = 8", f"N = {side}"))
    assert "\n".join(wanted) in "\n".join(code_lines(shown))
