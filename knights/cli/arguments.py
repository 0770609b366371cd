"""The kinds of argument that several commands share."""

import argparse
from collections.abc import Callable
from typing import TypeVar

from .._support.messages import say
from ..board import KNIGHT
from ..notation import fields

T = TypeVar("T")


def _argument(read: Callable[[str], T]) -> Callable[[str], T]:
    """Make argparse show a reader's own message, which it does for only one kind of error."""

    def convert(text: str) -> T:
        try:
            return read(text)
        except ValueError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return convert


positive = _argument(fields.positive)
size = _argument(fields.size)
square = _argument(fields.square)
piece = _argument(fields.piece)


def add_board_options(command: argparse.ArgumentParser) -> None:
    command.add_argument(
        "--piece", type=piece, default=KNIGHT, metavar="A,B", help=say("a leaper (1,2)")
    )
    command.add_argument(
        "--hole",
        type=square,
        action="append",
        default=[],
        metavar="SQUARE",
        help=say("may be repeated"),
    )
