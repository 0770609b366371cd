"""Whatever a student wrote below a written question reaches the teacher."""

import json

import pytest

from knights.cli import main

from .classwork import SEVEN, cell, gradebook, solved, table, write
from .support import DATA

pytestmark = pytest.mark.usefixtures("no_kernels")
QUESTION, WORDS = "a-pruning-rule", "It cuts off *every* tour."


def unanswered():
    return solved(**{QUESTION: "YOUR ANSWER HERE"})


def in_its_cell(notebook):
    cell(notebook, QUESTION)["source"] = f"YOUR ANSWER HERE\n{WORDS}"


def in_a_new_cell(notebook, kind="markdown", at=99):
    notebook["cells"].insert(at, {"cell_type": kind, "metadata": {}, "source": WORDS})


def in_the_question(notebook):
    notebook["cells"][-2]["source"] += f"\n\n{WORDS}"


def in_the_hidden_tests(notebook):
    notebook["cells"][-3]["source"] += f"\n# {WORDS}"


def by_colab(notebook):
    in_its_cell(notebook)
    for each in notebook["cells"]:
        each["metadata"] = {"id": each.pop("id")}


def with_no_ids(notebook):
    in_its_cell(notebook)
    for each in notebook["cells"]:
        each.update(metadata={}, id="")


def with_the_question_deleted(notebook):
    del notebook["cells"][-2:]
    in_a_new_cell(notebook)


def graded(tmp_path, *notebooks):
    for n, notebook in enumerate(notebooks):
        write(tmp_path / "in" / "ada" / f"{n}.ipynb", notebook)
    assert main(["grade", str(tmp_path / "in"), "--out", str(tmp_path / "out")]) == 0
    return (tmp_path / "out" / "written.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "change",
    [
        in_its_cell,
        in_a_new_cell,
        lambda notebook: in_a_new_cell(notebook, "raw"),
        lambda notebook: in_a_new_cell(notebook, "code"),
        lambda notebook: in_a_new_cell(notebook, at=-1),
        lambda notebook: in_a_new_cell(notebook, at=1),
        in_the_question,
        in_the_hidden_tests,
        by_colab,
        with_no_ids,
        with_the_question_deleted,
    ],
)
def test_an_answer_is_found(tmp_path, change):
    change(notebook := unanswered())
    assert "It cuts off" in graded(tmp_path, notebook)
    assert table(tmp_path / "out" / "marks.csv")[0]["answer"].strip("`\n") == WORDS
    assert gradebook(tmp_path / "out")["ada"]["total"] == ""


def test_no_answer_is_worth_nothing_without_being_marked(tmp_path):
    assert "(no answer)" in graded(tmp_path, unanswered())
    assert gradebook(tmp_path / "out")["ada"]["total"] == "18"


def test_an_answer_that_may_be_in_another_file_is_not_given_0(tmp_path):
    write(tmp_path / "in" / "ada" / "question 4.pdf", b"%PDF")
    graded(tmp_path, unanswered())
    row = gradebook(tmp_path / "out")["ada"]
    assert (row["total"], row["status"]) == ("", "the written answer may be in question 4.pdf")


def test_the_answer_in_a_file_that_does_not_count_is_shown(tmp_path):
    worse = solved(longest_path=SEVEN, **{QUESTION: WORDS})
    page = graded(tmp_path, unanswered(), worse)
    assert "<em>every</em>" in page and "From 1.ipynb, which was not counted" in page


def test_an_answer_in_an_earlier_edition_is_shown_under_its_own_question(tmp_path):
    notebook = json.loads((DATA / "released" / "assignment2.ipynb").read_bytes())
    in_a_new_cell(notebook)
    page = graded(tmp_path, notebook)
    assert "It cuts off" in page and "silent-program" in page and QUESTION not in page


def test_pictures_are_shown_and_markup_is_not_obeyed(tmp_path):
    notebook = solved(**{QUESTION: "<script>x</script> ![a](http://x.invalid/a) [b](javascript:x)"})
    cell(notebook, QUESTION)["attachments"] = {"a.png": {"image/png": 'AAAA"onload="x'}}
    page = graded(tmp_path, notebook)
    assert page.count("<img") == 1 and 'src="data:image/png;base64,AAAA&#34;' in page
    assert "<script" not in page and 'href="javascript' not in page
