"""The commands that hand out assignments and grade them."""

import argparse
import sys
from pathlib import Path
from typing import Any

from .._support.files import deliver
from .._support.messages import later, say
from .arguments import positive


def add_commands(commands: Any) -> None:
    about = say("write the students' copies of the assignments, without solutions or hidden tests")
    handout = commands.add_parser("handout", help=about, description=about)
    handout.add_argument("folder", type=Path, metavar="DIR", help=say("where to write them"))
    handout.add_argument("--force", action="store_true", help=say("replace files that differ"))
    handout.set_defaults(run=run_handout)

    grade = commands.add_parser(
        "grade",
        help=say("grade a class, and write grades.csv and feedback pages"),
        description=say(
            "Grade a class. This runs the students' code with your rights: see the "
            "guide for teachers. Run it again to resume, or to add late work."
        ),
    )
    grade.add_argument(
        "submissions",
        type=Path,
        metavar="SUBMISSIONS",
        help=say("a folder for each student, or a Canvas or Moodle export (folder or zip)"),
    )
    grade.add_argument(
        "--out", type=Path, metavar="DIR", required=True, help=say("for the results")
    )
    grade.add_argument(
        "--jobs", type=positive, metavar="N", help=say("notebooks at once (all cores)")
    )
    grade.add_argument(
        "--timeout", type=positive, default=20, metavar="S", help=say("for a cell (20)")
    )
    grade.add_argument(
        "--memory", type=positive, default=1000, metavar="MB", help=say("for a notebook (1000)")
    )
    grade.set_defaults(run=run_grade)
    for command in handout, grade:
        command.add_argument(
            "--assignments",
            type=Path,
            metavar="DIR",
            help=say("the solved notebooks (book/assignments)"),
        )


def run_handout(options: argparse.Namespace) -> int:
    from ..classroom.assignments import handouts, load

    assignments = load(options.assignments)
    if options.folder.resolve() == assignments[0].path.parent.resolve():
        raise ValueError(say("That folder holds the solutions. Choose another for the handouts."))
    files = handouts(assignments)
    kept = deliver(files, options.folder, options.force)
    for path in kept:
        warning = say("{path} differs, and was not replaced. Use --force.", path=path)
        print(f"knights: {warning}", file=sys.stderr)
    print(
        say("{count} handouts are in {folder}", count=len(files) - len(kept), folder=options.folder)
    )
    return 1 if kept else 0


def run_grade(options: argparse.Namespace) -> int:
    from ..classroom import reports
    from ..classroom.assignments import load
    from ..classroom.grading import grade_class
    from ..classroom.kernel import Limits

    assignments, out = load(options.assignments), options.out
    limits = Limits(options.timeout, options.memory)
    rows = grade_class(options.submissions, out, assignments, limits, options.jobs)
    for path in reports.save(reports.render(rows, assignments), out):
        print(say("A file that you had changed is kept as {path}", path=path))
    flagged = sum(bool(result.flags) for _, result in rows)
    written = later("{rows} rows, {flagged} of them flagged, are in {path}")
    print(say(written, rows=len(rows), flagged=flagged, path=out / "grades.csv"))
    advice = later("Open {path} for the summary, the feedback and the written answers.")
    print(say(advice, path=out / "class.html"))
    return 0
