"""A Sphinx extension that runs the notebooks on all cores, and only when it must.

It fills the cache from which MyST-NB takes outputs. There is one cache for each state of the
package, so a notebook runs again when its code or the package has changed.
"""

import ast
import hashlib
import os
import shutil
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import course
import nbformat
from jupyter_cache import get_cache
from jupyter_cache.base import CacheBundleIn
from jupyter_client.manager import AsyncKernelManager
from knights._support.notebooks import FOR_A_PAGE
from knights.browser.needs import Cell, needs_of
from knights.exercises.bank import MORE
from knights.view.scenes import MIME
from knights.view.scripts import placeholder
from nbclient import NotebookClient
from nbformat import v4
from sphinx.application import Sphinx
from sphinx.errors import SphinxError
from sphinx.util import logging

ROOT = Path(__file__).resolve().parents[2]
UNSEEN = {"remove-cell", "exercise"}  # tags


def package_digest(root: Path = ROOT) -> str:
    """Return a hash of all that an output depends on, apart from its notebook."""
    digest = hashlib.sha256(
        sys.version.encode() + Path(__file__).read_bytes()
    )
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


@contextmanager
def new_kernel() -> Iterator[AsyncKernelManager]:
    """Kernels that start at once may choose the same port, so they talk through files."""
    with TemporaryDirectory() as folder:
        if os.name == "posix":
            yield AsyncKernelManager(transport="ipc", ip=f"{folder}/k")
        else:
            yield AsyncKernelManager(transport_encryption="auto")


def run(notebook: Any, path: Path, timeout: int) -> str:
    """Run a notebook in place. Return what went wrong, if anything did."""
    started = time.monotonic()
    client = NotebookClient(
        to_be_seen(notebook),
        timeout=timeout,
        record_timing=False,
        shutdown_kernel="immediate",
        resources={"metadata": {"path": path.parent}},
    )
    try:
        with new_kernel() as client.km:
            client.execute(
                cleanup_kc=True, env=os.environ | {FOR_A_PAGE: "1"}
            )
    except (
        Exception
    ) as error:  # a cell failed or timed out, or the kernel died
        return f"{path.name}: {error}"
    for output in (
        o for cell in notebook.cells for o in cell.get("outputs", ())
    ):
        if MIME in output.get(
            "data", ()
        ):  # a page has one script for all its widgets
            output.data["text/html"] = placeholder(output.data)
            del output.data[MIME]
    seconds = time.monotonic() - started
    logging.getLogger(__name__).info(f"Ran {path.name} in {seconds:.0f} s")
    return ""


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
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        runs = {p: pool.submit(run, missing[p], p, timeout) for p in missing}
    for path, notebook in missing.items():
        if not runs[path].result():
            bundle = CacheBundleIn(notebook, str(path))
            cache.cache_notebook_bundle(bundle, False, overwrite=True)
    if failures := [r.result() for r in runs.values() if r.result()]:
        raise SphinxError("\n\n".join(failures))


def setup(app: Sphinx) -> dict[str, bool]:
    app.connect("config-inited", choose_cache)
    app.connect("env-before-read-docs", fill_cache)
    return {"parallel_read_safe": True}
