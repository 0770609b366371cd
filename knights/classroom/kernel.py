"""A Jupyter kernel under watch: it is stopped if it runs too long, prints or holds too much."""

import contextlib
import math
import os
import queue
import subprocess
import sys
import threading
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import psutil
from jupyter_client.kernelspec import KernelSpec
from jupyter_client.manager import KernelManager

from .._support.messages import SETTING, Message, current
from . import relay

MAX_OUTPUT_BYTES = 2_000_000  # from one cell
GRACE_SECONDS = 3  # between an interrupt and a kill
PATIENCE = 4  # a cell that uses no CPU time is stopped after this many times its limit

_EXITED = Message("kernel-exited", "the kernel exited")
_FLOOD = Message("flood", "flood of output, stopped")
_DEAF = Message("ignored-interrupt", "timed out and ignored the interrupt, stopped")


@dataclass(frozen=True)
class Limits:
    seconds: float = 20  # of CPU time, for one cell
    megabytes: int = 1000  # for one kernel


@dataclass(frozen=True)
class Outcome:
    """How a cell ended. `trouble` is set if it had to be stopped."""

    error: str = ""  # the exception's name
    message: str = ""
    trouble: Message | None = None
    fatal: bool = False  # the kernel is gone
    mistake: Message | None = None  # if the checker raised the error

    @property
    def timed_out(self) -> bool:
        slow = ("time-limit", _DEAF.id, "unreached")
        return self.error == "DidNotFinish" or bool(self.trouble and self.trouble.id in slow)


class Cancelled(Exception):
    """The teacher interrupted the run."""


class _ThisPython(KernelManager):
    """Whatever kernel a notebook asks for, it gets the Python that has `knights`."""

    @property
    def kernel_spec(self) -> KernelSpec:
        argv = [sys.executable, "-m", "ipykernel_launcher", "-f", "{connection_file}"]
        options = ["--HistoryManager.enabled=False", f"--ext={relay.__name__}"]
        return KernelSpec(argv=[*argv, *options], language="python")


class Kernel:
    def __init__(self, folder: Path, limits: Limits, cancel: threading.Event) -> None:
        self._limits, self._cancel = limits, cancel
        self._manager = _ThisPython()
        settings = {"OPENBLAS_NUM_THREADS": "1", relay.SECONDS: str(limits.seconds / 4)}
        self._manager.start_kernel(
            cwd=str(folder),
            env=os.environ | settings | {"TMPDIR": str(folder), SETTING: current()},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        provisioner: Any = self._manager.provisioner
        self._process = psutil.Process(provisioner.pid)
        self._client: Any = self._manager.client()
        self._client.start_channels(stdin=False, hb=False)
        try:
            self._client.wait_for_ready(timeout=60)
        except RuntimeError:
            self.close()
            raise

    def _family(self) -> list[psutil.Process]:
        try:
            return [self._process, *self._process.children(recursive=True)]
        except psutil.Error:
            return []

    def _used(self) -> tuple[float, float]:
        """Return the seconds of CPU time so far, and the megabytes now."""
        seconds = size = 0.0
        for process in self._family():
            with contextlib.suppress(psutil.Error):
                seconds += sum(process.cpu_times()[:4])  # with its children that have ended
                size += process.memory_info().rss
        return seconds, size / 1e6

    def run(self, source: str) -> Outcome:
        before, _ = self._used()
        request = self._client.execute(source, allow_stdin=False, stop_on_error=False)
        limits, started = self._limits, time.monotonic()
        error = message = ""
        trouble = mistake = None
        output, next_look = 0, started + 0.1
        kill_at = math.inf
        while True:
            with contextlib.suppress(queue.Empty):
                reply = self._client.get_iopub_msg(timeout=0.1)
                content = reply["content"]
                if reply["msg_type"] != "execute_input":
                    output += len(str(content))
                if output > MAX_OUTPUT_BYTES:
                    return Outcome(trouble=_FLOOD, fatal=True)
                if reply["parent_header"].get("msg_id") == request:
                    if reply["msg_type"] == "error":
                        error, message = str(content["ename"]), str(content["evalue"])[:3000]
                    elif relay.MIME in content.get("data", ()):
                        mistake = Message.from_json(content["data"][relay.MIME])
                    elif content.get("execution_state") == "idle":
                        break
            if (now := time.monotonic()) < next_look:
                continue
            next_look = now + 0.1
            if self._cancel.is_set():
                raise Cancelled
            if not self._manager.is_alive():
                return Outcome(trouble=_EXITED, fatal=True)
            seconds, megabytes = self._used()
            if megabytes > limits.megabytes:
                trouble = Message(
                    "memory-limit",
                    "over {megabytes} MB of memory, stopped",
                    megabytes=limits.megabytes,
                )
                return Outcome(trouble=trouble, fatal=True)
            if now > kill_at:
                return Outcome(trouble=_DEAF, fatal=True)
            if max(seconds - before, (now - started) / PATIENCE) > limits.seconds and not trouble:
                kill_at = now + GRACE_SECONDS
                trouble = Message(
                    "time-limit", "timed out after {seconds:g} s", seconds=limits.seconds
                )
                self._manager.interrupt_kernel()
        if self._asked_to_exit(request):
            return Outcome(trouble=_EXITED, fatal=True)
        if error == "MemoryError":
            trouble = Message("out-of-memory", "ran out of memory")
        return Outcome(error, message, trouble, mistake=mistake)

    def _asked_to_exit(self, request: str) -> bool:
        """`exit()` lets its cell finish, and would take the next cell down with the kernel."""
        with contextlib.suppress(queue.Empty):
            while True:
                reply = self._client.get_shell_msg(timeout=2)
                if reply["parent_header"].get("msg_id") == request:
                    payload = reply["content"].get("payload", [])
                    return any(item.get("source") == "ask_exit" for item in payload)
        return not self._manager.is_alive()

    def close(self) -> None:
        for process in reversed(self._family()):
            with contextlib.suppress(psutil.Error):
                process.kill()
        self._client.stop_channels()
        self._manager.shutdown_kernel(now=True)
