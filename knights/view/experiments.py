"""Stock ipywidgets controls for an experiment, with a plot in their place on a static page."""

import inspect
from collections.abc import Callable
from html import escape
from typing import Any

import ipywidgets

from .._support.messages import later, say
from .picture import Picture


class Experiment(ipywidgets.VBox):  # type: ignore[misc]
    """Controls above a picture, which is drawn again whenever one of them changes."""

    def __init__(self, function: Callable[..., Picture], choices: dict[str, Any]) -> None:
        parameters = inspect.signature(function).parameters
        self.controls = {}
        for name, choice in choices.items():
            if name not in parameters or parameters[name].default is inspect.Parameter.empty:
                refusal = later("The function needs a parameter {name} with a default value.")
                raise TypeError(say(refusal, name=name))
            self.controls[name] = _control(name, choice, parameters[name].default)
            self.controls[name].observe(self._rerun, "value")
        self._function = function
        self._picture = self._run()
        self._output = ipywidgets.HTML(self._picture._repr_html_())
        super().__init__([*self.controls.values(), self._output])

    def _run(self) -> Picture:
        return self._function(**{name: control.value for name, control in self.controls.items()})

    def _rerun(self, change: object) -> None:
        self._output.value = f'<div style="opacity:.4">{self._picture._repr_html_()}</div>'
        try:
            self._picture = self._run()
        except BaseException as error:  # JupyterLab would show this only in its log
            self._output.value = f"<pre>{escape(f'{type(error).__name__}: {error}')}</pre>"
            raise
        self._output.value = self._picture._repr_html_()

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        settings = ", ".join(f"{c.description} = {c.value}" for c in self.controls.values())
        note = later("Shown for {settings}. In the notebook, controls let you change these.")
        words = escape(say(note, settings=settings))
        still = f'{self._picture._repr_html_()}<p style="font-size:.9em">{words}</p>'
        live = super()._repr_mimebundle_(**options)
        return {**live, "text/html": still, "text/plain": repr(self._picture)}


def _control(name: str, choice: Any, value: Any) -> Any:
    common = {
        "description": name.replace("_", " "),
        "value": value,
        "style": {"description_width": "7em"},
    }
    if isinstance(choice, tuple):
        return ipywidgets.IntSlider(min=choice[0], max=choice[1], continuous_update=False, **common)
    return ipywidgets.Dropdown(options=choice, **common)
