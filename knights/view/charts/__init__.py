"""A chart is data. matplotlib draws it where that is installed, and otherwise it becomes SVG."""

from importlib.util import find_spec

from ..picture import Picture
from .shapes import Chart


def drawn(chart: Chart, description: str, caption: str = "") -> Picture:
    if find_spec("matplotlib"):
        from .with_matplotlib import picture
    else:
        from .as_svg import picture
    return picture(chart, description, caption)
