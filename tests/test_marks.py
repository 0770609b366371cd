"""`marks.csv` and the roster, as spreadsheets save them, and the choice between files."""

import csv
import io

import pytest

from knights.cli import main

from .classwork import SEVEN, cell, fill_in, gradebook, solved, table, write, zipped

pytestmark = pytest.mark.usefixtures("no_kernels")
QUESTION = "a-pruning-rule"
NAMES = ["007", "Zoë", "王芳"]


@pytest.fixture
def grade(tmp_path):
    for name in NAMES:
        write(tmp_path / "in" / name / "a.ipynb", solved())

    def grade(*options, status=0, source=tmp_path / "in"):
        command = ["grade", source, "--out", tmp_path / "out", *options]
        assert main(list(map(str, command))) == status
        return gradebook(tmp_path / "out") if status < 2 else None

    grade.out, grade.source = tmp_path / "out", tmp_path / "in"
    return grade


def saved(rows, delimiter=",", encoding="utf-8", newline="\r\n", above=""):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, lineterminator=newline).writerows(rows)
    return (above + text.getvalue()).encode(encoding, "replace")


SAVINGS = {
    "semicolons": lambda rows: saved([[c.replace("2.5", "2,5") for c in r] for r in rows], ";"),
    "quoted decimal commas": lambda rows: saved(
        [[c.replace("2.5", "2,5") for c in r] for r in rows]
    ),
    "gb18030": lambda rows: saved(rows, encoding="gb18030"),
    "western, which loses the Chinese": lambda rows: saved(rows, ";", "cp1252"),
    "unicode text": lambda rows: saved(rows, "\t", "utf-16"),
    "old mac": lambda rows: saved(rows, newline="\r"),
    "no last newline": lambda rows: saved(rows).rstrip(),
    "sorted with its heading": lambda rows: saved(sorted(rows)),
    "columns reversed": lambda rows: saved([row[::-1] for row in rows]),
    "sep and a title": lambda rows: saved(rows, ";", above="sep=;\r\nMarks;;\r\n;;\r\n"),
    "zeros dropped": lambda rows: saved([[c.replace("007", "7") for c in r] for r in rows]),
}


@pytest.mark.parametrize("saving", SAVINGS)
@pytest.mark.long
def test_marks_are_read_however_they_are_saved_and_the_file_only_grows(grade, saving):
    grade()
    fill_in(
        grade.out,
        {
            (name, QUESTION): (mark, "Très, bien")
            for name, mark in zip(NAMES, ["1", "2.5", "4"], strict=True)
        },
    )
    rows = table(grade.out / "marks.csv")
    before = SAVINGS[saving]([list(rows[0]), *(list(row.values()) for row in rows)])
    write(grade.out / "marks.csv", before)
    write(grade.source / "late" / "a.ipynb", solved())
    for _ in range(2):
        totals = {name: row["total"] for name, row in grade().items()}
        assert totals == {"007": "19", "Zoë": "20.5", "王芳": "22", "late": ""}
    after = (grade.out / "marks.csv").read_bytes()
    assert after.startswith(before) and 60 < len(after) - len(before) < 200
    assert "Très, bien" in (grade.out / "feedback" / "007.html").read_text(encoding="utf-8")


def test_a_name_that_the_files_encoding_lacks_is_not_lost(grade):
    grade()
    write(
        grade.out / "marks.csv",
        "student,assignment,question,mark\nZoë,assignment2,total,3\n".encode("cp1252"),
    )
    assert grade()["Zoë"]["total"] == "3"
    assert "王芳" in [row["student"] for row in table(grade.out / "marks.csv")]


@pytest.mark.parametrize(
    "place, mark, words",
    [
        (("Zoë", QUESTION), "5", "'5' is not a number from 0 to 4"),
        (("Zoë", QUESTION), "03. Mai", "is not a number"),
        (("Zoë", QUESTION), "-1", "is not a number"),
        (("Zoë", QUESTION), "nan", "is not a number"),
        (("Zoë", "longest"), "1", "must be one of these"),
        (("Zoë", "file"), "b.ipynb", "must be one of these: a.ipynb"),
        (("Nobody", "total"), "1", "No such student"),
    ],
)
def test_a_bad_entry_is_named_and_not_used(grade, capsys, place, mark, words):
    grade()
    fill_in(grade.out, {place: (mark, ""), ("007", QUESTION): ("4", "")})
    rows = grade(status=1)
    assert words in (said := capsys.readouterr().err) and f"({place[0]})" in said
    assert (rows["Zoë"]["total"], rows["007"]["total"]) == ("", "22")


@pytest.mark.parametrize(
    "content", [b"", b"PK\3\4\0\0", b"student,mark\n", b'student,assignment,question,mark\n"a']
)
def test_a_file_that_cannot_be_read_is_refused_and_left_alone(grade, content):
    write(grade.out / "marks.csv", content)
    grade(status=2)
    assert (grade.out / "marks.csv").read_bytes() == content


def test_any_score_can_be_overridden(grade):
    grade()
    fill_in(
        grade.out,
        {
            ("007", "longest_path"): ("1", ""),
            ("007", QUESTION): ("2", ""),
            ("Zoë", "total"): ("9", "<b>"),
        },
    )
    rows = grade()
    assert [rows["007"][key] for key in ("longest_path", "score", "total")] == ["1", "13", "15"]
    assert rows["Zoë"]["total"] == "9" and "set by the teacher (total)" in rows["Zoë"]["status"]
    page = (grade.out / "feedback" / "Zoë.html").read_text(encoding="utf-8")
    assert "9 of 22" in page and "&lt;b&gt;" in page


