"""Debugs a script in a process of its own, so that nothing it does can stop the answer."""

import os
import pickle
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

from .._support.messages import Message
from .debugging import Inquiry, debug_python
from .judging.findings import unknown
from .limits import PACKAGE, memory_used
from .recording.programs import Program

SECONDS = 13.5
MAX_BYTES = 2 * 10**9  # where the system can enforce it

TOO_LONG = Message(
    "one-long-step",
    "The program was stopped in the middle of one long step, such as a huge calculation or a "
    "window that waits to be closed. Take that out, and try again.",
)
CRASHED = Message("crashed", "The program ended Python itself, so nothing could be recorded.")

_CHILD = (
    "import sys; sys.path.insert(0, sys.argv[1]); "
    "from knights.watching.isolation import serve; serve(sys.argv[2])"
)


def serve(folder: str) -> None:
    program, closed = pickle.loads(Path(folder, "question").read_bytes())
    sys.path[0] = str(Path(program.filename).resolve().parent)  # for the program's own imports
    if sys.platform == "linux":
        import resource

        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_DATA, (memory_used() + MAX_BYTES,) * 2)
    Path(folder, "answer").write_bytes(pickle.dumps(debug_python(program, closed)))
    os._exit(0)  # without waiting for anything that the program left running


def debug_apart(program: Program, closed: bool) -> Inquiry:
    if sys.platform == "emscripten":  # the page has no processes, and can end its worker instead
        return debug_python(program, closed)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        Path(folder, "question").write_bytes(pickle.dumps((program, closed)))
        command = [sys.executable, "-P", "-c", _CHILD, str(PACKAGE.parent), folder]
        settings = {**os.environ, "MPLBACKEND": "agg", "PYTHONDONTWRITEBYTECODE": "1"}
        quiet = subprocess.DEVNULL
        try:
            subprocess.run(
                command, stdin=quiet, stdout=quiet, stderr=quiet, env=settings, timeout=SECONDS
            )
            answer: Inquiry = pickle.loads(Path(folder, "answer").read_bytes())
        except subprocess.TimeoutExpired:
            return Inquiry(unknown(TOO_LONG))
        except FileNotFoundError:
            return Inquiry(unknown(CRASHED))
    return answer
