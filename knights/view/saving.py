"""Shows a widget that needs its kernel, with a copy for when the notebook is opened without it."""

import uuid
from typing import Any

import ipywidgets
from IPython.display import display

from .._support.messages import say
from .._support.notebooks import in_notebook
from .picture import escape

_VIEW = "application/vnd.jupyter.widget-view+json"


def show_live(widget: Any, copy: dict[str, Any]) -> None:
    """The live widget hides the copy. Without the live one, the copy hides JupyterLab's error."""
    if not in_notebook():
        display(copy, raw=True)
        return
    name = f"knights-{uuid.uuid4().hex}"
    live = ipywidgets.VBox([widget, ipywidgets.HTML(f"<style>#{name} {{ display: none }}</style>")])
    live.add_class(f"{name}-live")
    # Not `:not(:has(.live))`: Chromium can miss a widget that arrives in a hidden element.
    slot = f".jp-OutputArea-child:has(+ * #{name}) > .jp-OutputArea-output"
    dead = (
        f"{slot} {{ font-size: 0; margin: 0; padding: 0 }}"
        f"{slot} > * {{ font-size: var(--jp-ui-font-size1) }}"
        f"{slot} > :not(.{name}-live) {{ display: none }}"
    )
    note = escape(say("This is a saved copy. Run the cell to connect it to Python."))
    saved = f"<style>{dead}</style>{copy['text/html']}<p><small>{note}</small></p>"
    display({_VIEW: {"version_major": 2, "version_minor": 0, "model_id": live.model_id}}, raw=True)
    display(copy | {"text/html": f'<div id="{name}">{saved}</div>'}, raw=True)
