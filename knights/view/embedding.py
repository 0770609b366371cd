"""The adapter for anywidget.

A saved notebook does not keep a kernel's widgets. So a widget is shown as HTML that stands alone,
with the scene as data beside it for the book's pages. Only a game needs the kernel.
"""

from typing import Any

import anywidget
import traitlets

from ..tour import Tour
from .saving import show_live
from .scenes import Scene
from .scripts import WEB, join_scripts, page_script, placeholder, stylesheet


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

    def _scene(self) -> Scene:
        return Scene(self._script, self._summary, **{n: getattr(self, n) for n in self._state})

    def _repr_mimebundle_(self, **options: Any) -> Any:
        plain = self._scene()._repr_mimebundle_()
        alone = f"<style>{stylesheet()}</style><script>{page_script(self._script)}</script>"
        return {**plain, "text/html": placeholder(plain) + alone}


class Game(Widget):
    """A board to play on."""

    game = traitlets.Dict().tag(sync=True)
    _state = ("data", "game")

    @property
    def tour(self) -> Tour:
        """The path that has been played so far."""
        return self._scene().tour

    def _ipython_display_(self) -> None:
        show_live(self, self._repr_mimebundle_())


def embed(scene: Scene) -> Widget:
    if scene.game is None:
        return Widget(scene.kind, scene.summary, data=scene.data)
    return Game(scene.kind, scene.summary, data=scene.data, game=scene.game)
