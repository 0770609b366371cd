"""Reads the files of a folder or a zip, and of the zips in it. Nothing is extracted or changed."""

import io
import re
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path, PurePosixPath

from .._support.messages import Message, explained, later, said, say
from .encodings import guess

MAX_ZIP_BYTES = 500_000_000  # unpacked
MAX_ZIP_FILES = 20_000
MAX_FILE_BYTES = 30_000_000
MAX_DEPTH = 2  # of zips within what was given

SOURCES = (".py", ".c", ".cc", ".cpp", ".cxx", ".java")
RECORDS = ("submission_metadata.yml", "timestamp.txt")  # which some platforms add
_CLUTTER = ("__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini")
_TROUBLE = (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, OSError, ValueError)


@dataclass(frozen=True)
class File:
    """One file. What may be graded has its `content`, or else a `problem`."""

    path: PurePosixPath
    content: bytes = b""
    problem: Message | None = None
    is_name_sure: bool = True

    @property
    def is_notebook(self) -> bool:
        return ".ipynb" in self.path.name.lower() and not self.is_zip or self.suffix == ".json"

    @property
    def is_zip(self) -> bool:
        return self.suffix == ".zip"

    @property
    def suffix(self) -> str:
        return self.path.suffix.lower()


def is_clutter(parts: Sequence[str]) -> bool:
    return any(part.startswith(".") or part in _CLUTTER for part in parts)


def _path(parts: Sequence[str]) -> PurePosixPath:
    """A Mac writes é as two characters."""
    return PurePosixPath(*(unicodedata.normalize("NFC", part) for part in parts))


class _Reader:
    """All the zips that are opened share one allowance."""

    def __init__(self) -> None:
        self.bytes, self.files = MAX_ZIP_BYTES, MAX_ZIP_FILES

    def file(self, file: File, size: int, read: Callable[[], bytes], depth: int) -> list[File]:
        is_read = file.is_notebook or file.suffix in SOURCES or file.path.name in RECORDS
        try:
            if file.is_zip and depth < MAX_DEPTH and size <= MAX_ZIP_BYTES:
                with zipfile.ZipFile(io.BytesIO(read())) as archive:
                    return list(self.members(archive, file, depth + 1)) or [file]
            if is_read and size > MAX_FILE_BYTES:
                problem = later("{size} MB is over the limit of {limit} MB")
                sizes = {"size": size // 10**6, "limit": MAX_FILE_BYTES // 10**6}
                raise explained(ValueError, Message("too-large", problem, **sizes))
            return [replace(file, content=read()) if is_read else file]
        except _TROUBLE as error:
            reason = getattr(error, "strerror", None) or said(error)
            unread = Message("cannot-read", "cannot be read: {reason}", reason=reason)
            return [replace(file, problem=unread)]

    def members(self, archive: zipfile.ZipFile, outer: File, depth: int) -> Iterator[File]:
        members = [info for info in archive.infolist() if not info.is_dir()]
        size = sum(info.file_size for info in members)
        if size > self.bytes or len(members) > self.files:
            refusal = later(
                "the zip is too large: the limit is {megabytes} MB unpacked, in {files:,} files. "
                "If you trust it, unpack it first."
            )
            raise ValueError(say(refusal, megabytes=MAX_ZIP_BYTES // 10**6, files=MAX_ZIP_FILES))
        self.bytes -= sum(info.file_size for info in members if info.filename[-4:] != ".zip")
        self.files -= len(members)
        # Zips made on a Mac or on Windows often do not say how their names are encoded.
        unmarked = {i: i.filename.encode("cp437") for i in members if not i.flag_bits & 0x800}
        encoding, is_sure = guess(b"\n".join(unmarked.values()), western="cp437")
        for info in members:
            name = unmarked[info].decode(encoding, "replace") if info in unmarked else info.filename
            parts = [part for part in re.split(r"[/\\]", name) if part not in ("", ".", "..")]
            if parts and not is_clutter(parts):
                is_name_sure = outer.is_name_sure and (depth > 0 or is_sure or name.isascii())
                file = File(outer.path / _path(parts), is_name_sure=is_name_sure)
                yield from self.file(file, info.file_size, partial(archive.read, info), depth)


def files_in(source: Path) -> list[File]:
    reader = _Reader()
    if source.is_dir():
        files = []
        for path in sorted(source.rglob("*")):
            parts = path.relative_to(source).parts
            if not is_clutter(parts) and path.is_file():
                files += reader.file(File(_path(parts)), path.stat().st_size, path.read_bytes, 0)
        return files
    if not source.is_file():
        refusal = later("{path} does not exist. Give a folder or a zip of submissions.")
        raise ValueError(say(refusal, path=source))
    try:
        with zipfile.ZipFile(source) as archive:
            return list(reader.members(archive, File(PurePosixPath()), 0))
    except zipfile.BadZipFile:
        refusal = later("{path} is neither a folder nor a readable zip file.")
        raise ValueError(say(refusal, path=source)) from None
