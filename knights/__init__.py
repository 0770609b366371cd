"""The knight's tour: boards, tours and the searches that find them.

Four short files hold all that Part I of the book teaches. Read them in this order:

1. `board.py`: squares, moves and accessibility.
2. `tour.py`: what makes a path a tour.
3. `heuristics.py`: Warnsdorff's rule.
4. `backtracking.py`: the search that places and undoes.

They use some Python that Part I does not teach. The book's page "Read the package's code" explains
it. You can skip the types after `:` and `->`, and everything in `_support`, which checks arguments,
counts a search's budget and words the messages.

Part II's algorithms are in `advanced`. That folder and the others load when they are first used.
"""

import importlib
from typing import TYPE_CHECKING, Any

from ._support import released  # first, so that it sees every other module load
from ._support.bases import Drawable
from ._support.messages import use_language
from .backtracking import Search, backtrack
from .board import KNIGHT, Board
from .heuristics import warnsdorff
from .tour import GaveUp, InvalidTour, NoTour, Tour

if TYPE_CHECKING:
    from .advanced.counting import count_tours
    from .advanced.estimating import estimate_tours
    from .advanced.leapers import leaper
    from .advanced.repairing import repair
    from .advanced.solver import solve
    from .exercises import check
    from .notation import read_tour
    from .view.debugger import debug

__version__ = "1.0.0"

__all__ = [
    "KNIGHT",
    "Board",
    "GaveUp",
    "InvalidTour",
    "NoTour",
    "Search",
    "Tour",
    "backtrack",
    "check",
    "count_tours",
    "debug",
    "estimate_tours",
    "leaper",
    "read_tour",
    "repair",
    "solve",
    "use_language",
    "warnsdorff",
]

_ON_USE = {
    "check": "exercises",
    "count_tours": "advanced.counting",
    "debug": "view.debugger",
    "estimate_tours": "advanced.estimating",
    "leaper": "advanced.leapers",
    "read_tour": "notation",
    "repair": "advanced.repairing",
    "solve": "advanced.solver",
}


def _load(module: str) -> Any:
    return importlib.import_module(f"{__name__}.{module}")


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})


if not TYPE_CHECKING:  # a type checker would take this to mean that any name exists

    def __getattr__(name: str) -> Any:
        if name in _ON_USE:
            return getattr(_load(_ON_USE[name]), name)
        return released.submodule(__name__, name)


Drawable.picture_of = lambda thing: _load("view.svg").picture_of(thing)
