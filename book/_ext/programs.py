"""A Sphinx extension that shows the programs to which a paragraph links, one in each tab."""

from pathlib import Path

import course
from docutils import nodes
from sphinx.addnodes import download_reference
from sphinx.application import Sphinx
from sphinx_design.shared import create_component

BOOK = Path(__file__).resolve().parent.parent
LANGUAGES = {".py": "python", ".c": "c", ".java": "java"}


def tab(name: str, path: Path) -> nodes.container:
    source = course.text_of(path)
    listing = nodes.literal_block(
        source, source, language=LANGUAGES[path.suffix]
    )
    label = nodes.rubric(
        name, name, classes=["sd-tab-label"], sync_group="code", sync_id=name
    )
    content = create_component(
        "tab-content", ["sd-tab-content"], children=[listing]
    )
    return create_component(
        "tab-item", ["sd-tab-item"], children=[label, content]
    )


def add_tabs(app: Sphinx, tree: nodes.document) -> None:
    for paragraph in list(tree.findall(nodes.paragraph)):
        tabs = [
            tab(link.astext(), BOOK / link["reftarget"])
            for link in paragraph.findall(download_reference)
            if link["reftarget"].startswith("programs/")
        ]
        if tabs:
            place = paragraph.parent.index(paragraph) + 1
            paragraph.parent.insert(
                place,
                create_component("tab-set", ["sd-tab-set"], children=tabs),
            )


def setup(app: Sphinx) -> dict[str, bool]:
    app.connect("doctree-read", add_tabs)
    return {"parallel_read_safe": True}
