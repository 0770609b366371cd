"""A Sphinx extension that makes the book follow `course.toml`."""

import hashlib
import importlib
import inspect
import json
import os
import re
from html import escape
from pathlib import Path
from typing import Any

import course
import nbformat
import yaml
from docutils import nodes
from knights._support.files import write_whole
from knights._support.messages import ENGLISH, say, speaking
from knights.exercises import bank
from knights.exercises.exercise import Exercise
from nbformat import v4
from sphinx.application import Sphinx
from sphinx.errors import ConfigError

ROOT = course.BOOK.parent


def exercise_cells(path: Path) -> list[Any]:
    """Return the statement, the starter and the hints of the exercise in a teacher's file."""
    module = importlib.import_module(f"{bank.__name__}.{path.stem}")
    exercise = getattr(module, "EXERCISE", None)
    if not path.samefile(module.__file__ or ""):
        raise ConfigError(
            f"{path}: the book has an exercise of this name. Choose another."
        )
    if not (isinstance(exercise, Exercise) and module.__doc__):
        raise ConfigError(
            f"{path} needs a docstring with its statement, and an EXERCISE."
        )
    try:
        _ = exercise.answers
    except Exception as error:
        advice = (
            "The solution is run by itself, so put any helper inside it."
        )
        raise ConfigError(
            f"{path}: its solution raised {error!r}. {advice}"
        ) from None
    name, statement = exercise.name, inspect.cleandoc(module.__doc__)
    imports = re.findall(r"(?m)^(?:from|import) .*\n", exercise.solution)
    parameters = inspect.signature(exercise.program({}))
    starter = (
        f"{''.join(imports)}from knights import check\n\n\ndef {name}{parameters}:\n"
        f'    # Your code goes here.\n    ...\n\n\ncheck("{name}", {name})'
    )
    hints = f'from knights.exercises import hints\n\nhints("{name}")'
    hidden = {"tags": ["remove-input"], "jupyter": {"source_hidden": True}}
    return [
        v4.new_markdown_cell(f"## {statement}"),
        v4.new_code_cell(starter, metadata={"tags": ["exercise"]}),
        v4.new_code_cell(hints, metadata=hidden),
    ]


def write_own_exercises(folder: Path) -> None:
    os.environ[bank.MORE] = str(folder)  # for the kernels
    bank.__path__.append(str(folder))
    cells = [v4.new_markdown_cell("# More exercises")]
    cells += (
        cell
        for path in sorted(folder.glob("[!_]*.py"))
        for cell in exercise_cells(path)
    )
    for cell in cells:
        cell.id = hashlib.sha256(cell.source.encode()).hexdigest()[:8]
    metadata = course.notebook(course.BOOK / "index.ipynb")["metadata"]
    page = v4.new_notebook(
        cells=cells, metadata=nbformat.from_dict(metadata)
    )
    # Another edition may be reading it.
    write_whole(course.chapters()[-1], nbformat.writes(page).encode())


def configure(app: Sphinx, config: Any) -> None:
    settings = course.settings()
    config.html_title = config.project = settings.name or say(
        config.html_title
    )
    config.html_theme_options["logo"] = {"text": escape(config.html_title)}
    config.html_baseurl = (
        settings.address and settings.address + course.folder()
    )
    toc = yaml.safe_load((ROOT / "_toc.yml").read_text(encoding="utf-8"))
    for part in toc["parts"]:
        part["caption"] = say(part["caption"])
        part["chapters"] = [
            c for c in part["chapters"] if not settings.leaves_out(c["file"])
        ]
    toc["parts"] = [part for part in toc["parts"] if part["chapters"]]
    if settings.exercises:
        with speaking(ENGLISH):  # like every source
            write_own_exercises(ROOT / settings.exercises)
        page = {"file": f"book/{course.OWN_EXERCISES}"}
        toc["parts"].insert(
            -2, {"caption": say("For this course"), "chapters": [page]}
        )
    path = Path(app.outdir).parent / ".toc.yml"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(yaml.safe_dump(toc), encoding="utf-8")
    config.external_toc_path = path.as_posix()


def adapt(app: Sphinx, page: str, source: list[str]) -> None:
    path = Path(app.env.doc2path(page))
    if path.suffix == ".ipynb":
        source[0] = json.dumps(course.notebook(path))
    else:
        source[0] = course.markdown(path)


def hide_solutions(app: Sphinx, tree: nodes.document, page: str) -> None:
    """The single page, from which the teachers' PDF is made, keeps them."""
    if course.settings().solutions or app.builder.name != "html":
        return
    for opening in list(tree.findall(nodes.raw)):
        if 'class="knights-solution"' in opening.astext():
            parent, at = opening.parent, opening.parent.index(opening)
            end = next(
                n
                for n in range(at, len(parent))
                if "</details>" in parent[n].astext()
            )
            del parent[at : end + 1]


def setup(app: Sphinx) -> dict[str, bool]:
    app.connect("config-inited", configure, priority=400)
    app.connect("source-read", adapt)
    app.connect("doctree-resolved", hide_solutions)
    return {"parallel_read_safe": True}
