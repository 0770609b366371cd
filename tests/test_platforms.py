"""From a platform's export to the files that it imports.

The importers' rules are those in Canvas's `gradebook_importer.rb` and `assignment.rb`, and in
Moodle's `importgradeslib.php` and `importziplib.php`.
"""

import csv
import io
import re
import zipfile

import pytest

from knights.cli import main

from .classwork import SEVEN, fill_in, gradebook, solved, table, write, zipped

QUESTION = "a-pruning-rule"
CANVAS = """Student,ID,SIS User ID,SIS Login ID,Section,Quiz (70),Assignment 2: search (77),Assignment 21 (78),Current Score
,,,,,,Manual Posting,,
    Points Possible,,,,,10.00,44.00,5.00,(read only)
"Lovelace, Ada",101,s1,ada,A,9.00,,,90
"Turing, Alan",102,s2,alan,A,8.00,,,80
"Hopper, Grace",103,s3,grace,B,7.00,,,70
"Li, Wei",104,s4,wei,B,6.00,EX,,60
"Li, Wei",105,s5,wei2,B,5.00,,,50
"""  # noqa: E501
HEADINGS = {
    "Participant ": "Identifier,Full name,ID number,Status,Grade,Maximum grade,Grade can be changed,Last modified (submission),Last modified (grade),Feedback comments",  # noqa: E501
    "参与者": "标识符,全名,学号,状态,成绩,最高成绩,可以修改成绩,最后修改（提交）,最后修改（评分）,反馈评论",  # noqa: E501
}


def worksheet(word, numbers=(501, 502, 503)):
    people = ["Ada Lovelace,7,Submitted", "Al_an Turing,8,Submitted - 2 hours late", "王芳,9,None"]
    lines = (
        f"{word}{n},{person},,22.00,Yes,-,-," for n, person in zip(numbers, people, strict=True)
    )
    return "\n".join([HEADINGS[word], *lines]).encode("utf-8-sig")


def canvas_import(path):
    """Return {user id: grade} for the one assignment, with its id and its points."""
    header, points, *rows = csv.reader(io.StringIO(path.read_bytes().decode()))
    assert header[:2] == ["Student", "ID"] and header[2:5] == [
        "SIS User ID",
        "SIS Login ID",
        "Section",
    ]
    assert "Points Possible" in points[0] and {len(row) for row in rows} == {len(header)} == {6}
    return (
        re.fullmatch(r".* \((\d+)\)|.*", header[5])[1],
        points[5],
        {row[1]: row[5] for row in rows},
    )


def canvas_comments(path):
    with zipfile.ZipFile(path) as archive:
        numbers = {
            name: [part for part in name.split("_") if part.isdigit()][:2]
            for name in archive.namelist()
        }
        return {tuple(numbers[name]): archive.read(name).decode() for name in numbers}


def moodle_import(path, word):
    header, *rows = csv.reader(io.StringIO(path.read_bytes().decode()))
    assert header == HEADINGS[word].split(",") and all(row[8] == "-" for row in rows)
    return {int(row[0][len(word) :]): row[4] for row in rows}


def moodle_files(path):
    with zipfile.ZipFile(path) as archive:
        parts = {name: name.split("/")[0].split("_", 4) for name in archive.namelist()}
        assert all(info[2:] == ["assignsubmission", "file"] for info in parts.values())
        return {int(parts[name][1]): archive.read(name).decode() for name in parts}


@pytest.fixture
def grade(tmp_path):
    def grade(files, roster, *options):
        write(tmp_path / "roster.csv", roster)
        source = zipped(tmp_path / "export.zip", files)
        command = ["grade", source, "--out", tmp_path / "out", "--roster", tmp_path / "roster.csv"]
        return main(list(map(str, [*command, *options])))

    return grade


