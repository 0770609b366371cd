"""Runs the homework in `tests/data/programs` through the command. All of it is model-written."""

import json
import shutil
import subprocess
import sys
from unittest.mock import patch

from knights.view.debugger import program_from
from knights.watching import debugging, inquiries

from ..support import DATA, require

DEBUG = [sys.executable, "-m", "knights", "debug"]
SETS = "first", "blind1", "blind2", "blind3", "blind4"
COMPILERS = {".c": "gcc", ".cpp": "g++"}
RUNNERS = {".java": "java", ".js": "node"}


def cases(name):
    folder = DATA / "programs" / name
    index = json.loads((folder / "index.json").read_text(encoding="utf-8"))
    return [{**case, "path": folder / case["file"]} for case in index]


def started(path, folder):
    """Start a program in another language, with its output on a pipe."""
    tool = {**COMPILERS, **RUNNERS}[path.suffix]
    require(shutil.which(tool), f"{path.name} was not run. That needs {tool}.")
    command = [tool, path]
    if path.suffix in COMPILERS:
        subprocess.run([tool, "-w", path, "-o", folder / "tour"], check=True)
        command = [folder / "tour"]
    pipe = subprocess.PIPE
    return subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, cwd=folder)


def answer(case, folder):
    """Return the command's exit status, and its JSON."""
    path, typed = case["path"], case.get("input", "")
    if path.suffix == ".py":
        done = subprocess.run(
            [*DEBUG, path, "--json", "--input", typed], capture_output=True, cwd=folder
        )
    else:
        with started(path, folder) as program:
            program.stdin.write(typed.encode())
            program.stdin.close()
            command = [*DEBUG, "--json", "--size", case["size"]]
            done = subprocess.run(command, stdin=program.stdout, capture_output=True)
            program.kill()
    return done.returncode, json.loads(done.stdout)


def patient_answer(case):
    """Return the verdict and the cause, when only the budgets in placements may end a run."""
    with patch.object(inquiries, "SECONDS", 600), patch.object(debugging, "WATCHED", 120):
        found = debugging.debug_python(program_from(case["path"], case.get("input", ""))).finding
    return {"verdict": found.verdict, "cause": found.cause}


def is_right(case, found):
    return found["verdict"] == case["verdict"] and found["cause"] in (case["cause"] or [None])
