"""The command that debugs a learner's program."""

import argparse
import json
import sys
import time
from pathlib import Path
from typing import Any

from .._support.messages import ENGLISH, later, say, use_language
from ..notation.decoding import decoder_for
from . import arguments
from .touring import save

SECONDS_TO_READ = 6

# The package's advice, in terms of the command's options.
ADVICE = {
    "give-input": later('Pass what you would type with --input, as in --input "8\\n0 0".'),
    "or-closed": later("If only a closed tour will do, say so with --closed."),
    "give-board": later("If that is wrong, pass --size."),
}


def add_commands(commands: Any) -> None:
    about = say("watch a program search, and say what is wrong with it")
    parser = commands.add_parser(
        "debug",
        help=about,
        description=say(
            "Watch a program search, and say what is wrong with it. A Python program is run as it "
            "is, with your rights, and perhaps several times: debug only code that you trust. A "
            'program in any other language prints "knight STEP ROW COL" for each placement, and '
            "is piped in."
        ),
        epilog=say(
            "Examples: knights debug tour.py -o replay.html; ./a.out | knights debug --size 8. "
            "Exit status: 0 no fault, 1 a fault, 2 wrong usage, 3 cannot tell."
        ),
    )
    parser.set_defaults(run=run_debug)
    add = parser.add_argument
    add("program", nargs="?", default="-", metavar="PROGRAM", help=say("by default, piped output"))
    add("--input", default="", metavar="TEXT", help=say("what input() reads; \\n ends a line"))
    add("--size", type=arguments.size, help=say("the board of a piped program"))
    add("--closed", action="store_true", help=say("only a closed tour will do"))
    add("--json", action="store_true", help=say("print verdict, cause, line and message as JSON"))
    add("-o", "--output", type=Path, metavar="FILE.html", help=say("write a replay"))
    add("--force", action="store_true", help=say("replace the output file if it exists"))


def _beginning(path: Path) -> str:
    with path.open("rb") as file:
        data = file.read(20_000)
    return decoder_for(data)(data)


def run_debug(options: argparse.Namespace) -> int:
    from ..view.debugger import Report, program_from
    from ..watching.debugging import debug_output
    from ..watching.isolation import debug_apart
    from ..watching.recording.transcripts import chunks_of, is_output

    if options.json:  # it is for programs, so it never changes with the language
        use_language(ENGLISH)
    if options.output and options.output.suffix.lower() not in (".html", ".htm"):
        refusal = later("Cannot write {name}. Its name must end in .html.")
        raise ValueError(say(refusal, name=options.output.name))
    if options.program == "-":
        if sys.stdin.isatty():
            raise ValueError(say("Name a Python program, or pipe in another program's output."))
        pieces = chunks_of(sys.stdin.fileno(), time.monotonic() + SECONDS_TO_READ)
        inquiry = debug_output(pieces, options.size, options.closed)
    elif is_output(_beginning(Path(options.program))):
        with Path(options.program).open("rb") as file:
            pieces = chunks_of(file.fileno(), time.monotonic() + SECONDS_TO_READ)
            inquiry = debug_output(pieces, options.size, options.closed)
    else:
        program = program_from(Path(options.program), options.input.replace("\\n", "\n"))
        inquiry = debug_apart(program, options.closed)
    report = Report(inquiry, ADVICE)
    fields = {name: getattr(report, name) for name in ("verdict", "cause", "line", "message")}
    print(json.dumps(fields) if options.json else report)
    if options.output:
        save(options.output, report.page().encode(errors="replace"), options.force)
    return report.exit_status
