"""Build the book in each language of `course.toml`: `python -m scripts.editions [BUILDER]`."""

import os
import shutil
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

import yaml

from knights._support.files import deliver
from knights._support.messages import ENGLISH, SETTING, languages, locale_name, speaking

from .built import BUILD, ROOT, editions, home
from .translations import lacking, sources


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


def start(language: str, builder: str, log: IO[bytes] | None) -> subprocess.Popen[bytes]:
    program = [sys.executable, "-m", "scripts.one_edition"]
    command: list[Path | str] = [*program, "build", ROOT, "--builder", builder]
    if builder == "html":
        command += ["--warningiserror", "--keep-going"]
    if language != ENGLISH:
        command += ["--path-output", home(language), "--config", configuration(language)]
    return subprocess.Popen(command, env=os.environ | {SETTING: language}, stdout=log, stderr=log)


def build_all(builder: str) -> bool:
    """Build the editions side by side. English reports as it goes, and others if only they fail."""
    with ExitStack() as stack:
        logs = {
            x: None if x == ENGLISH else stack.enter_context(TemporaryFile()) for x in editions()
        }
        builds = [stack.enter_context(start(x, builder, log)) for x, log in logs.items()]
        failed = [log for log, build in zip(logs.values(), builds, strict=True) if build.wait()]
        if failed and (first := failed[0]):
            first.seek(0)
            shutil.copyfileobj(first, sys.stdout.buffer)
    return not failed


def sum_up() -> None:
    for language in editions()[1:]:
        if count := sum(len(lacking(path, language)) for path in sources()):
            print(
                f"Passages that the {language} edition shows in English: {count}. "
                f"To list them: python -m scripts.translations {language}"
            )
    print("The site is in _build/html. To read it: make serve, or python -m scripts.serve")


def main(builder: str = "html") -> int:
    if not build_all(builder):
        for pages in BUILD.glob("**/.doctrees"):  # or the next build would not repeat the warnings
            shutil.rmtree(pages)
        return 1
    for language in languages()[1:] if builder == "html" else ():
        shutil.rmtree(BUILD / "html" / language, ignore_errors=True)
        if language in editions():
            shutil.copytree(home(language) / "_build" / "html", BUILD / "html" / language)
    if builder == "html":
        sum_up()
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
