"""Chinese in matplotlib's plots: with a font of this computer's, or else with the browser's."""

import io
import warnings

import matplotlib
from matplotlib.axes import Axes
from matplotlib.font_manager import fontManager
from matplotlib.text import Text

from ..._support.widths import columns

# The usual fonts with Chinese on Linux, Windows and macOS. matplotlib's own has none.
_CHINESE = (
    "Noto Sans CJK SC",
    "Noto Sans CJK JP",
    "Source Han Sans SC",
    "WenQuanYi Micro Hei",
    "Microsoft YaHei",
    "SimHei",
    "PingFang SC",
    "Hiragino Sans GB",
    "Arial Unicode MS",
    "Droid Sans Fallback",
)


def give_fonts(axes: Axes) -> bool:
    """Return whether matplotlib can now draw all the text."""
    wide = [t for t in axes.figure.findobj(Text) if columns(t.get_text()) > len(t.get_text())]
    installed = set(fontManager.get_font_names())
    fonts = [name for name in _CHINESE if name in installed][:1]
    for text in wide:
        text.set_fontfamily([*text.get_fontfamily(), *fonts])
    return bool(fonts or not wide)


def svg_with_text(axes: Axes) -> bytes:
    canvas, svg = axes.get_figure(root=True), io.BytesIO()
    assert canvas is not None
    with matplotlib.rc_context({"svg.fonttype": "none"}), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph")
        canvas.savefig(svg, format="svg", facecolor=canvas.get_facecolor(), metadata={"Date": None})
    return svg.getvalue()
