"""A Sphinx extension that helps readers find things: by search, and by a link to a term."""

import re
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.search.en import SearchEnglish

# Both sides write a size as one word, "8x8". Sphinx would split 8×8, and then drop both numbers.
SIZE = r"(\d)\s*[×xX*]\s*(?=\d)"


class WithSizes(SearchEnglish):
    js_splitter_code = rf"""
        var splitQuery = (query) => query.normalize("NFKC").replace(/{SIZE}/g, "$1x")
            .split(/[^\p{{Letter}}\p{{Number}}_]+/u).filter(Boolean);
    """

    def split(self, input: str) -> list[str]:
        return super().split(re.sub(SIZE, r"\1x", input))


def anchor_terms(app: Sphinx, tree: nodes.document, page: str) -> None:
    if page == "book/glossary":
        for term in tree.findall(nodes.term):
            english = term.astext().partition("·")[0]
            term["ids"].append(f"term-{nodes.make_id(english)}")


def setup(app: Sphinx) -> dict[str, Any]:
    app.add_search_language(WithSizes)
    app.connect("doctree-resolved", anchor_terms)
    return {"parallel_read_safe": True}
