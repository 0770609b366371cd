"""The adapter for anywidget. A widget has two homes: JupyterLab, and a static page with no kernel.

The mime bundle carries the anywidget view, and also `text/html` that holds the same module,
its state and a stand-in for the model. JupyterLab prefers the first, and the book the second.
"""

import uuid
from html import escape
from typing import Any

import anywidget
import traitlets

from .._support.messages import say, sentences
from ..board import Board
from ..tour import Tour
from .scenes import Scene
from .scripts import WEB, as_script, join_scripts, stylesheet


class Widget(anywidget.AnyWidget):
    """Runs `web/<script>.js`, which reads `data` from its model."""

    data = traitlets.Dict().tag(sync=True)
    _state: tuple[str, ...] = ("data",)

    def __init__(self, script: str, summary: str, **state: Any) -> None:
        self._script, self._summary = script, summary
        self._esm = join_scripts(WEB, script) + "\nexport default { render };\n"
        self._css = stylesheet()
        super().__init__(**state)

    def __repr__(self) -> str:
        return self._summary

    def _static_html(self) -> str:
        mount = f"knights-{uuid.uuid4().hex}"
        state = {name: getattr(self, name) for name in self._state}
        embedded, needs = (
            as_script(state),
            say("(This needs JavaScript. In a notebook, run the cell.)"),
        )
        return (
            f'<style>{stylesheet()}</style><div id="{mount}">'
            f"<p>{escape(sentences([self._summary, needs]))}</p></div>"
            f'<script type="module">{join_scripts(WEB, self._script, "page")}\n'
            f'render({{model: standIn({embedded}), el: document.getElementById("{mount}")}});'
            "</script>"
        )

    def _repr_mimebundle_(self, **options: Any) -> Any:
        bundle, metadata = super()._repr_mimebundle_(**options) or ({}, {})
        return {**bundle, "text/html": self._static_html(), "text/plain": self._summary}, metadata


class Game(Widget):
    """A board to play on."""

    game = traitlets.Dict().tag(sync=True)
    _state = ("data", "game")

    @property
    def tour(self) -> Tour:
        """The path that has been played so far."""
        return Tour(Board(**self.game["board"]), self.game["path"])


def embed(scene: Scene) -> Widget:
    if scene.game is None:
        return Widget(scene.kind, scene.summary, data=scene.data)
    return Game(scene.kind, scene.summary, data=scene.data, game=scene.game)
