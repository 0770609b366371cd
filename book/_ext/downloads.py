"""A Sphinx extension that ships the package's wheel, and notebooks that say how to get it."""

import json
import re
from pathlib import Path
from typing import Any

import course
from knights._support.files import deliver
from knights._support.messages import current, later, say, speaking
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
    return f"[{link[1]}]({course.settings().address}{course.folder()}book/{path})"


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


def given_out(language: str) -> dict[str, bytes]:
    """Return the chapters of this course, and the files that they link to."""
    files = chapters(language)
    with speaking(language):
        for name in list(files):
            if name.endswith(".ipynb"):
                del files[name]
            elif name.endswith(".md"):
                files[name] = course.markdown(course.BOOK / name).encode()
        return files | {
            path.name: for_students(path, is_alone=False)
            for path in course.chapters()
        }


def ship(app: Sphinx, error: Exception | None) -> None:
    if error or app.builder.name != "html":
        return
    site = Path(app.outdir)
    files = {wheel_name(): wheel(given_out, own_exercises())}
    for page in app.env.found_docs:
        path = Path(app.env.doc2path(page))
        files[f"_sources/{page}{path.suffix}"] = (
            for_students(path, is_alone=True)
            if path.suffix == ".ipynb"
            else course.markdown(path).encode()
        )
    for name, content in chapters(current()).items():
        if name.startswith("programs/"):
            files[f"book/{name}"] = (
                content  # a downloaded chapter links here
            )
            if listed := app.env.dlfiles.get(f"book/{name}"):
                files[f"_downloads/{listed[1]}"] = content
    deliver(files, site, force=True)


def remove_left_out(app: Sphinx) -> None:
    """An earlier build may have written them."""
    for path in Path(app.outdir).glob("**/book/[0-9]*"):
        if course.settings().leaves_out(path.name):
            path.unlink()


def setup(app: Sphinx) -> dict[str, bool]:
    app.connect("builder-inited", remove_left_out)
    app.connect("build-finished", ship, priority=400)
    return {"parallel_read_safe": True}
