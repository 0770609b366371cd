"""Judges a whole program by what it prints, and says why it is wrong where that is known."""

import re
from functools import cache
from typing import Any

from .._support.messages import Message, later, say, sentences
from ..notation.decoding import text_of
from ..notation.reading import blocks_in
from ..view.debugger import debug
from ..view.surveys import INVALID, UNSURE, VALID, Survey, status_of
from ..watching.recording.programs import language_of
from ..watching.values import Args
from . import checking
from .launching import Ending, run_program
from .refusals import BorrowedSolver, CannotJudge, DidNotFinish, Failed, NotAttempted

_NO_TOUR = re.compile(
    r"(?i)\bno (knight's |valid )?(tour|solution)\b|(not|n't) exist"
    r"|无解|不存在|(没有|找不到|未找到).{0,6}(巡游|解|路径)"
)
# Enough where nothing else is printed. Beside a tour, these words may belong to a prompt.
_NEGATIVE = re.compile(
    r"(?im)\b(no|not|none|cannot|impossible|unsolvable|fail\w*)\b|n't\b|^\s*-1\s*$|[没无不]"
)
# Nobody pressed Enter after it, so a grid's first row stands on the same line.
_PROMPT = re.compile(r"(?m)^.*[^\W\d].*[:?>：](?= *\d+( +\d+){2,} *$)")
_BORROWS = re.compile(r"(?m)^\s*(import|from)\s+knights\b")

_ALONE = Message("borrowed-solver", "The program must stand alone, without the knights package.")
_CRASHED = Message("crashed", "The program stops with an error.")
_FLOODS = Message("floods", "The program prints far too much. Print only the answer.")
_SILENT = Message("silent", 'The program prints neither a tour nor "There is no tour."')
_MISSED = Message("missed-tour", "The program says that there is no tour, but there is one.")
_SLOW = Message("slow", "The program does not finish in time, although there is a tour.")
_ENDLESS = Message("slow-to-refuse", "There is no tour, and the program does not say so in time.")
_NOT_A_TOUR = Message("not-a-tour", "What the program prints is not a tour.")
_ELSEWHERE = Message("wrong-start", "The tour does not begin on the square that was given.")
_BOTH = Message("both", "The program prints a tour, and also says that there is none.")
_UNREAD = Message("unread", "What the program prints could not be judged.")


def _survey(output: str, **options: Any) -> Survey | None:
    try:
        return Survey(blocks_in(text_of(output.encode()), **options))
    except ValueError:
        return None


def _best_survey(output: str, args: Args) -> Survey | None:
    """Tell the reader only what it needs, so that a grid of another size is seen as one."""
    output = _PROMPT.sub("", output, count=1)
    survey = _survey(output)
    if survey and survey.status != VALID:
        survey = _survey(output, size=args[:2]) or survey
    reading = survey and survey.telling
    if reading and reading.doubt and reading.path[:1] == [args[2:]]:  # the start settles it
        return _survey(output, size=args[:2], first=reading.first)
    return survey


def _fault(ending: Ending, args: Args, has_tour: bool) -> tuple[Message, str] | None:
    """Return what is wrong with a run that ended by itself, and the details."""
    rows, cols, *start = args
    survey = _best_survey(ending.output, args)
    reading = survey and survey.telling
    refuses = bool((_NO_TOUR if survey or ending.error else _NEGATIVE).search(ending.output))
    if refuses and not (reading and reading.is_tour):
        return (_MISSED, "") if has_tour else None
    if not survey and ending.error:
        return _CRASHED, ending.error[-800:]
    if not survey:  # other words may be a way of saying that there is none
        return (_UNREAD if ending.output.strip() and not has_tour else _SILENT), ""
    if survey.status == INVALID:
        wrong = next(block for block in survey.tours if status_of(block) == INVALID)
        return _NOT_A_TOUR, survey.verdict(wrong)
    if survey.status == UNSURE or not reading:
        return _UNREAD, str(survey)
    if (reading.board.rows, reading.board.cols) != (rows, cols) or reading.board.holes:
        template = later("The tour is not of the whole board that was asked for.")
        return Message("wrong-board", template), survey.how(survey.tours[0])
    if list(reading.path[0]) != start:
        return _ELSEWHERE, say("It begins on {square}.", square=reading.path[0])
    return (_BOTH, "") if refuses else None


@cache
def _watched(source: str, typed: str) -> str:
    """Return the fault that the debugger sees in a Python program's search, if it sees one."""
    report = debug(source, input=typed) if language_of(source) == "python" else None
    return report.message if report and report.verdict == "faulty" else ""


def examine(source: str, args: Args, has_tour: bool, advice: str) -> None:
    """Raise `Failed` unless the program is right on one input. `advice` is for a slow one."""
    if not re.sub(r"(?m)^\s*(#.*|raise NotImplementedError\(\))$", "", source).strip():
        blank = Message("not-attempted", "The program is not written yet.")
        raise NotAttempted(str(blank), blank)
    if _BORROWS.search(source):
        raise BorrowedSolver(str(_ALONE), _ALONE)
    typed = " ".join(map(str, args)) + "\n"
    ending = run_program(source, typed, checking.SECONDS)
    given = say("Input: {input}", input=typed.strip())
    if ending.limit == "time":
        late = _SLOW if has_tour else _ENDLESS
        raise DidNotFinish(f"{sentences([late, advice])}\n{given}", late)
    if found := (_FLOODS, "") if ending.limit else _fault(ending, args, has_tour):
        mistake, details = found
        printed = ending.output[:1500].rstrip()
        is_search = mistake in (_MISSED, _NOT_A_TOUR, _SILENT)
        lines = [str(mistake), given, printed and f"{say('Printed:')}\n{printed}", details]
        lines.append(_watched(source, typed) if is_search else "")
        kind = CannotJudge if mistake == _UNREAD else Failed
        raise kind("\n".join(filter(None, lines)), mistake)
