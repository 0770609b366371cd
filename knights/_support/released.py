"""Keeps the import paths of earlier releases working. Nothing else in the package knows them."""

import importlib
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import find_spec
from types import ModuleType
from typing import Any

# A module's old name, and its name now. Both import the same object.
MODULES = {
    "cli.teaching": "cli.classroom",
    "closing": "advanced.closing",
    "counting": "advanced.counting",
    "estimating": "advanced.estimating",
    "exercises.exploring": "watching.exploring",
    "exercises.guard": "watching.guard",
    "exercises.values": "watching.values",
    "existence": "advanced.existence",
    "forcing": "advanced.forcing",
    "lazy": "advanced.lazy",
    "live": "browser.requests",
    "notation.judging": "notation.interpreting",
    "pieces": "advanced.segments",
    "scrambling": "advanced.scrambling",
    "solver": "advanced.solver",
    "stitching": "advanced.stitching",
    "tables": "advanced.tables",
    "view.verdicts": "view.readings",
}

# For a module as it is called now: the names that it used to have, and where each has gone.
NAMES = {
    "advanced.counting": {"MAX_SQUARES": "advanced.counting.MAX_COUNTED"},
    "advanced.estimating": {"MAX_SQUARES": "advanced.estimating.MAX_ESTIMATED"},
    "advanced.segments": {"Piece": "advanced.segments.Segment"},
    "advanced.solver": {
        "MAX_SEARCHED": "advanced.finishing.MAX_SEARCHED",
        "repair": "advanced.repairing.repair",
    },
    "backtracking": {"ORDERS": "_support.arguments.ORDERS", "Step": "view.trees.Step"},
    "cli.classroom": {"run_notebooks": "cli.notebooks.run_notebooks"},
    "board": {
        "MAX_SQUARES": "_support.arguments.MAX_STORED",
        "both_ways": "advanced.graphs.both_ways",
        "leaper": "advanced.leapers.leaper",
        "require_board": "_support.arguments.require_board",
        "require_room": "_support.arguments.require_room",
    },
    "exercises.causes": {"wraps": "watching.judging.breaches.wraps"},
    "exercises.slips": {"explain_error": "exercises.errors.certain_cause"},
    "exercises.judges": {
        "moves_of": "exercises.faults.moves_of",
        "offset": "tour.offset",
        "path_fault": "exercises.faults.path_fault",
        "show_path": "exercises.faults.show_path",
        "tour_fault": "exercises.faults.tour_fault",
    },
    "notation.grids": {"BLANK": "notation.rows.BLANK", "Cell": "notation.rows.Cell"},
    "notation.interpreting": {"from_grid": "notation.numbering.from_grid"},
    "tour": {
        "MAX_PRINTED": "_support.text.MAX_PRINTED",
        "describe": "_support.text.describe",
        "grid_text": "_support.text.grid_text",
    },
    "view.embedding": {
        "MAX_SIDE": "view.recordings.MAX_SIDE",
        "board_data": "view.recordings.board_data",
    },
    "view.plots": {
        "HEAT": "view.charts.with_matplotlib.HEAT",
        "tour_png": "view.charts.with_matplotlib.tour_png",
    },
    "view.widgets": {
        "MAX_REPLAY_STEPS": "view.recordings.MAX_REPLAY_STEPS",
        "Game": "view.embedding.Game",
        "Widget": "view.embedding.Widget",
    },
}

_PREFIX = "knights."


def _missing(module: str, name: str) -> AttributeError:
    return AttributeError(f"module {module!r} has no attribute {name!r}")


def submodule(package: str, name: str) -> ModuleType:
    """Return a package's module as its attribute, without an import statement of its own."""
    if not name.isidentifier() or name.startswith("_") or not find_spec(f"{package}.{name}"):
        raise _missing(package, name)
    return importlib.import_module(f"{package}.{name}")


class _Alias:
    """Loads a module under its old name."""

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        target = MODULES[module.__name__.removeprefix(_PREFIX)]
        sys.modules[module.__name__] = importlib.import_module(_PREFIX + target)


class _WithOldNames:
    """Loads a module as usual, and lets it answer to the names that have left it."""

    def __init__(self, loader: Any, names: dict[str, str]) -> None:
        self._loader, self._names = loader, names

    def __getattr__(self, name: str) -> Any:
        return getattr(self._loader, name)

    def exec_module(self, module: ModuleType) -> None:
        def moved(name: str) -> Any:
            if name not in self._names:
                raise _missing(module.__name__, name)
            home, _, now = self._names[name].rpartition(".")
            return getattr(importlib.import_module(_PREFIX + home), now)

        self._loader.exec_module(module)
        vars(module)["__getattr__"] = moved


class _Finder:
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        inner = name.removeprefix(_PREFIX) if name.startswith(_PREFIX) else ""
        loader: Any
        if inner in MODULES:
            loader = _Alias()
            return ModuleSpec(name, loader)
        if inner in NAMES and (spec := PathFinder.find_spec(name, path)):
            spec.loader = loader = _WithOldNames(spec.loader, NAMES[inner])  # type: ignore[assignment]
            return spec
        return None


sys.meta_path.insert(0, _Finder())
