"""Pictures that a notebook can show, alone or in a row."""

import base64
import html
import re
from dataclasses import dataclass

from .._support.notebooks import in_notebook

_SVG = re.compile(r'<svg [^>]*aria-label="([^"]*)"')
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def escape(text: str) -> str:
    """Return text that is safe in HTML and SVG. A character that SVG forbids becomes U+FFFD."""
    return _NOT_IN_XML.sub("\ufffd", html.escape(text))


@dataclass(frozen=True, repr=False)
class Picture:
    """Some HTML to show, and a description of it in words."""

    html: str
    description: str

    def _repr_html_(self) -> str:
        return self.html

    def __repr__(self) -> str:
        return self.description


@dataclass(frozen=True, repr=False)
class Drawing(Picture):
    """A picture of a board. Its `svg` can be saved as a file."""

    svg: str


def figure(image: str, caption: str, width: float) -> str:
    """Wrap an image's HTML, and put a caption below it if there is one."""
    if in_notebook() and (svg := _SVG.match(image)):  # one that is not trusted drops an <svg>
        source = base64.b64encode(image.encode()).decode()
        address = f"data:image/svg+xml;base64,{source}"
        image = f'<img src="{address}" alt="{svg[1]}" style="max-width:100%">'
    lines = escape(caption).replace("\n", "<br>")
    text = f'<figcaption style="font-size:.9em;margin:.3em 0 0">{lines}</figcaption>'
    return (
        f'<figure class="knights-figure" style="margin:.4em 0;width:{width:.0f}px;max-width:100%;'
        f'text-align:center">{image}{text if caption else ""}</figure>'
    )


def side_by_side(*pictures: Picture) -> Picture:
    """Put pictures in a row, which wraps on a narrow screen."""
    inner = "".join(picture._repr_html_() for picture in pictures)
    return Picture(
        f'<div class="knights-row" style="display:flex;flex-wrap:wrap;gap:0 .8em">{inner}</div>',
        "\n".join(map(repr, pictures)),
    )