@pytest.mark.long
def test_canvas(grade, tmp_path):
    out, upload = tmp_path / "out", tmp_path / "out" / "upload"
    files = {
        "lovelaceada_101_9001_assignment2.ipynb": solved(),
        "lovelaceada_101_9002_notes.pdf": b"%PDF",
        "turingalan_102_link.html": b"<a>",
        "liwei_105_9003_hw_1_2.ipynb": solved(longest_path=SEVEN),
    }
    assert grade(files, CANVAS.encode()) == 0
    assert set(canvas_import(upload / "canvas-grades.csv")[2].values()) == {"", "EX"}
    marks = {("Lovelace, Ada", QUESTION): ("3.5", "Good"), ("Li, Wei (105)", QUESTION): ("1", "")}
    fill_in(
        out, marks | {("Turing, Alan", "total"): ("5", ""), ("Hopper, Grace", "total"): ("0", "")}
    )
    before = (out / "marks.csv").read_bytes()

    files["hoppergrace_LATE_103_9004_assignment2.ipynb"] = solved(**{QUESTION: ""})
    assert grade(files, CANVAS.encode()) == 0
    assert (out / "marks.csv").read_bytes().startswith(before)
    grades = {"101": "43", "102": "10", "103": "36", "104": "EX", "105": "26"}
    assert canvas_import(upload / "canvas-grades.csv") == ("77", "44", grades)
    pages = canvas_comments(upload / "canvas-feedback-assignment2.zip")
    assert set(pages) == {("101", "9001"), ("103", "9004"), ("105", "9003")}
    assert "21.5 of 22" in pages["101", "9001"] and "Good" in pages["101", "9001"]
    rows = gradebook(out)
    assert [row["id"] for row in rows.values()] == ["103", "104", "105", "101", "102"]
    assert (
        "late" in rows["Hopper, Grace"]["status"]
        and "mark it again" in rows["Hopper, Grace"]["status"]
    )
    assert sorted(row["file"] for row in table(out / "files.csv")) == sorted(files)


@pytest.mark.parametrize("word", HEADINGS)
@pytest.mark.long
def test_moodle(grade, tmp_path, word):
    out, upload = tmp_path / "out", tmp_path / "out" / "upload"
    files = {"Ada Lovelace_501_assignsubmission_file/a.ipynb": solved()}
    assert grade(files, worksheet(word)) == 0
    fill_in(out, {("Ada Lovelace", QUESTION): ("3,5", "好")})
    files["Al an Turing_502_assignsubmission_file_/a.ipynb"] = solved(
        longest_path=SEVEN, **{QUESTION: ""}
    )
    assert grade(files, worksheet(word)) == 0
    assert moodle_import(upload / "moodle-grades-assignment2.csv", word) == {
        501: "21.5",
        502: "12",
        503: "",
    }
    pages = moodle_files(upload / "moodle-feedback-assignment2.zip")
    assert list(pages) == [501, 502] and "好" in pages[501]
    assert [row["status"][:7] for row in gradebook(out).values()] == ["ok", "late", "nothing"]


def test_another_assignments_worksheet_is_refused(grade, capsys):
    files = {"Ada Lovelace_501_assignsubmission_file/a.ipynb": solved()}
    assert grade(files, worksheet("Participant ", (601, 602, 603))) == 2
    assert "another assignment" in capsys.readouterr().err


@pytest.mark.usefixtures("no_kernels")
def test_canvass_column_is_never_guessed(grade, tmp_path, capsys):
    files, sheet = (
        {"ada/a.ipynb": solved(**{QUESTION: ""}), "s2/a.ipynb": solved()},
        tmp_path / "out" / "upload" / "canvas-grades.csv",
    )
    twice = CANVAS.replace("Quiz", "Assignment 2 (resit)").encode()
    assert grade(files, twice) == 2 and "--column" in capsys.readouterr().err
    assert grade(files, CANVAS.encode(), "--column", "assignment2=Test") == 2
    assert grade(files, CANVAS.encode(), "--column", "assignment2=quiz") == 0
    assert canvas_import(sheet)[:2] == ("70", "10") and canvas_import(sheet)[2]["101"] == "8.18"
    assert grade(files, CANVAS.replace("Assignment 2:", "Knights").encode()) == 0
    assert canvas_import(sheet)[:2] == (None, "22")
