"""An experiment as plain data: a function that returns a picture, and its parameters' values."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Self

from .._support.messages import later, say
from .picture import Picture
from .scenes import Scene

# The book's own experiments have these controls.
LABELS = (
    later("size"),
    later("largest"),
    later("trials"),
    later("first direction"),
    later("tie break"),
)


def label(parameter: str) -> str:
    return say(parameter.replace("_", " "))


class Controls:
    """A range of `options` is shown as a slider, and a list as a menu."""

    def __init__(self, function: Callable[..., Picture], choices: Mapping[str, Any]) -> None:
        parameters = inspect.signature(function).parameters
        self.function = function
        self.options: dict[str, Sequence[Any]] = {}
        self.values: dict[str, Any] = {}
        for name, choice in choices.items():
            if name not in parameters or parameters[name].default is inspect.Parameter.empty:
                refusal = later("The function needs a parameter {name} with a default value.")
                raise TypeError(say(refusal, name=name))
            value = parameters[name].default
            if isinstance(choice, tuple):
                choice, value = (
                    range(choice[0], choice[1] + 1),
                    min(max(value, choice[0]), choice[1]),
                )
            if value not in choice:
                refusal = later("The default of {name}, {value!r}, must be one of its choices.")
                raise ValueError(say(refusal, name=name, value=value))
            self.options[name], self.values[name] = choice, value

    def set(self, positions: Mapping[str, int] | None) -> Self:
        """Choose values by their positions among the options."""
        for name, position in (positions or {}).items():
            if position in range(len(self.options.get(name, ()))):
                self.values[name] = self.options[name][position]
        return self

    def picture(self) -> Picture:
        return self.function(**self.values)

    def scene(self, picture: Picture) -> Scene:
        controls = [
            {"name": name, "label": label(name), "at": options.index(self.values[name])}
            | (
                {"low": options.start, "count": len(options)}
                if isinstance(options, range)
                else {"options": list(map(str, options))}
            )
            for name, options in self.options.items()
        ]
        return Scene(
            "experiment", repr(picture), {"controls": controls, "html": picture._repr_html_()}
        )

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        return self.scene(self.picture())._repr_mimebundle_()
