"""Widgets in a real JupyterLab, with a real kernel."""

import json
import os
import shutil
import subprocess
import sys
import time

import nbformat
import pytest
from playwright.sync_api import expect

from scripts.built import chapter

from .test_widgets import cell, widget

CELLS = [
    "from knights import Board\nfrom knights.view import draw, widgets\n"
    "game = widgets.play(Board(5))\ngame",
    "print('played', list(game.tour), game.tour.board)",
    "def picture(size=3):\n    return draw(Board(size), caption=f'side {size}')\n"
    "widgets.experiment(picture, size=[3, 4])",
    "from knights._support.progress import Progress\nProgress.QUIET_SECONDS = 0\n"
    "with Progress() as report:\n    report.show('working')\nprint('finished')",
]


@pytest.fixture
def lab(tmp_path):
    """Start JupyterLab on a free loopback port, and return the address of a notebook in it."""
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(c) for c in CELLS])
    notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
    nbformat.write(notebook, tmp_path / "play.ipynb")
    shutil.copy(chapter("puzzle"), tmp_path / "chapter.ipynb")
    folders = (
        "JUPYTER_DATA_DIR",
        "JUPYTER_RUNTIME_DIR",
        "JUPYTER_CONFIG_DIR",
        "JUPYTERLAB_WORKSPACES_DIR",
    )
    options = [
        "--no-browser",
        "--allow-root",
        "--ip=127.0.0.1",
        "--port=0",
        "--LabApp.news_url=",
        "--LabApp.extension_manager=readonly",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    ]
    server = subprocess.Popen(
        [sys.executable, "-m", "jupyterlab", *options],
        cwd=tmp_path,
        env=os.environ | {name: str(tmp_path / name) for name in folders},
    )
    try:
        for _ in range(600):
            time.sleep(0.1)
            if any(tmp_path.glob("*/jpserver-*-open.html")):
                break
        info = json.loads(next(tmp_path.glob("*/jpserver-*.json")).read_text(encoding="utf-8"))
        yield f"{info['url']}lab/tree/play.ipynb?token={info['token']}"
    finally:
        server.terminate()
        server.wait(30)


def test_a_game_comes_back_to_python(browser, lab):
    page = browser.new_page(viewport={"width": 1280, "height": 1400})
    page.goto(lab)
    expect(page.get_by_text("| Idle")).to_be_visible(timeout=90_000)

    def run(number):
        page.locator(".jp-Cell .cm-content").nth(number).click()
        page.keyboard.press("Control+Enter")

    run(0)
    game = widget(page, "play")
    cell(game, (0, 0)).click(timeout=60_000)
    for key in "ArrowDown", "ArrowDown", "ArrowRight", "Enter":
        page.keyboard.press(key)
    expect(game.get_by_role("status")).to_have_text("2 of 25 squares.")
    page.wait_for_timeout(1000)  # the second change is sent once the first is acknowledged
    for count in range(2, 8):  # the live widget must appear, whether before or after its copy
        page.keyboard.press("Shift+Enter")  # with the focus still on the board
        expect(page.locator(".jp-InputPrompt").first).to_have_text(f"[{count}]:")
        cell(game.and_(page.locator(".widget-vbox *")), (0, 0)).click()
    cell(game, (2, 1)).click()
    page.wait_for_timeout(1000)
    run(1)
    expect(page.get_by_text("played [(0, 0), (2, 1)] Board(5, 5)")).to_be_visible(timeout=30_000)

    run(2)
    page.locator(".widget-dropdown select").select_option(label="4")
    expect(page.locator("figcaption:visible")).to_have_text("side 4", timeout=30_000)

    run(3)
    expect(page.locator(".jp-OutputArea").last).to_have_text("finished")
    expect(page.locator("[data-mime-type$=stderr]")).to_have_count(0)
    page.close()


def test_a_chapter_is_saved_shut_down_and_reopened(browser, lab, tmp_path):
    page, path = (
        browser.new_page(viewport={"width": 1280, "height": 16_000}),
        tmp_path / "chapter.ipynb",
    )
    address = lab.replace("play.ipynb", "chapter.ipynb")

    def menu(name, item):
        page.get_by_role("menuitem", name=name, exact=True).click()
        page.locator(".lm-Menu-itemLabel").get_by_text(item, exact=True).click()

    def open_chapter():
        page.goto(address)
        expect(page.get_by_text("| Idle")).to_be_visible(timeout=90_000)

    open_chapter()
    menu("Run", "Run All Cells")
    expect(page.get_by_text("is_tour: not attempted")).to_be_visible(timeout=120_000)
    expect(page.get_by_text("| Idle")).to_be_visible()
    predictions = page.locator("[data-kind=predict]:visible")
    expect(predictions).to_have_count(3, timeout=60_000)
    games = page.locator("[data-kind=play]:visible")
    expect(games).to_have_count(1, timeout=60_000)
    cell(games, (0, 0)).click()
    with page.expect_response(
        lambda response: response.request.method == "PUT" and "chapter" in response.url
    ):
        page.keyboard.press("Control+s")  # with the focus on the board
    menu("Kernel", "Shut Down Kernel")
    expect(page.get_by_text("No Kernel").first).to_be_visible()

    open_chapter()
    expect(predictions).to_have_count(3, timeout=60_000)
    predictions.first.get_by_role("button", name="Two").click()
    expect(predictions.first).to_contain_text("Right.")
    cell(games, (0, 0)).click()
    expect(games.get_by_role("status")).to_have_text("1 of 25 squares.")
    expect(page.get_by_text("model not found").locator("visible=true")).to_have_count(0)

    picture = page.locator(".jp-Cell", has=page.get_by_text("The first try also accepts"))
    picture.locator("figure").last.click()
    page.keyboard.press("Control+Enter")
    for _ in range(100):
        [saved] = [c for c in nbformat.read(path, 4).cells if "The first try also" in c.source]
        if saved.execution_count == 1 and saved.outputs:
            break
        page.wait_for_timeout(300)
        page.keyboard.press("Control+s")
    assert saved.execution_count == 1
    # An <img> is all that JupyterLab keeps of a picture if it does not trust the notebook.
    assert '<img src="data:image/svg' in saved.outputs[0].data["text/html"]
    page.close()
