"""Compiles a student's whole program, and runs it on one input within limits."""

import io
import re
import shutil
import subprocess
import sys
import tempfile
import time
import traceback
from contextlib import redirect_stdout, suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from .._support import stopwatch
from .._support.messages import Message, later, say
from ..notation.decoding import decode
from ..watching.guard import call
from ..watching.recording.programs import language_of
from ..watching.recording.surroundings import replaced
from .refusals import CannotJudge, DoesNotCompile

MAX_OUTPUT = 1_000_000  # bytes
PATIENCE = 4  # a program that uses no CPU time is stopped after this many times its limit
_COMPILERS = {"c": ("cc", "gcc", "clang"), "c++": ("c++", "g++", "clang++"), "java": ("javac",)}
_NAMES = {"c": "C", "c++": "C++", "java": "Java"}


@dataclass(frozen=True)
class Ending:
    output: str
    error: str = ""  # what it said when it crashed
    limit: str = ""  # "time" or "output", if it was stopped


@cache
def _workshop() -> tempfile.TemporaryDirectory[str]:
    return tempfile.TemporaryDirectory(ignore_cleanup_errors=True)


def _compiler(language: str) -> str | None:
    if sys.platform == "emscripten":
        return None
    return next(filter(None, map(shutil.which, _COMPILERS[language])), None)


def _compile(language: str, source: str, folder: Path) -> list[str]:
    """Return the command that runs the program."""
    if language not in _COMPILERS:
        unknown = Message("other-language", "The program is not in Python, C, C++ or Java.")
        raise CannotJudge(str(unknown), unknown)
    if not (compiler := _compiler(language)):
        template = later("There is no {language} compiler here, so the program was not run.")
        missing = Message("no-compiler", template, language=_NAMES[language])
        raise CannotJudge(str(missing), missing)
    if language == "java":
        public = re.search(r"\bpublic\s+(?:final\s+)?class\s+(\w+)", source)
        name, options = f"{public[1] if public else 'Main'}.java", ["-encoding", "UTF-8", "-d", "."]
    else:
        name, options = "tour.c" if language == "c" else "tour.cpp", ["-O2", "-w", "-o", "tour.exe"]
    (folder / name).write_text(source, encoding="utf-8")
    command = [compiler, *options, name, *["-lm"] * (language == "c")]
    ending = _launch(command, "", folder, seconds=15)
    if ending.limit:
        slow = Message("slow-compiler", "The compiler did not finish, so the program was not run.")
        raise CannotJudge(str(slow), slow)
    if ending.error:
        refused = Message("does-not-compile", "The program does not compile.")
        raise DoesNotCompile(f"{refused}\n{ending.error[:1500]}", refused)
    if language != "java":
        return [str(folder / "tour.exe")]
    classes = sorted(folder.rglob("*.class"), key=lambda path: path.stem != Path(name).stem)
    starts = (path for path in classes if b"([Ljava/lang/String;)V" in path.read_bytes())
    main = ".".join(next(starts, folder / name).relative_to(folder).with_suffix("").parts)
    java = shutil.which("java", path=Path(compiler).parent) or "java"
    return [java, "-Xmx400m", "-XX:+UseSerialGC", "-Dfile.encoding=UTF-8", "-cp", ".", main]


@cache
def _prepared(source: str) -> tuple[list[str], Path]:
    folder, language = Path(tempfile.mkdtemp(dir=_workshop().name)), language_of(source)
    if language == "python":
        (folder / "tour.py").write_text(source, encoding="utf-8")
        return [sys.executable, "-I", "-S", "-X", "utf8", "tour.py"], folder  # no packages
    try:
        return _compile(language, source, folder), folder
    except DoesNotCompile:
        if language == "c":  # much C++ looks like C
            with suppress(DoesNotCompile, CannotJudge):
                return _compile("c++", source, folder), folder
        raise


def _seconds_used(process: subprocess.Popen[bytes], waited: float) -> float:
    """Return a process's CPU time, or the time waited where that cannot be known."""
    with suppress(Exception):  # psutil comes with Jupyter, and the process may just have ended
        import psutil

        return max(float(sum(psutil.Process(process.pid).cpu_times()[:4])), waited / PATIENCE)
    return waited * (process.poll() is None)


def _launch(command: list[str], typed: str, folder: Path, seconds: float) -> Ending:
    given, printed, errors = (folder / f"{name}.txt" for name in ("input", "output", "errors"))
    given.write_text(typed, encoding="utf-8")
    began, limit = time.monotonic(), ""
    with given.open("rb") as stdin, printed.open("wb") as stdout, errors.open("wb") as stderr:
        process = subprocess.Popen(command, stdin=stdin, stdout=stdout, stderr=stderr, cwd=folder)
        try:
            while process.poll() is None and not limit:
                time.sleep(0.01)
                if printed.stat().st_size + errors.stat().st_size > MAX_OUTPUT:
                    limit = "output"
                elif _seconds_used(process, time.monotonic() - began) > seconds:
                    limit = "time"
        finally:
            process.kill()
            status = process.wait()
    if limit:
        return Ending("", limit=limit)
    error = decode(errors.read_bytes()).replace(str(folder / "x")[:-1], "").strip()
    crash = error or say("It ended with status {status}.", status=status)
    return Ending(decode(printed.read_bytes()), crash if status else "")


def _in_this_process(source: str, typed: str, seconds: float) -> Ending:
    """Run Python where there are no processes, as in the page."""
    lines, output = io.StringIO(typed), io.StringIO()

    def read(prompt: object = "") -> str:
        print(prompt, end="")
        if not (line := lines.readline()):
            raise EOFError("EOF when reading a line")
        return line.rstrip("\n")

    def program() -> None:
        with redirect_stdout(output), replaced((sys, "stdin", lines)), suppress(SystemExit):
            names = {"__name__": "__main__", "input": read, "exit": sys.exit, "quit": sys.exit}
            exec(compile(source, "tour.py", "exec"), names)

    run = call(program, (), stopwatch.now() + seconds)
    if run.stopped or output.tell() > MAX_OUTPUT:
        return Ending("", limit="output" if output.tell() > MAX_OUTPUT else "time")
    error = [run.where, *traceback.format_exception_only(run.error)] if run.error else []
    return Ending(output.getvalue(), "\n".join(error).strip())


def run_program(source: str, typed: str, seconds: float) -> Ending:
    if sys.platform == "emscripten" and language_of(source) == "python":
        return _in_this_process(source, typed, seconds)
    command, folder = _prepared(source)
    return _launch(command, typed, folder, seconds)
