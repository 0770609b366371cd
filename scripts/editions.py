"""Build the book in each language of `course.toml`: `python -m scripts.editions [BUILDER]`."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import yaml

from knights._support.files import deliver
from knights._support.messages import ENGLISH, SETTING, languages, locale_name, speaking

from .built import BUILD, ROOT, editions, home


def configuration(language: str) -> Path:
    """Sphinx and its theme must know their language before any extension of ours runs."""
    config = yaml.safe_load((ROOT / "_config.yml").read_bytes())
    sphinx = config["sphinx"]
    sphinx["local_extensions"] = {n: str(ROOT / p) for n, p in sphinx["local_extensions"].items()}
    with speaking(language):
        sphinx["config"]["language"] = locale_name().replace("-", "_")
    path = home(language) / "_config.yml"
    deliver({path.name: yaml.safe_dump(config).encode()}, path.parent, force=True)
    return path


def build(language: str, builder: str) -> int:
    program = Path(sys.executable).with_name("jupyter-book")
    command: list[Path | str] = [program, "build", ROOT, "--builder", builder]
    if builder == "html":
        command += ["--all", "--warningiserror", "--keep-going"]
    if language != ENGLISH:
        command += ["--path-output", home(language), "--config", configuration(language)]
    return subprocess.run(command, env=os.environ | {SETTING: language}).returncode


def main(builder: str = "html") -> int:
    for language in editions():
        if status := build(language, builder):
            return status
    for language in languages()[1:] if builder == "html" else ():
        shutil.rmtree(BUILD / "html" / language, ignore_errors=True)
        if language in editions():
            shutil.copytree(home(language) / "_build" / "html", BUILD / "html" / language)
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
