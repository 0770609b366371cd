"""A Sphinx extension that makes an edition speak its language, and links it to the others.

A section has the same anchor in every edition: the one that its English heading gives.
"""

from pathlib import Path
from typing import Any

import course
from docutils import nodes
from knights._support.messages import (
    ENGLISH,
    current,
    later,
    locale_name,
    say,
    speaking,
)
from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode
from myst_parser.mdit_to_docutils.base import default_slugify
from sphinx.application import Sphinx
from sphinx.transforms import SphinxTransform

OWN_NAME = later("English")  # each language's name for itself
UNREVIEWED = later(
    "This edition is model-translated. No native teacher has reviewed it."
)


def configure(app: Sphinx, config: Any) -> None:
    config.author = say(config.author)
    config.nb_code_prompt_show = say("Show the code")
    config.nb_code_prompt_hide = say("Hide the code")
    options = config.html_theme_options
    options["search_bar_text"] = say("Search the book")
    notes = [options["extra_footer"], UNREVIEWED * (current() != ENGLISH)]
    options["extra_footer"] = "<br>".join(map(say, filter(None, notes)))


def link(
    app: Sphinx, page: str, template: str, context: dict[str, Any], tree: Any
) -> None:
    top = "../" * (page.count("/") + (current() != ENGLISH))
    context["twins"] = twins = list[tuple[str, str, str]]()
    for language in course.editions():
        if language != current() and app.builder.name == "html":
            with speaking(language):
                address = f"{top}{course.folder()}{page}.html"
                twins.append((address, locale_name(), say(OWN_NAME)))


def drop_english_label(
    app: Sphinx, page: str, template: str, context: dict[str, Any], tree: Any
) -> None:
    """MyST-NB puts it over the words of a fold, in every language."""
    if "body" in context:
        label = ' aria-label="Toggle hidden content"'
        context["body"] = context["body"].replace(label, "")


def english_headings(path: Path) -> list[str]:
    with speaking(ENGLISH):
        tree = SyntaxTreeNode(MarkdownIt().parse(course.markdown(path)))
    return [
        "".join(part.content for part in node.walk() if not part.children)
        for node in tree.children
        if node.type == "heading"
    ]


class EnglishAnchors(SphinxTransform):
    default_priority = 1

    def apply(self, **options: Any) -> None:
        if current() == ENGLISH:
            return
        document, page = self.document, self.env.docname
        sections = list(document.findall(nodes.section))
        titles = english_headings(Path(self.env.doc2path(page)))
        if len(sections) != len(titles):
            return
        slugs = vars(document)["myst_slugs"]
        slugs.clear()
        document.id_counter.clear()
        for section in sections:
            del document.ids[section["ids"].pop()]
        for section, title in zip(sections, titles, strict=True):
            for name in section["names"] + section["dupnames"]:
                document.nameids.pop(name, None)
                document.nametypes.pop(name, None)
            section["names"] = [nodes.fully_normalize_name(title)]
            document.note_implicit_target(section, section)
            place = section.line, section["ids"][0], section[0].astext()
            slugs.setdefault(default_slugify(title), place)


def setup(app: Sphinx) -> dict[str, bool]:
    app.connect("config-inited", configure, priority=300)
    app.connect("html-page-context", link)
    app.connect("html-page-context", drop_english_label)
    app.add_transform(EnglishAnchors)
    return {"parallel_read_safe": True}
