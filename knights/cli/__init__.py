"""The `knights` command."""

import argparse
import io
import os
import sys
from collections.abc import Sequence

from .. import __version__
from .._support.messages import later, reworded, say
from ..tour import GaveUp, NoTour
from . import classroom, debugging, language, notebooks, touring

EXTRAS = {
    "grading": (
        "nbformat",
        "nbgrader",
        "psutil",
        "tqdm",
        "jupyter_client",
        "jinja2",
        "yaml",
        "markdown_it",
    ),
    "notebooks": ("matplotlib", "numpy"),
}

# The package's advice, in terms of the command's options.
ADVICE = {
    "more-steps": later("Try --max-steps {steps:_}, or another start."),
    "larger-budget": later("Try --max-steps {steps:_}."),
    "more-states": later("Try --max-states {states:_}."),
    "try-order": later("With --method auto it is usually far quicker."),
    "try-pruning": "",
    "try-proof": later("If there is no tour, --method auto can often prove that at once."),
    "try-warnsdorff": later("Try a smaller board, or --method warnsdorff."),
    "try-estimate": later("For an estimate, use --estimate."),
}

FILE_ERRORS = {
    FileNotFoundError: later("No such file or directory."),
    IsADirectoryError: later("Is a directory."),
    NotADirectoryError: later("Not a directory."),
    PermissionError: later("Permission denied."),
}


def parser() -> argparse.ArgumentParser:
    root = argparse.ArgumentParser(
        prog="knights", description=say("Tools for the knight's tour course.")
    )
    about = say("show program's version number and exit")
    root.add_argument("--version", action="version", version=f"knights {__version__}", help=about)
    commands = root.add_subparsers(title=say("commands"), metavar="COMMAND", required=True)
    touring.add_commands(commands)
    debugging.add_commands(commands)
    notebooks.add_commands(commands)
    classroom.add_commands(commands)
    for command in root, *commands.choices.values():
        language.add_option(command)
    return root


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command, and return its exit status."""
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a Windows pipe may not be UTF-8
    with language.chosen(arguments):
        return _run(parser().parse_args(arguments))


def _run(options: argparse.Namespace) -> int:
    try:
        status: int = options.run(options)
        sys.stdout.flush()
        return status
    except BrokenPipeError:  # the reader has all it wants; keep Python's last flush quiet too
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except NoTour as error:
        return _fail(str(error), 1)
    except GaveUp as error:
        return _fail(reworded(error, ADVICE), 3)
    except KeyboardInterrupt:
        return _fail(say("interrupted."), 130)
    except ModuleNotFoundError as error:
        extra = next((e for e, modules in EXTRAS.items() if error.name in modules), None)
        if extra is None:
            raise
        refusal = later(
            "this needs {module}. Install the {extra} extra: in the project's folder, "
            'pip install ".[{extra}]"'
        )
        return _fail(say(refusal, module=error.name, extra=extra))
    except OSError as error:
        if not error.filename:
            return _fail(str(error))
        cause = (
            say(FILE_ERRORS[type(error)]) if type(error) in FILE_ERRORS else f"{error.strerror}."
        )
        return _fail(say("{label}: {text}", label=error.filename, text=cause))
    except ValueError as error:
        return _fail(str(error))


def _fail(message: str, status: int = 2) -> int:
    print(f"knights: {message}", file=sys.stderr)
    return status
