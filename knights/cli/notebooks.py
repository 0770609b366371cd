"""The command that gives a student the chapters."""

import argparse
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from .._support.files import deliver
from .._support.messages import current, later, say
from .._support.wheels import chapters


def add_commands(commands: Any) -> None:
    about = say("write the chapters as notebooks, leaving alone any that you have changed")
    notebooks = commands.add_parser("notebooks", help=about, description=about)
    notebooks.add_argument("folder", type=Path, metavar="DIR", help=say("where to write them"))
    notebooks.set_defaults(run=run_notebooks)


def run_notebooks(options: argparse.Namespace) -> int:
    files = chapters(current())
    for path in deliver(files, options.folder):
        kept = later("Kept your {name}. For a fresh copy, rename it and run this again.")
        print(say(kept, name=path.relative_to(options.folder)))
    for path in sorted(options.folder.glob("[0-9][0-9]-*.ipynb")):
        if path.name not in files:
            print(say("Kept your {name}, which is not a chapter of this edition.", name=path.name))
    done = later("The chapters are in {folder}. Open that folder, and run: jupyter lab")
    print(say(done, folder=options.folder))
    if find_spec("anywidget") is None:
        print(say("First install the notebooks extra of this package, which brings JupyterLab."))
    return 0
