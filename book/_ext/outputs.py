"""A Sphinx extension that runs the notebooks on all cores, and only when it must.

It fills the cache from which MyST-NB takes outputs. There is one cache for each state of the
package, so a notebook runs again when its code or the package has changed.
"""

import ast
import asyncio
import hashlib
import math
import os
import shutil
import sys
import time
from pathlib import Path
from typing import Any

import course
import nbformat
from jupyter_cache import get_cache
from jupyter_cache.base import CacheBundleIn
from kernels import execute, new_kernel
from knights.browser.needs import Cell, needs_of
from knights.exercises.bank import MORE
from knights.view.scenes import MIME
from knights.view.scripts import placeholder
from nbformat import v4
from sphinx.application import Sphinx
from sphinx.errors import SphinxError
from sphinx.util import logging

ROOT = Path(__file__).resolve().parents[2]
LOG = logging.getLogger(__name__)
UNSEEN = {"remove-cell", "exercise"}  # tags


def package_digest(root: Path = ROOT) -> str:
    """Return a hash of all that an output depends on, apart from its notebook."""
    digest = hashlib.sha256(sys.version.encode())
    for name in "outputs.py", "kernels.py":
        digest.update(Path(__file__).with_name(name).read_bytes())
    for path in [
        root / "requirements.txt",
        *sorted((root / "knights").rglob("*")),
    ]:
        if path.is_file() and path.suffix != ".pyc":
            digest.update(path.relative_to(root).as_posix().encode())
            digest.update(path.read_bytes())
    if folder := os.environ.get(MORE):
        digest.update(
            b"".join(map(Path.read_bytes, sorted(Path(folder).glob("*.py"))))
        )
    return digest.hexdigest()[:16]


def choose_cache(app: Sphinx, config: Any) -> None:
    cache = Path(app.outdir).parent / ".outputs" / package_digest()
    for stale in set(cache.parent.glob("*")) - {cache}:
        shutil.rmtree(stale)
    config.nb_execution_cache_path = str(cache)


def to_be_seen(notebook: Any) -> Any:
    """Return a notebook's cells whose output a page shows, and those that they need.

    The others check claims or call `check`, and nbval runs them. Here only their imports stay.
    """
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]
    needs = needs_of([Cell(cell.id, cell.source) for cell in code])
    wanted: set[str] = set()
    kept = []
    for cell in reversed(code):
        if cell.id in wanted or UNSEEN.isdisjoint(
            cell.metadata.get("tags", ())
        ):
            wanted.update(needs[cell.id].reads.values())
            kept.append(cell)
        else:
            imports = (
                ast.unparse(statement)
                for statement in ast.parse(cell.source).body
                if isinstance(statement, ast.Import | ast.ImportFrom)
            )
            kept.append(v4.new_code_cell("\n".join(imports)))
    return nbformat.NotebookNode(notebook, cells=kept[::-1])


def for_a_page(notebook: Any) -> None:
    """A page has one script for all its widgets, so an output keeps only its placeholder."""
    for cell in notebook.cells:
        for output in cell.get("outputs", ()):
            if MIME in output.get("data", ()):
                output.data["text/html"] = placeholder(output.data)
                del output.data[MIME]


async def work(waiting: dict[Path, Any], timeout: int) -> dict[Path, str]:
    """Run waiting notebooks in place, until none is left. Return what went wrong."""
    failures = {}
    while waiting:
        async with new_kernel() as kernel:
            while waiting:
                path, started = next(iter(waiting)), time.monotonic()
                notebook = waiting.pop(path)
                try:
                    await execute(
                        kernel, to_be_seen(notebook), path.parent, timeout
                    )
                except Exception as error:
                    failures[path] = f"{path.name}: {error}"
                    break  # the kernel may be dead, or still busy
                for_a_page(notebook)
                seconds = time.monotonic() - started
                LOG.info(f"Ran {path.name} in {seconds:.0f} s")
    return failures


async def run_all(
    notebooks: dict[Path, Any], timeout: int
) -> dict[Path, str]:
    """The editions are built side by side, so each takes its share of the cores."""
    share = math.ceil((os.cpu_count() or 1) / len(course.editions()))
    waiting = dict(notebooks)
    found = await asyncio.gather(
        *(work(waiting, timeout) for _ in range(share))
    )
    return {path: text for each in found for path, text in each.items()}


def fill_cache(app: Sphinx, env: Any, pages: list[str]) -> None:
    cache = get_cache(app.config.nb_execution_cache_path)
    missing = {}
    for path in (Path(env.doc2path(page)) for page in pages):
        if path.suffix == ".ipynb":
            notebook = nbformat.reads(course.text_of(path), 4)
            try:
                cache.match_cache_notebook(notebook)
            except KeyError:
                missing[path] = notebook
    timeout = app.config.nb_execution_timeout
    failures = asyncio.run(run_all(missing, timeout))
    for path, notebook in missing.items():
        if path not in failures:
            bundle = CacheBundleIn(notebook, str(path))
            cache.cache_notebook_bundle(bundle, False, overwrite=True)
    if failures:
        raise SphinxError("\n\n".join(failures.values()))


def setup(app: Sphinx) -> dict[str, bool]:
    app.connect("config-inited", choose_cache)
    app.connect("env-before-read-docs", fill_cache)
    return {"parallel_read_safe": True}
