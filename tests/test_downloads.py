"""A chapter from the built site, run as the site says. `make test-site` runs these."""

import html
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from .support import ROOT, SITE, page_name, require

pytestmark = pytest.mark.site
RUN = "import sys, nbclient, nbformat; nbclient.execute(nbformat.read(sys.argv[1], 4))"


def download(folder, page, link):
    """Follow the first link of a page that matches."""
    require(SITE.exists(), "Run `make book` first.")
    text = (SITE / "book" / f"{page_name(page)}.html").read_text(encoding="utf-8")
    address = re.search(rf'href="([^"]*{link})"', text)[1]
    return Path(shutil.copy(SITE / "book" / address, folder)), text


def test_a_chapter_runs_in_a_clean_environment(tmp_path):
    chapter, _ = download(tmp_path, "puzzle", r"\.ipynb")
    _, page = download(tmp_path, "notebooks", r"\.whl")
    install = re.search(r"(?m)python -m pip .*", html.unescape(re.sub("<[^>]*>", "", page)))[0]
    subprocess.run([sys.executable, "-m", "venv", tmp_path / "env"], check=True)
    scripts = tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin")
    env = os.environ | {
        "PATH": f"{scripts}{os.pathsep}{os.environ['PATH']}",
        "PIP_CONSTRAINT": str(ROOT / "requirements.txt"),
    }

    def python(*arguments):
        command = [scripts / "python", *arguments]
        return subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, encoding="utf-8")

    first = "import json, sys; exec(json.load(open(sys.argv[1], 'rb'))['cells'][0]['source'])"
    assert "%pip install knights-" in python("-c", first, chapter).stderr
    for arguments in (
        shlex.split(install)[1:],
        ["-m", "jupyterlab", "--version"],
        ["-c", RUN, chapter],
    ):
        done = python(*arguments)
        assert done.returncode == 0, done.stderr


def test_chapters_run_with_colabs_widgets(tmp_path):
    wheel, _ = download(tmp_path, "notebooks", r"\.whl")
    packages = [wheel, "ipywidgets==7.7.1", "anywidget==0.9.21", "ipython_genutils"]
    install = ["pip", "install", "--quiet", "--no-deps", "--target", tmp_path / "colab", *packages]
    subprocess.run([sys.executable, "-m", *install], check=True)
    env = os.environ | {"PYTHONPATH": str(tmp_path / "colab")}
    version = [sys.executable, "-c", "import ipywidgets; print(ipywidgets.__version__)"]
    assert subprocess.check_output(version, env=env, encoding="utf-8") == "7.7.1\n"
    for slug in "puzzle", "moves", "recursion", "everywhere", "closing":
        chapter, _ = download(tmp_path, slug, r"\.ipynb")
        subprocess.run([sys.executable, "-c", RUN, chapter], cwd=tmp_path, env=env, check=True)
