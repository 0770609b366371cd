import subprocess
import sys
from xml.etree import ElementTree

import pytest
from PIL import Image

from knights import Board, __version__, read_tour, solve
from knights.cli import main

from .support import CHAPTERS, DATA

KNIGHTS = [sys.executable, "-m", "knights"]


def run(capsys, command):
    try:
        status = main(command.split())
    except SystemExit as stop:
        status = stop.code
    return status, "".join(capsys.readouterr())


@pytest.mark.parametrize("size", ["8", "8x8", "8X8", "8×8", "８＊８"])
def test_sizes(capsys, size):
    status, printed = run(capsys, f"solve {size} --start a1 --closed")
    assert status == 0 and read_tour(printed) == solve(Board(8), "a1")


@pytest.mark.parametrize(
    "command, status, words",
    [
        ("--version", 0, __version__),
        ("solve 5 --method backtrack", 0, " 1  6 15 10 21"),
        ("solve 1000000000", 0, "too large to print"),
        ("solve 5 --start 0,1", 1, "colour"),
        ("solve 8 --method warnsdorff --start 2,4", 3, "proves nothing"),
        ("solve 8 --method backtrack --max-steps 10", 3, "--max-steps 100"),
        ("solve 0", 2, "a size such as"),
        ("solve 8 --start z9", 2, "a1 to h8"),
        ("solve 8 -o tour.doc", 2, "must end in"),
        ("solve 100000 -o tour.csv", 2, "too large"),
        ("count 3x10 --closed", 0, "16\n"),
        ("count 5x5 --start a1", 0, "304\n"),
        ("count 3 --hole b2 --closed", 0, "1\n"),
        ("count 8", 3, "--estimate"),
        ("check nowhere.txt", 2, "nowhere.txt"),
        ("", 2, "usage"),
    ],
)
def test_statuses_and_messages(capsys, command, status, words):
    result = run(capsys, command)
    assert result[0] == status and words in result[1]


@pytest.mark.parametrize(
    "name, status, words",
    [
        ("grid.csv", 0, "Closed tour"),
        ("bad_one_jump.txt", 1, "from 17 to 18"),
        ("bad_unfinished_minus1.txt", 1, "16 of 25 squares. It stops at step 15"),
        ("bad_last_square_zero.txt", 1, "--first 0"),
        ("flat_grid.txt", 0, "grid of 4x5"),
    ],
)
def test_check_from_standard_input(name, status, words):
    data = (DATA / "tours" / name).read_bytes()
    done = subprocess.run([*KNIGHTS, "check"], input=data, capture_output=True)
    assert done.returncode == status and words.encode() in done.stdout + done.stderr


def test_output_files(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for kind in "txt", "csv", "json", "svg", "png":
        assert run(capsys, f"solve 5x6 -o tour.{kind}")[0] == 0
        assert read_tour(f"tour.{kind}") == solve(Board(5, 6))
    with Image.open("tour.png") as picture:
        picture.verify()
    assert ElementTree.parse("tour.svg").getroot().tag.endswith("svg")
    assert (tmp_path / "tour.png").read_bytes().startswith(b"\x89PNG")
    assert run(capsys, "solve 8 -o tour.txt")[0] == 2 and len(read_tour("tour.txt")) == 30
    assert run(capsys, "solve 8 -o tour.txt --force")[0] == 0 and len(read_tour("tour.txt")) == 64
    assert (
        run(capsys, "check tour.txt -o verdict.svg")[0] == 0 and (tmp_path / "verdict.svg").exists()
    )


def test_a_closed_pipe_is_quiet():
    with subprocess.Popen(
        [*KNIGHTS, "solve", "300"], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as process:
        process.stdout.read(10)
        process.stdout.close()
        assert process.stderr.read() == b""


def test_notebooks_never_replace_a_students_work(tmp_path, capsys):
    assert main(["notebooks", str(tmp_path)]) == 0
    assert sorted(p.name for p in tmp_path.glob("*.ipynb")) == [p.name for p in CHAPTERS]
    (tmp_path / CHAPTERS[0].name).write_bytes(b"mine")
    (tmp_path / CHAPTERS[1].name).unlink()
    assert main(["notebooks", str(tmp_path)]) == 0
    assert (tmp_path / CHAPTERS[0].name).read_bytes() == b"mine" and (
        tmp_path / CHAPTERS[1].name
    ).exists()
    assert "Kept" in capsys.readouterr().out


def test_notebooks_of_another_edition_are_left_alone_and_named(tmp_path, capsys):
    (tmp_path / "04-backtracking.ipynb").write_bytes(b"mine")
    assert main(["notebooks", str(tmp_path)]) == 0
    assert (tmp_path / "04-backtracking.ipynb").read_bytes() == b"mine"
    assert "04-backtracking.ipynb, which is not a chapter" in capsys.readouterr().out
    assert len(list(tmp_path.glob("programs/*/*"))) == 6
