"""Stock ipywidgets controls for an experiment in a notebook."""

from collections.abc import Sequence
from html import escape
from typing import Any

import ipywidgets

from .._support.messages import later, say
from .controls import Controls, label
from .picture import Picture
from .saving import show_live


class Experiment(ipywidgets.VBox):  # type: ignore[misc]
    """Controls above a picture, which is drawn again whenever one of them changes."""

    def __init__(self, plain: Controls) -> None:
        self._plain = plain
        self.controls = {
            name: _control(name, options, plain.values[name])
            for name, options in plain.options.items()
        }
        for control in self.controls.values():
            control.observe(self._rerun, "value")
        self._picture = self._run()
        self._output = ipywidgets.HTML(self._picture._repr_html_())
        super().__init__([*self.controls.values(), self._output])

    def _run(self) -> Picture:
        self._plain.values = {name: control.value for name, control in self.controls.items()}
        return self._plain.picture()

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
        note = later("Shown for {settings}. Run the cell to change these.")
        words = escape(say(note, settings=settings))
        still = f'{self._picture._repr_html_()}<p style="font-size:.9em">{words}</p>'
        return {**self._plain.scene(self._picture)._repr_mimebundle_(), "text/html": still}

    def _ipython_display_(self) -> None:
        show_live(self, self._repr_mimebundle_())


def _control(name: str, choice: Sequence[Any], value: Any) -> Any:
    common = {
        "description": label(name),
        "value": value,
        "style": {"description_width": "7em"},
    }
    if isinstance(choice, range):
        return ipywidgets.IntSlider(
            min=choice[0], max=choice[-1], continuous_update=False, **common
        )
    return ipywidgets.Dropdown(options=choice, **common)
