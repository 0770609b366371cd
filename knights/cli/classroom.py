"""The commands that hand out assignments and grade them."""

import argparse
import sys
from datetime import datetime
from pathlib import Path
from typing import Any

from .._support.files import deliver
from .._support.messages import later, say
from .arguments import positive


def _column(text: str) -> tuple[str, str]:
    name, _, title = text.partition("=")
    if not title:
        raise argparse.ArgumentTypeError(say("expected ASSIGNMENT=TITLE, not {text!r}", text=text))
    return name.strip(), title.strip()


def _moment(text: str) -> datetime:
    try:
        moment = datetime.fromisoformat(text if ":" in text else f"{text}T23:59:59")
    except ValueError:
        refusal = say("expected a time such as 2027-01-15T23:59, not {text!r}", text=text)
        raise argparse.ArgumentTypeError(refusal) from None
    return moment.replace(tzinfo=None)


def add_commands(commands: Any) -> None:
    about = say(
        "write the students' copies of the assignments, and the package for them to install"
    )
    handout = commands.add_parser("handout", help=about, description=about)
    handout.add_argument("folder", type=Path, metavar="DIR", help=say("where to write them"))
    handout.add_argument("--force", action="store_true", help=say("replace files that differ"))
    handout.set_defaults(run=run_handout)

    grade = commands.add_parser(
        "grade",
        help=say("grade a class, and write grades, feedback and the files to upload"),
        description=say(
            "Grade a class. This runs the students' code with your rights: see the "
            "guide for teachers. Run it again to resume, to add late work, or to take in "
            "the marks that you have entered in marks.csv."
        ),
    )
    grade.add_argument(
        "submissions",
        type=Path,
        metavar="SUBMISSIONS",
        help=say("a folder for each student, or a learning platform's export (folder or zip)"),
    )
    grade.add_argument(
        "--out", type=Path, metavar="DIR", required=True, help=say("for the results")
    )
    grade.add_argument(
        "--jobs", type=positive, metavar="N", help=say("notebooks at once (all cores)")
    )
    grade.add_argument(
        "--timeout",
        type=positive,
        default=20,
        metavar="S",
        help=say("of CPU time for a cell, and a quarter of it for a test (20)"),
    )
    grade.add_argument(
        "--memory", type=positive, default=1000, metavar="MB", help=say("for a notebook (1000)")
    )
    grade.add_argument(
        "--roster",
        type=Path,
        metavar="FILE",
        help=say("Canvas's gradebook export, Moodle's grading worksheet, or a list of names"),
    )
    grade.add_argument(
        "--column",
        type=_column,
        action="append",
        default=[],
        metavar="ASSIGNMENT=TITLE",
        help=say("the column of Canvas's gradebook to fill, if its title does not say"),
    )
    grade.add_argument(
        "--count",
        choices=["best", "latest", "on-time"],
        default="best",
        help=say("which of a student's files counts (best)"),
    )
    grade.add_argument(
        "--due",
        type=_moment,
        metavar="TIME",
        help=say("the deadline, as 2027-01-15T23:59, for an export that has times"),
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
    from ..classroom.assignments import load
    from ..classroom.handouts import handouts

    assignments = load(options.assignments)
    if options.folder.resolve() == assignments[0].path.parent.resolve():
        raise ValueError(say("That folder holds the solutions. Choose another for the handouts."))
    files = handouts(assignments)
    kept = deliver(files, options.folder, options.force)
    for path in kept:
        warning = say("{path} differs, and was not replaced. Use --force.", path=path)
        print(f"knights: {warning}", file=sys.stderr)
    written = sum(name.endswith(".ipynb") for name in files.keys() - {path.name for path in kept})
    done = later("{count} handouts are in {folder}, with the package and how to install it.")
    print(say(done, count=written, folder=options.folder))
    return 1 if kept else 0


def run_grade(options: argparse.Namespace) -> int:
    from ..classroom.assignments import load
    from ..classroom.course import Course
    from ..classroom.gradebook import Policy
    from ..classroom.kernel import Limits

    assignments, out = load(options.assignments, earlier=True), options.out
    course = Course(options.submissions, out, assignments, options.roster, dict(options.column))
    limits, policy = Limits(options.timeout, options.memory), Policy(options.count, options.due)
    rows = course.grade(limits, policy, options.jobs)
    flagged = sum(bool(row.flags) for row in rows)
    written = later("{rows} rows, {flagged} of them flagged, are in {path}")
    print(say(written, rows=len(rows), flagged=flagged, path=out / "grades.csv"))
    print(*course.notes, sep="\n", end="\n" * bool(course.notes))
    advice = later("Open {path} for the summary, the feedback and the written answers.")
    print(say(advice, path=out / "class.html"))
    for problem in course.problems:
        print(f"knights: {problem}", file=sys.stderr)
    return 1 if course.problems else 0
