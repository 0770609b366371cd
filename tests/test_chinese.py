"""The command, the notebooks and the grader, in Chinese."""

import base64
import json
import os
import re
import subprocess
import sys
import warnings

import nbformat
import pytest

from knights import Board, use_language
from knights._support.messages import current, speaking
from knights.classroom.assignments import grade_id
from knights.cli import main
from knights.exercises import hints
from knights.view import plots
from knights.view.charts import lettering

from .classwork import ASSIGNMENTS, cell, gradebook, solved, table, write
from .support import CHAPTERS, DATA, english_sentences
from .watching.awkward import CLASSIC, edited

NO_UNDO = edited(CLASSIC, "            board[r][c] = -1\n", "")


def console(*arguments, encoding="gbk"):
    command = [sys.executable, "-m", "knights", *map(str, arguments)]
    env = os.environ | {"PYTHONIOENCODING": encoding}
    done = subprocess.run(command, env=env, capture_output=True)
    return (done.stdout + done.stderr).decode(encoding)


@pytest.mark.parametrize(
    "arguments",
    [
        ["--help"],
        ["grade", "--help"],
        ["solve"],
        ["solve", "7", "--closed"],
        ["solve", "8", "--start", "z9"],
        ["count", "8"],
        ["check", DATA / "tours" / "bad_last_square_zero.txt"],
        ["debug", "no_undo.py"],
        ["check", "missing.txt"],
    ],
    ids=lambda arguments: " ".join(map(str, arguments[:2]))[:20],
)
def test_the_command_speaks_chinese_on_a_gbk_console(arguments, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "no_undo.py").write_text(NO_UNDO, encoding="utf-8")
    said = console(*arguments, "--lang", "zh")
    assert not said.isascii() and "\\u" not in said and english_sentences(said) == []


def test_what_programs_read_is_the_same_in_every_language(tmp_path):
    (tmp_path / "no_undo.py").write_text(NO_UNDO, encoding="utf-8")
    for arguments in ["solve", "6"], ["count", "3x4"], ["debug", tmp_path / "no_undo.py", "--json"]:
        assert console(*arguments, "--lang", "zh") == console(*arguments)


@pytest.mark.parametrize(
    "setting, language", [("zh_CN.UTF-8", "zh"), ("zh-CN", "zh"), ("fr", "en"), ("", "en")]
)
def test_the_setting_may_be_a_locale(monkeypatch, setting, language):
    monkeypatch.setenv("KNIGHTS_LANG", setting)
    assert current() == language


def test_full_width_punctuation_is_explained(tmp_path, capsys):
    program = tmp_path / "tour.py"
    program.write_text(CLASSIC.replace("):", ")\uff1a", 1), encoding="gbk")
    assert main(["debug", str(program), "--lang", "zh-CN"]) == 1
    assert "全角" in capsys.readouterr().out
    ada = solved("assignment1", from_names="def from_names(text\uff0c rows):\n    return []")
    write(tmp_path / "in" / "ada" / "a.ipynb", ada)
    assert main(["grade", str(tmp_path / "in"), "--out", str(tmp_path / "out")]) == 0
    assert "only looks like" in next(tmp_path.rglob("ada.html")).read_text(encoding="utf-8")


def test_a_choice_of_language_ends_with_its_command(capsys):
    main(["--lang", "zh", "solve", "3"])
    assert not capsys.readouterr().err.isascii() and current() == "en"
    with pytest.raises(ValueError, match="There are: en, zh"):
        use_language("cn")


def test_a_solutions_comments_are_translated():
    with speaking("zh"):
        assert "# 尚未" in hints("domino_tilings").solution


@pytest.mark.parametrize("has_fonts", [True, False])
def test_a_plot_has_every_character(has_fonts, monkeypatch):
    if not has_fonts:
        monkeypatch.setattr(lettering, "_CHINESE", ())
    with warnings.catch_warnings(action="error"):
        axes = plots.chart("棋盘的边长", "落子次数")
        axes.plot([1, 2], label="剪枝")
        axes.legend()
        picture = plots.show(axes, "一条直线")  # matplotlib warns of a character that it lacks
    image = base64.b64decode(re.search('base64,(.*?)"', picture.html)[1])
    assert has_fonts or "剪枝".encode() in image


@pytest.mark.long
@pytest.mark.parametrize("name", [path.name for path in CHAPTERS])
def test_nbval_runs_each_chapter(name, tmp_path):
    assert main(["notebooks", str(tmp_path), "--lang", "zh"]) == 0
    notebook = nbformat.read(tmp_path / name, 4)
    speaks = f"import knights\nassert not repr(knights.solve(knights.{Board(5)!r})).isascii()"
    notebook.cells.append(nbformat.v4.new_code_cell(speaks))
    nbformat.write(notebook, tmp_path / name)
    command = [sys.executable, "-m", "pytest", "--nbval-lax", "--nbval-current-env", "-q", name]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout[-3000:]


@pytest.mark.parametrize("name", ASSIGNMENTS)
def test_a_chinese_handout_has_the_same_questions_and_no_secret(name):
    english, chinese = ASSIGNMENTS[name], ASSIGNMENTS[name].in_language("zh")
    assert chinese.max_total == english.max_total
    assert [q.name for q in chinese.questions] == [q.name for q in english.questions]
    text = json.dumps(chinese.handout, ensure_ascii=False)
    assert not any(word in text for word in ("BEGIN", "generated(", "YOUR "))
    assert not any(question.rubric[:30] in text for question in chinese.written)


@pytest.mark.parametrize("teacher", ["en", "zh"])
@pytest.mark.long
def test_one_class_hands_in_both_languages(tmp_path, teacher):
    assert main(["handout", str(tmp_path / "zh"), "--lang", "zh"]) == 0
    upside_down = "def from_names(text, rows):\n    return [(0, 0), (2, 1)]"
    ada = solved("assignment1", from_names=upside_down)
    wei = json.loads((tmp_path / "zh" / "assignment1.ipynb").read_bytes())
    for answer in ada["cells"]:
        if answer["cell_type"] == "code" and answer["metadata"].get("nbgrader", {}).get("solution"):
            cell(wei, grade_id(answer))["source"] = answer["source"]
    write(tmp_path / "in" / "ada" / "a.ipynb", ada)
    write(tmp_path / "in" / "wei" / "作业.ipynb", wei)
    write(tmp_path / "in" / "zoe" / "assignment1.ipynb", b"{")
    out = tmp_path / "out"
    assert main(["grade", str(tmp_path / "in"), "--out", str(out), "--lang", teacher]) == 0

    rows = gradebook(out)
    assert 0 < float(rows["wei"]["score"]) == float(rows["ada"]["score"])
    assert (rows["wei"]["status"], rows["wei"]["written"]) == ("ok", "0")
    assert "cut short" in rows["zoe"]["status"]
    assert all(row["answer"].isascii() for row in table(out / "marks.csv"))
    pages = {path.stem: path.read_text(encoding="utf-8") for path in out.rglob("*.html")}
    assert "Chess rows count from the bottom" in pages["ada"]
    body = pages["wei"].partition("</style>")[2]
    assert "可能的原因" in body and english_sentences(body) == []
    assert ("<li>2 × Chess rows" in pages["class"]) == (teacher == "en")
    assert "<li>2 × " in pages["class"]
