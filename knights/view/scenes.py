"""A widget as plain data, and the one step from there to something that can be shown."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import wraps
from importlib.util import find_spec
from typing import Any, ParamSpec

from .._support.messages import say
from ..board import Board
from ..tour import Tour

MIME = "application/vnd.knights.widget+json"
P = ParamSpec("P")


@dataclass(repr=False)
class Scene:
    """`web/<kind>.js` draws `data`. The reader can change `game`, and Python can read it back."""

    kind: str
    summary: str
    data: dict[str, Any] = field(default_factory=dict)
    game: dict[str, Any] | None = None

    @property
    def tour(self) -> Tour:
        """The path that has been played so far."""
        if self.game is None:
            raise AttributeError(say("This widget is not a game, so it has no tour."))
        return Tour(Board(**self.game["board"]), self.game["path"])

    def __repr__(self) -> str:
        return self.summary

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        state = {"kind": self.kind, "data": self.data, "game": self.game}
        return {MIME: state, "text/plain": self.summary}


def widget(make: Callable[P, Scene]) -> Callable[P, Any]:
    """Make a function return an anywidget for its scene. The book's pages show the scene itself."""

    @wraps(make)
    def embedded(*args: P.args, **options: P.kwargs) -> Any:
        if not find_spec("anywidget"):
            return make(*args, **options)
        from .embedding import embed

        return embed(make(*args, **options))

    return embedded
