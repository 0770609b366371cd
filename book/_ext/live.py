"""A Sphinx extension that marks up what is live in a page: cells, predictions and forms."""

import re
from itertools import takewhile
from pathlib import Path
from typing import Any

import course
from docutils import nodes
from jinja2 import Environment, FileSystemLoader
from knights._support.messages import say
from knights.exercises.bank import find
from sphinx.application import Sphinx

BOOK = Path(__file__).resolve().parent.parent
CHECK = re.compile(r'\n*^check\(\s*"(\w+)".*', re.MULTILINE | re.DOTALL)
PLACEHOLDER = re.compile(r'<div data-live="(\w+)"></div>')

PARTS: Any = (
    Environment(loader=FileSystemLoader(BOOK / "_live"), autoescape=True)
    .get_template("parts.html", globals={"say": say})
    .module
)


def starter(source: str) -> tuple[str, str]:
    """Return an exercise cell's name, and its code without the call of `check`."""
    call = CHECK.search(source)
    if not call:
        raise ValueError(
            f"An exercise cell must end with check(...):\n{source}"
        )
    code = source[: call.start()].replace("from knights import check\n", "")
    return call[1], code.replace(", check\n", "\n").strip() + "\n"


def chapters() -> list[dict[str, Any]]:
    found = []
    for path in course.chapters():
        headings, exercises = [], []
        for cell in course.notebook(path)["cells"]:
            source = "".join(cell["source"])
            if cell["cell_type"] == "markdown":
                headings += re.findall(r"(?m)^#+ (.*)", source)
            elif "exercise" in cell["metadata"].get("tags", []):
                exercises.append((starter(source)[0], headings[-1]))
        page = f"{path.stem}.html"
        found.append(
            {"title": headings[0], "page": page, "exercises": exercises}
        )
    return found


def raw(markup: object) -> nodes.raw:
    return nodes.raw("", str(markup), format="html")


def wrap(
    first: nodes.Element, last: nodes.Node, before: object, after: str
) -> None:
    """Put some markup round a run of nodes that have the same parent."""
    parent = first.parent
    parent.insert(parent.index(first), raw(before))
    parent.insert(parent.index(last) + 1, raw(after))


def show_starters(app: Sphinx, tree: nodes.document) -> None:
    for node in list(tree.findall(nodes.container)):
        if "tag_exercise" in node["classes"]:
            listing = next(node.findall(nodes.literal_block))
            _, code = starter(listing.astext())
            listing.rawsource, listing[:] = code, [nodes.Text(code)]
            del node[1:]  # the output says only that it is not attempted yet


def make_live(node: nodes.Element, cell: dict[str, Any]) -> None:
    tags = cell["metadata"].get("tags", [])
    attributes = f'data-cell="{cell["id"]}"' + " data-scratch" * (
        "scratch" in tags
    )
    if "exercise" in tags:
        name, _ = starter(cell["source"])
        attributes = f'id="editor-{name}" data-exercise="{name}"'
        attributes += " data-watch" * bool(find(name).watched)
    wrap(node, node, f'<div class="knights-live" {attributes}>', "</div>")


def is_exercise(node: nodes.Node) -> bool:
    return isinstance(node, nodes.section) and node["ids"][0].startswith(
        "exercise-"
    )


def fold_answer(node: nodes.Element, cell: dict[str, Any]) -> None:
    """Fold the rest of a prediction's section, up to its exercises. A tag folds the next too."""
    section, name = node.parent, cell["id"]
    wrap(node, node, f'<div id="prediction-{name}">', "</div>")
    after = section[section.index(node) + 2 :]
    if rest := list(takewhile(lambda part: not is_exercise(part), after)):
        wrap(rest[0], rest[-1], PARTS.secret(name, True), "</details>")
    if "folds-next-section" in cell["metadata"].get("tags", []):
        following = section.next_node(
            nodes.section, descend=False, siblings=True
        )
        wrap(following, following, PARTS.secret(name, False), "</details>")


def mark_cells(app: Sphinx, tree: nodes.document, page: str) -> None:
    path = Path(app.env.doc2path(page))
    if app.builder.name != "html" or path.suffix != ".ipynb":
        return
    cells = course.notebook(path)["cells"]
    for node in list(tree.findall(nodes.container)):
        if node.get("nb_element") != "cell_code":
            continue
        cell = cells[node["cell_index"]]
        tags = cell["metadata"].get("tags", [])
        if "needs-numpy" in tags:
            node.insert(1, raw(PARTS.needs_numpy()))
        elif "remove-input" not in tags:
            make_live(node, cell)
        elif 'data-scene="predict"' in node.astext():
            fold_answer(node, cell)


def add_forms(
    app: Sphinx, page: str, template: str, context: dict[str, Any], tree: Any
) -> None:
    if app.builder.name != "html" or "body" not in context:
        return

    def form(match: re.Match[str]) -> str:
        if match[1] == "progress":
            return str(PARTS.progress(chapters()))
        return str(getattr(PARTS, match[1])())

    context["body"] = PLACEHOLDER.sub(form, context["body"])


def setup(app: Sphinx) -> dict[str, bool]:
    app.connect("doctree-read", show_starters)
    app.connect("doctree-resolved", mark_cells)
    app.connect("html-page-context", add_forms)
    return {"parallel_read_safe": True}
