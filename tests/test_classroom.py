"""Handouts, finding submissions, and resuming."""

import json
import runpy
import subprocess
import sys
import zipfile

import nbformat
import pytest
from nbgrader.nbgraderformat import MetadataValidator

from knights.classroom import grading, submissions, unpacking
from knights.cli import main

from .classwork import ASSIGNMENTS, cell, gradebook, solved, table, write, zipped
from .support import DATA, SITE, require


def test_handouts_hold_no_secrets_and_replace_nothing_unasked(tmp_path):
    assert main(["handout", str(tmp_path)]) == main(["handout", str(tmp_path)]) == 0
    for name, assignment in ASSIGNMENTS.items():
        text = (tmp_path / f"{name}.ipynb").read_text(encoding="utf-8")
        for path in assignment.path, tmp_path / f"{name}.ipynb":
            MetadataValidator().validate_nb(nbformat.read(path, 4))
        assert "BEGIN" not in text and "1 point:" not in text
        assert text.count("verify(") + text.count("verify_program(") == 3
        assert "_answer(" not in text and assignment.max_total in (20, 21, 22)
        assert all(written.rubric for written in assignment.written)
    edited = tmp_path / "assignment1.ipynb"
    edited.write_bytes(b"mine")
    assert main(["handout", str(tmp_path)]) == 1 and edited.read_bytes() == b"mine"
    assert main(["handout", str(tmp_path), "--force"]) == 0 and edited.read_bytes() != b"mine"


@pytest.mark.site
def test_the_site_holds_nothing_of_the_assignments():
    require(SITE.exists(), "Run `make book` first.")
    names = [q.name.encode() for a in ASSIGNMENTS.values() for q in a.questions]
    for path in SITE.rglob("*"):
        if path.is_file():
            assert not any(name in path.read_bytes() for name in names), path


@pytest.mark.parametrize(
    "names, students",
    [
        (["ada/assignment1.ipynb", "ada/.ipynb_checkpoints/a.ipynb"], {"ada": 1}),
        (["all/ada/x.ipynb", "all/bo/x.ipynb", "__MACOSX/all/._x.ipynb"], {"ada": 1, "bo": 1}),
        (["liwei_12_345_hw-1.ipynb", "ng_bo_LATE_13_346_x_1_2_y.ipynb"], {"liwei": 1, "ng_bo": 1}),
        (["liwei_12_345_a.ipynb", "liwei_13_346_a.ipynb"], {"liwei (12)": 1, "liwei (13)": 1}),
        (["张 伟_7_assignsubmission_file_/a.ipynb"], {"张 伟": 1}),
        (["Ada L_7_assignsubmission_file_a.ipynb", "list.csv"], {"Ada L": 1}),
        (["ada_assignment1.ipynb", "Assignment1-ada (1).ipynb"], {"ada": 2}),
        (["ada/hw_1_2_final.ipynb", "bo/a.ipynb"], {"ada": 1, "bo": 1}),
        (["assignment1/ada/a.ipynb", "assignment2/ada/a.ipynb"], {"ada": 2}),
        (["../../ada/a.ipynb", "/bo/a.ipynb"], {"ada": 1, "bo": 1}),
    ],
)
def test_students_are_found_in_a_zip_and_nothing_is_extracted(tmp_path, names, students):
    (tmp_path / "a" / "b").mkdir(parents=True)
    archive = zipped(tmp_path / "a" / "b" / "all.zip", dict.fromkeys(names, {}))
    found, _ = submissions.collect(archive, list(ASSIGNMENTS))
    assert {student.name: len(student.handed_in) for student in found} == students
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == [archive]


EXPORTS = runpy.run_path(str(DATA / "exports.py"))


@pytest.mark.usefixtures("no_kernels")
@pytest.mark.parametrize(
    "case",
    list(EXPORTS["cases"](json.dumps(solved("assignment1")).encode())),
    ids=lambda case: case[0],
)
def test_each_platforms_export_gives_its_students(case, tmp_path):
    name, _, _, files, students, options = case
    source, out = tmp_path / "export", tmp_path / "out"
    if options.get("folder"):
        for path, content in files.items():
            write(source / path, content)
    else:
        write(source, EXPORTS["zipped"](files, options.get("encoding")))
    assert main(["grade", str(source), "--out", str(out)]) == 0
    rows = gradebook(out)
    if name == "windows_cp949":  # its bytes are good Chinese too
        assert all("encoding was guessed" in row["status"] for row in rows.values())
    else:
        assert sorted(rows) == sorted(students)
    assert all(row["score"] == "16" or "no notebook" in row["status"] for row in rows.values())
    assert len(table(out / "files.csv")) >= sum("/." not in path for path in files)


