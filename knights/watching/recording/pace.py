"""Runs a program almost unwatched, to see how fast it is, and how it ends if that is soon."""

import ast
import time
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain, count, repeat

from ..limits import Brake, Limits, Stopped
from ..records import Ending, Line
from .errors import ending_of
from .programs import Program
from .tracer import Output


@dataclass(frozen=True)
class FreeRun:
    ending: Ending
    printed: str
    placements: int
    seconds: float


def _call(name: str, beside: ast.stmt) -> ast.stmt:
    statement = ast.parse(f"{name}()").body[0]
    for node in ast.walk(statement):
        ast.copy_location(node, beside)
    return statement


def _with_ticks(tree: ast.Module, marking_line: int) -> ast.Module:
    """Burn fuel in each loop and function, and count each time that one line runs."""
    for node in list(ast.walk(tree)):
        for part in "body", "orelse":
            block = getattr(node, part, None)
            for n, statement in reversed(list(enumerate(block if isinstance(block, list) else []))):
                if statement.lineno == marking_line and not hasattr(statement, "body"):
                    block.insert(n, _call("__placed__", statement))  # type: ignore[union-attr]
                    break
        if isinstance(node, ast.FunctionDef) and node.lineno == marking_line:
            node.body.insert(0, _call("__placed__", node.body[0]))
        if isinstance(node, ast.FunctionDef | ast.While | ast.For):
            node.body.insert(0, _call("__fuel__", node.body[0]))
    return tree


def run_freely(program: Program, marking: Line, limits: Limits) -> FreeRun:
    stopped, placed, output = [], count(), Output(int)

    def refill(_: int) -> Iterator[None]:
        if limit := limits.passed():
            stopped.append(limit)
            raise Stopped
        return repeat(None, 2000)

    fuel = chain.from_iterable(map(refill, count()))  # a tick then runs no Python code
    names = {"__fuel__": fuel.__next__, "__placed__": placed.__next__}
    tree = _with_ticks(ast.parse(program.source), marking[1] * (marking[0] == program.filename))
    began, ending = time.monotonic(), Ending("finished")
    try:
        Brake(None).run(lambda: replace(program, is_rerun=True).execute(tree, names), output)
    except (SystemExit, Stopped):
        pass
    except Exception as error:
        ending = ending_of(error, 0)
    printed = "".join(text for _, text in output.parts)
    ending = Ending(stopped[0]) if stopped else ending
    return FreeRun(ending, printed, next(placed), time.monotonic() - began)