def test_a_mark_is_not_carried_over_to_a_new_answer(grade):
    grade()
    fill_in(grade.out, {(name, QUESTION): ("1", "") for name in NAMES})
    write(grade.source / "007" / "a.ipynb", solved(**{QUESTION: "Second thoughts"}))
    write(grade.source / "Zoë" / "a.ipynb", solved(longest_path=SEVEN))
    rows = grade()
    assert rows["007"]["total"] == "" and "mark it again" in rows["007"]["status"]
    assert rows["Zoë"]["total"] == "13" and "resubmitted" in rows["Zoë"]["status"]
    fill_in(grade.out, {("007", QUESTION): ("3", "")})
    assert grade()["007"]["total"] == "21"


def test_an_override_that_was_typed_is_not_carried_over_either(grade):
    write(grade.source / "Zoë" / "a.ipynb", solved(longest_path=SEVEN))
    grade()
    fill_in(grade.out, {("Zoë", "longest_path"): ("2", "")})
    assert grade()["Zoë"]["score"] == "14"
    write(grade.source / "Zoë" / "a.ipynb", solved())
    row = grade()["Zoë"]
    assert row["score"] == "18" and "mark it again" in row["status"]
    assert "mark it again" not in (grade.out / "feedback" / "Zoë.html").read_text(encoding="utf-8")
    fill_in(grade.out, {("Zoë", "longest_path"): ("2", "")})
    assert grade()["Zoë"]["score"] == "14"


def test_a_mark_on_another_scale_is_refused(grade, capsys):
    write(
        grade.out / "marks.csv",
        b"student,assignment,question,out_of,mark\n007,assignment2,total,100,20",
    )
    assert grade(status=1)["007"]["total"] == "" and "out of 100" in capsys.readouterr().err


def test_the_teacher_chooses_which_file_counts(grade, tmp_path):
    files = {
        "1-2 - Ada - Jan 14, 2027 926 PM/a.ipynb": solved(longest_path=SEVEN),
        "1-2 - Ada - Jan 16, 2027 1102 AM/a.ipynb": solved(),
        "1-2 - Ada - Jan 17, 2027 900 AM/a.ipynb": solved(doomed_at="def doomed_at(): return 7"),
        "3-2 - Bo - Jan 16, 2027 1202 AM/a.ipynb": solved(),
    }
    source = zipped(tmp_path / "export.zip", files)
    for count, scores in {
        "best": ["18", "18"],
        "latest": ["13", "18"],
        "on-time": ["12", ""],
    }.items():
        rows = grade("--due", "2027-01-15", "--count", count, source=source)
        assert [row["score"] for row in rows.values()] == scores
        assert "3 files" in rows["Ada"]["status"] and "late" in rows["Bo"]["status"]
    fill_in(grade.out, {("Ada", "file"): (list(files)[0], "")})
    assert grade(source=source)["Ada"]["score"] == "12"


@pytest.mark.parametrize(
    "roster",
    [
        "007\nzoe\n王芳\nAbsent One\n".encode("gb18030"),
        "Class;;\n\nEmail;Name;Group\n007@x.invalid;J B;1\n;Zoë;1\n;王芳;2\n;Absent One;2\n".encode(
            "utf-16"
        ),
        "学号,姓名\n007,邦德\n102,Zoë\n103,王芳\n104,Absent One\n".encode("gb18030"),
    ],
)
def test_a_plain_list_gives_everyone_a_row(grade, tmp_path, roster):
    write(tmp_path / "list.csv", roster)
    write(grade.source / "visitor" / "a.ipynb", solved())
    rows = grade("--roster", tmp_path / "list.csv")
    assert "nothing was handed in" in rows.pop("Absent One")["status"]
    assert rows.pop("visitor")["status"] == "not on the roster"
    assert [(row["score"], row["status"]) for row in rows.values()] == [("18", "ok")] * 3


def test_a_name_that_fits_two_students_is_given_to_neither(grade, tmp_path):
    write(tmp_path / "list.csv", "name,id\n王芳,101\n王芳,102\n".encode())
    rows = grade("--roster", tmp_path / "list.csv")
    assert "fits several" in rows["王芳"]["status"] and rows["王芳 (101)"]["score"] == ""


def test_answers_that_differ_only_in_names_and_comments_are_pointed_out(grade):
    own = cell(solved(), "longest_path")["source"]
    short = {name: f"def {name}(*args):\n    return 1" for name in ("doomed_at", "solve_clues")}
    answers = [
        own,
        own.replace("best", "record") + "  # mine",
        own.replace("max(best, ", "max(0, best, "),
    ]
    for name, answer in zip(NAMES, answers, strict=True):
        write(grade.source / name / "a.ipynb", solved(longest_path=answer, **short))
    assert [row["same_as"] for row in grade().values()] == [
        "longest_path: Zoë",
        "longest_path: 007",
        "",
    ]
    assert "Zoë" not in (grade.out / "feedback" / "007.html").read_text(encoding="utf-8")
