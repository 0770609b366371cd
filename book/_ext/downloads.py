"""A Sphinx extension that ships the package's wheel, and notebooks that say how to get it."""

import json
import re
from pathlib import Path
from typing import Any

import course
from knights._support.messages import later, say
from knights._support.wheels import PACKAGE, chapters, wheel, wheel_name
from sphinx.application import Sphinx

_FROM_THE_SITE = later(
    "Run this in a new cell, and then run this cell again:"
)
_FROM_A_FILE = later(
    'Download {wheel} from the page "Run the notebooks" of the course\'s site, and put it beside '
    "this notebook. Run this in a new cell, and then run this cell again:"
)


def first_cell() -> dict[str, Any]:
    address, name = course.settings().address, wheel_name()
    missing = say("This notebook needs the course's package, knights.")
    advice = say(_FROM_THE_SITE if address else _FROM_A_FILE, wheel=name)
    lines = [
        missing,
        advice,
        f"%pip install {address}{name} anywidget matplotlib",
    ]
    told = "".join(
        f"        {json.dumps(line + chr(10), ensure_ascii=False)}\n"
        for line in lines
    )
    source = (
        f"# {say('Run this first.')}\nimport importlib.util\n\nimportlib.invalidate_caches()\n"
        f'if not importlib.util.find_spec("knights"):\n    raise ImportError(\n{told}    )'
    )
    empty: dict[str, Any] = {
        "metadata": {},
        "outputs": [],
        "execution_count": None,
    }
    return {
        "cell_type": "code",
        "id": "is-installed",
        "source": source,
        **empty,
    }


def _on_the_site(link: re.Match[str]) -> str:
    is_page = link[3] in ("ipynb", "md")
    path = (
        f"{link[2]}.html{link[4] or ''}"
        if is_page
        else f"{link[2]}.{link[3]}"
    )
    return f"[{link[1]}]({course.settings().address}book/{path})"


def for_students(path: Path, is_alone: bool) -> bytes:
    """Return a notebook to give out. One that comes alone may lack the package, and its fellows."""
    settings, notebook = course.settings(), course.notebook(path)
    for cell in notebook["cells"]:
        if not settings.solutions:
            source = course.SOLUTION.sub("", cell["source"])
            cell["source"] = re.sub(
                r'(?m)^(hints\("\w+")\)', r"\1, solution=False)", source
            )
        if is_alone and settings.address and cell["cell_type"] == "markdown":
            cell["source"] = course.LINK.sub(_on_the_site, cell["source"])
    notebook["cells"][:0] = [first_cell()] * is_alone
    return json.dumps(notebook, indent=1, ensure_ascii=False).encode()


def own_exercises() -> dict[str, bytes]:
    """Return the teacher's exercises, by their paths within the package."""
    folder = course.settings().exercises
    paths = (
        sorted((course.BOOK.parent / folder).glob("*.py")) if folder else []
    )
    return {
        f"{PACKAGE.name}/exercises/bank/{p.name}": p.read_bytes()
        for p in paths
        if p.stem != "__init__"
    }


def ship(app: Sphinx, error: Exception | None) -> None:
    if error or app.builder.name != "html":
        return
    site = Path(app.outdir)
    for page in app.env.found_docs:
        if (path := Path(app.env.doc2path(page))).suffix == ".ipynb":
            (site / "_sources" / f"{page}.ipynb").write_bytes(
                for_students(path, is_alone=True)
            )
    book = {
        name: data
        for name, data in chapters().items()
        if not name.endswith(".ipynb")
    }
    for name, content in book.items():
        if name.endswith(".md"):
            book[name] = course.prose(
                content.decode(), Path(name).stem
            ).encode()
        else:  # a program, to which a downloaded chapter may link
            (site / "book" / name).parent.mkdir(parents=True, exist_ok=True)
            (site / "book" / name).write_bytes(content)
    book |= {
        path.name: for_students(path, is_alone=False)
        for path in course.chapters()
    }
    (site / wheel_name()).write_bytes(wheel(book, own_exercises()))


def remove_left_out(app: Sphinx) -> None:
    """An earlier build may have written them."""
    for path in Path(app.outdir).glob("**/book/[0-9]*"):
        if course.settings().leaves_out(path.name):
            path.unlink()


def setup(app: Sphinx) -> dict[str, bool]:
    app.connect("builder-inited", remove_left_out)
    app.connect("build-finished", ship, priority=400)
    return {"parallel_read_safe": True}
