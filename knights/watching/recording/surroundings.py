"""Lets a program run with nobody at the keyboard, without waiting, and alike each time."""

import builtins
import io
import os
import random
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

MAX_DEPTH = 12_000  # whatever limit the program asks for


@contextmanager
def replaced(*changes: tuple[Any, str, Any]) -> Iterator[None]:
    """Set some (owner, attribute, value) for a while."""
    before = [(owner, name, getattr(owner, name)) for owner, name, _ in changes]
    for owner, name, value in changes:
        setattr(owner, name, value)
    try:
        yield
    finally:
        for owner, name, value in before:
            setattr(owner, name, value)


def _not_writing(opener: Callable[..., Any]) -> Callable[..., Any]:
    def instead(file: Any, mode: str = "r", *args: Any, **options: Any) -> Any:
        is_written = not isinstance(file, int) and set(mode) & set("wax")
        return opener(os.devnull if is_written else file, mode.replace("x", "w"), *args, **options)

    return instead


def _input(prompt: object = "") -> str:
    """A notebook has its own `input`, which would ask the reader."""
    line = sys.stdin.readline()
    print(prompt, line.rstrip("\r\n"), sep="")
    if not line:
        raise EOFError
    return line.rstrip("\r\n")


@contextmanager
def unattended(typed: str, seed: int, is_rerun: bool) -> Iterator[None]:
    """`typed` is what `input()` reads. What a rerun writes to files is thrown away."""
    set_limit, state = sys.setrecursionlimit, random.getstate()
    opener, reseed = _not_writing(open) if is_rerun else open, random.seed
    random.seed(seed)
    try:
        with replaced(
            (sys, "stdin", io.TextIOWrapper(io.BytesIO(typed.encode(errors="replace")), "utf-8")),
            (sys, "setrecursionlimit", lambda limit: set_limit(min(limit + 100, MAX_DEPTH))),
            (builtins, "input", _input),
            (builtins, "open", opener),
            (io, "open", opener),
            (random, "seed", lambda a=None, version=2: reseed(seed if a is None else a, version)),
            (time, "sleep", lambda seconds: None),
            (os, "_exit", sys.exit),
            (threading, "stack_size", lambda size=0: 0),
            (threading.Thread, "start", lambda thread: thread.run()),  # here, under watch
            (threading.Thread, "join", lambda thread, timeout=None: None),
        ):
            yield
    finally:
        random.setstate(state)