@pytest.mark.usefixtures("no_kernels")
def test_a_students_zip_that_is_too_large_or_damaged_costs_only_that_student(tmp_path, monkeypatch):
    monkeypatch.setattr(unpacking, "MAX_ZIP_FILES", 5)
    source = tmp_path / "in"
    write(source / "ada.zip", b"PK cut short")
    zipped(source / "bo.zip", {f"{n}.txt": b"" for n in range(6)})
    zipped(source / "cy.zip", {"work/a.ipynb": solved()})
    assert main(["grade", str(source), "--out", str(tmp_path / "out")]) == 0
    rows = gradebook(tmp_path / "out")
    assert [row["score"] for row in rows.values()] == ["", "", "18"]
    assert "cannot be read" in rows["ada"]["status"] and "too large" in rows["bo"]["status"]


def test_the_points_in_a_handout_come_from_its_metadata(tmp_path):
    source = json.loads(ASSIGNMENTS["assignment1"].path.read_bytes())
    cell(source, "from_names-hidden")["metadata"]["nbgrader"]["points"] = 10.5
    cell(source, "testing-a-checker")["metadata"]["nbgrader"]["points"] = 9
    write(tmp_path / "mine" / "a.ipynb", source)
    assert main(["handout", str(tmp_path / "out"), "--assignments", str(tmp_path / "mine")]) == 0
    text = (tmp_path / "out" / "a.ipynb").read_text(encoding="utf-8")
    assert "Question 1 (12.5 points)" in text and "Question 4 (9 points" in text
    assert "Question 2 (5 points)" in text and "3 points" not in text


@pytest.mark.long
def test_the_handouts_wheel_installs_and_holds_no_assignment(tmp_path):
    assert main(["handout", str(tmp_path)]) == 0
    [wheel] = tmp_path.glob("*.whl")
    assert wheel.name in (tmp_path / "README.txt").read_text(encoding="utf-8")
    with zipfile.ZipFile(wheel) as archive:
        everything = b"".join(map(archive.read, archive.namelist()))
    assert not any(q.name.encode() in everything for a in ASSIGNMENTS.values() for q in a.questions)
    install = ["pip", "install", "--quiet", "--no-index", "--target", "site", wheel]
    subprocess.run([sys.executable, "-m", *install], cwd=tmp_path, check=True)
    subprocess.run(
        [sys.executable, "-S", "-m", "knights", "notebooks", "mine"],
        cwd=tmp_path / "site",
        check=True,
    )
    assert (tmp_path / "site" / "mine" / "01-puzzle.ipynb").exists()


def test_refusals(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(unpacking, "MAX_ZIP_BYTES", 3)
    write(tmp_path / "notes.txt", b"hello")
    for source, words in [
        (zipped(tmp_path / "big.zip", {"a/a.ipynb": {}, "b/a.ipynb": {}}), "too large"),
        (tmp_path / "notes.txt", "readable zip"),
        (tmp_path / "nothing", "does not exist"),
        (tmp_path, "must be outside"),
    ]:
        assert main(["grade", str(source), "--out", str(tmp_path / "out")]) == 2
        assert words in capsys.readouterr().err
    assert not (tmp_path / "out").exists()


@pytest.mark.long
def test_a_run_resumes_takes_late_work_and_keeps_the_teachers_edits(tmp_path, monkeypatch):
    source, out = tmp_path / "in", tmp_path / "out"
    command = ["grade", str(source), "--out", str(out), "--jobs", "1"]
    real, calls = grading.mark, []

    def counted(*args):
        calls.append(1)
        if len(calls) == 2:
            raise KeyboardInterrupt
        return real(*args)

    monkeypatch.setattr(grading, "mark", counted)
    write(source / "ada" / "a.ipynb", solved())
    write(source / "bo" / "a.ipynb", json.dumps(solved()).encode("utf-8-sig"))
    assert main(command) == 130
    assert main(command) == 0 and len(calls) == 3
    (out / "grades.csv").write_bytes(b"my marks")
    write(source / "late" / "a.ipynb", json.dumps(solved()).encode("utf-16"))
    assert main(command) == 0 and len(calls) == 4
    assert [row["score"] for row in gradebook(out).values()] == ["18"] * 3
    assert (out / "grades.yours-1.csv").read_bytes() == b"my marks"
