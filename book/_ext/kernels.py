"""A kernel that runs one notebook after another, since a start costs more than many a notebook.

nbval gives each notebook a new kernel, so it would notice one that needs another's leavings.
"""

import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from jupyter_client.manager import AsyncKernelManager
from knights._support.notebooks import FOR_A_PAGE
from nbclient import NotebookClient
from nbformat import NotebookNode, v4

AFRESH = """
import gc, os, sys

gc.set_threshold(200_000)  # long lists of squares would set off one collection after another
os.chdir({folder!r})
for name in [n for n in sys.modules if n.partition(".")[0] == "knights"]:
    del sys.modules[name]
get_ipython().reset(new_session=False)
"""


@asynccontextmanager
async def new_kernel() -> AsyncIterator[AsyncKernelManager]:
    """Kernels that start at once may choose the same port, so they talk through files."""
    with TemporaryDirectory() as folder:
        if os.name == "posix":
            kernel = AsyncKernelManager(transport="ipc", ip=f"{folder}/k")
        else:
            kernel = AsyncKernelManager(transport_encryption="auto")
        try:
            yield kernel
        finally:
            if kernel.has_kernel:
                await kernel.shutdown_kernel(now=True)


async def execute(
    kernel: AsyncKernelManager, notebook: Any, folder: Path, timeout: int
) -> None:
    """Run a notebook in place, with no names, and the package not yet imported."""
    first = v4.new_code_cell(AFRESH.format(folder=str(folder)))
    client = NotebookClient(
        NotebookNode(notebook, cells=[first, *notebook.cells]),
        kernel,
        timeout=timeout,
        record_timing=False,
    )
    try:
        await client.async_execute(env=os.environ | {FOR_A_PAGE: "1"})
    finally:
        if client.kc:
            client.kc.stop_channels()
