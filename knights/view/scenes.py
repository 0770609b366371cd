"""A widget as plain data, and the one step from there to something that can be shown."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import wraps
from typing import Any, ParamSpec

P = ParamSpec("P")


@dataclass(frozen=True)
class Scene:
    """`web/<kind>.js` draws `data`. The reader can change `game`, and Python can read it back."""

    kind: str
    summary: str
    data: dict[str, Any] = field(default_factory=dict)
    game: dict[str, Any] | None = None


def widget(make: Callable[P, Scene]) -> Callable[P, Any]:
    """Turn a function that describes a widget into one that returns it."""

    @wraps(make)
    def embedded(*args: P.args, **options: P.kwargs) -> Any:
        from .embedding import embed

        return embed(make(*args, **options))

    return embedded
