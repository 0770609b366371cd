"""A teacher's own copy, made with `course.toml` and the guide's example of an exercise."""

import io
import re
import shutil
import subprocess
import sys
import threading
import zipfile
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import expect

from ..support import CHAPTERS, ROOT
from .cells import exercise, result

pytestmark = pytest.mark.xdist_group("own copy")
PART_II = [path.stem for path in CHAPTERS[[p.stem[3:] for p in CHAPTERS].index("existence") :]]
SETTINGS = f"""name = "Search & <Co> 101"
leave_out = {[name[3:] for name in PART_II]}
solutions = false
address = "https://example.invalid/cs"
exercises = "mine"
"""


def build(folder, settings):
    for name in "book", ".github":
        shutil.copytree(ROOT / name, folder / name)
    for name in "_config.yml", "_toc.yml", "package.json", "requirements.txt":
        shutil.copy(ROOT / name, folder)
    shutil.copytree(ROOT / "knights", folder / "knights")
    (folder / "node_modules").symlink_to(ROOT / "node_modules")
    (folder / "course.toml").write_text(settings, encoding="utf-8")
    guide = (ROOT / "book" / "teachers.md").read_text(encoding="utf-8")
    (folder / "mine").mkdir()
    (folder / "mine" / "same_colour.py").write_text(
        re.search(r"(?s)```python\n(.*?)```", guide)[1], encoding="utf-8"
    )
    command = [Path(sys.executable).with_name("jupyter-book"), "build", ".", "--warningiserror"]
    return subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    folder = tmp_path_factory.mktemp("own")
    done = build(folder, SETTINGS)
    assert done.returncode == 0, done.stdout[-2000:] + done.stderr[-2000:]
    return folder / "_build" / "html"


def test_nothing_leads_to_what_is_left_out_or_shows_a_solution(own):
    with zipfile.ZipFile(io.BytesIO(next(own.glob("*.whl")).read_bytes())) as wheel:
        given = {n: wheel.read(n).decode() for n in wheel.namelist() if "/chapters/" in n}
        assert "knights/exercises/bank/same_colour.py" in wheel.namelist()
    pages = [*own.glob("book/*.html"), *own.glob("_sources/book/*.ipynb")]
    given |= {str(path.relative_to(own)): path.read_text(encoding="utf-8") for path in pages}
    for name, text in given.items():
        assert not any(page in name or page in text for page in PART_II), name
        assert "knights-solution" not in text and "Model answer" not in text, name
        assert not re.search(r'hints\(\\"\w+\\"\)', text), name
    assert (
        "Hint 1" in given["book/04-recursion.html"]
        and "binary." not in given["book/04-recursion.html"]
    )
    assert "Part II" not in given["book/index.html"] and "pivot" not in given["book/glossary.html"]
    assert "(not in this course)" in given["book/08-everywhere.html"]
    assert "install https://example.invalid/cs/knights-" in given["_sources/book/01-puzzle.ipynb"]
    assert (own / ".nojekyll").exists()


def test_the_extra_exercise_is_checked_and_counted(own, browser):
    handler = partial(SimpleHTTPRequestHandler, directory=own)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        page = browser.new_page()
        page.goto(f"http://127.0.0.1:{server.server_port}/book/index.html")
        expect(page.locator("article h1")).to_contain_text("Search & <Co> 101")
        expect(page.locator(".navbar-brand").last).to_have_text("Search & <Co> 101")
        page.locator("article").get_by_role("link", name="more exercises").click()
        answer = exercise(page, "same_colour")
        assert not result(answer, "def same_colour(a, b): return a[0] == b[0]")[0]
        assert result(answer, "def same_colour(a, b): return sum(a + b) % 2 == 0")[0]
        page.goto(page.url.replace("more-exercises", "progress"))
        expect(page.locator("[data-name=same_colour]")).to_contain_text("solved")
        expect(page.locator("[data-name=odd_squares]")).to_have_count(0)
        page.close()
        server.shutdown()


@pytest.mark.parametrize(
    "settings, words",
    [('leave_out = ["part 2"]', "no chapter 'part 2'"), ('solutions = "no"', "true or false")],
)
def test_a_wrong_setting_is_named(tmp_path, settings, words):
    done = build(tmp_path, settings)
    assert done.returncode and words in done.stderr
