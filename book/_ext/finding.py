"""A Sphinx extension that helps readers find things: by search, and by a link to a term."""

import re
from typing import Any

import course
from docutils import nodes
from sphinx.application import Sphinx
from sphinx.search.en import SearchEnglish

# Both sides write a size as one word, "8x8". Sphinx would split 8×8, and then drop both numbers.
SIZE = r"(\d)\s*[×xX*]\s*(?=\d)"
# Chinese has no spaces. Both sides take each pair of neighbouring characters as a word.
HAN = r"[\u4e00-\u9fff]"


class Words(SearchEnglish):
    js_splitter_code = rf"""
        var splitQuery = (query) => query.normalize("NFKC").replace(/{SIZE}/g, "$1x")
            .replace(/{HAN}+/g, (run) => ` ${{run.replace(/(?<=.)(.)(?=.)/g, "$1 $1")}} `)
            .split(/[^\p{{Letter}}\p{{Number}}_]+/u).filter(Boolean);
    """

    def split(self, input: str) -> list[str]:
        pairs = re.findall(f"(?=({HAN}{HAN}))", input)
        spaced = re.sub(HAN, r" \g<0> ", re.sub(SIZE, r"\1x", input))
        return super().split(spaced) + pairs


def anchor_terms(app: Sphinx, tree: nodes.document, page: str) -> None:
    if page == "book/glossary":
        for term in tree.findall(nodes.term):
            english = term.astext().split("·")[bool(course.folder())]
            term["ids"].append(f"term-{nodes.make_id(english)}")


def setup(app: Sphinx) -> dict[str, Any]:
    app.add_search_language(Words)
    app.connect("doctree-resolved", anchor_terms)
    return {"parallel_read_safe": True}
