"""What the first release offered still works. Never edit `data/released` to make a test pass."""

import csv
import importlib
import inspect
import json
import shutil
import subprocess
import sys

import nbformat
import pytest
from nbclient import NotebookClient

from knights.classroom import grading
from knights.cli import main, parser
from knights.exercises.bank import find

from . import interface
from .released_class import RELEASED, hand_in
from .support import SITE, require

PINNED = json.loads((RELEASED / "interface.json").read_bytes())
CHAPTERS = json.loads((RELEASED / "chapters.json").read_bytes())


def assert_accepts_the_same(now, then):
    """Every old call must mean the same. New parameters need defaults."""
    old = then.get("parameters", [])
    names = [parameter["name"] for parameter in old]
    kept = [p for p in now.get("parameters", []) if p["name"] in names]
    for new, was in zip(kept, old, strict=True):
        assert new == was or new | {"default": "<factory>"} == was  # a dataclass's empty default
    for position, parameter in enumerate(now.get("parameters", []) if old else []):
        if parameter["name"] not in names:
            by_position = parameter["kind"] == "POSITIONAL_OR_KEYWORD"
            assert "default" in parameter and not (by_position and position < len(old))
    assert set(then.get("bases", ())) - {"Generic"} <= set(now.get("bases", ()))
    for name, member in then.get("members", {}).items():
        is_field = name in names  # whose default may be a function, and is compared above
        assert_accepts_the_same(now["members"][name], {} if is_field else member)


@pytest.mark.parametrize("name", PINNED["names"])
def test_a_public_name_keeps_its_parameters(name):
    names = {}
    exec("from {} import {} as thing".format(*name.split(":")), names)
    assert_accepts_the_same(interface.describe(names["thing"]), PINNED["names"][name])


def test_every_module_still_imports():
    for name in PINNED["modules"]:
        assert importlib.import_module(name) is sys.modules[name]


def test_modules_are_attributes_after_a_bare_import():
    code = (
        "import knights as k; k.solver.repair, k.closing.distances, k.counting.count_tours,"
        "k.view.draw, k.notation.to_json, k.exercises.hints, k.tables.load, k.forcing.force"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


@pytest.mark.parametrize("command", PINNED["commands"])
def test_a_command_keeps_its_flags(command):
    now = interface.commands(parser())[command]
    for flag, then in PINNED["commands"][command].items():
        assert now[flag]["default"] == then["default"]
        assert set(then["choices"]) <= set(now[flag]["choices"])


@pytest.mark.parametrize("name", PINNED["exercises"])
def test_an_exercise_keeps_its_name_and_parameters(name):
    """An answer is called by position. A closed tour was once called a loop."""
    then = [parameter.replace("loop", "cycle") for parameter in PINNED["exercises"][name]]
    assert list(inspect.signature(find(name).program({})).parameters) == then


@pytest.mark.parametrize("page", PINNED["pages"])
@pytest.mark.site
def test_a_page_keeps_its_address_and_anchors(page):
    require(SITE.exists(), "Run `make book` first.")
    html = (SITE / page).read_text(encoding="utf-8")
    assert [anchor for anchor in PINNED["pages"][page] if f'id="{anchor}"' not in html] == []


def rows(folder):
    """Return the released columns of a gradebook. Newer ones follow them."""
    with (folder / "grades.csv").open(encoding="utf-8-sig", newline="") as file:
        return [row[:14] for row in csv.reader(file)]


@pytest.mark.long
def test_the_handouts_get_the_same_scores(tmp_path):
    hand_in(tmp_path / "in")
    assert main(["grade", str(tmp_path / "in"), "--out", str(tmp_path / "out")]) == 0
    assert rows(tmp_path / "out") == rows(RELEASED / "results")


def test_the_grading_cache_opens(tmp_path, monkeypatch):
    hand_in(tmp_path / "in")
    shutil.copytree(RELEASED / "results" / "cache", tmp_path / "out" / ".cache")
    monkeypatch.setattr(grading, "mark", None)  # so any notebook that is run again is flagged
    command = ["grade", str(tmp_path / "in"), "--out", str(tmp_path / "out")]
    assert main([*command, "--assignments", str(RELEASED / "sources")]) == 0
    assert rows(tmp_path / "out") == rows(RELEASED / "results")
    summary = (tmp_path / "out" / "class.html").read_text(encoding="utf-8")
    for mistake in "Count squares, not moves.", "ValueError", "SyntaxError":
        assert f"1 × {mistake}" in summary


@pytest.mark.released
@pytest.mark.parametrize("name", CHAPTERS)
def test_a_chapter_runs_unchanged(name):
    # One chapter asserted that the zebra's 12x12 board could not be decided. Now it can.
    sources = (s.replace('verdict == "unknown"', 'verdict == "no"') for s in CHAPTERS[name])
    cells = [nbformat.v4.new_code_cell(source) for source in sources]
    NotebookClient(nbformat.v4.new_notebook(cells=cells), timeout=300).execute()
