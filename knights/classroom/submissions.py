"""Finds who handed in what, in a folder or a zip. Nothing is extracted, and nothing is changed."""

import re
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath

from .._support.messages import later, say

MAX_ZIP_BYTES = 500_000_000  # unpacked
MAX_ZIP_FILES = 20_000
MAX_FILE_BYTES = 30_000_000

_MOODLE = re.compile(r"(?P<name>.+?)_(?P<id>\d+)_assignsubmission_")
_CANVAS = re.compile(r"(?P<name>.+?)_(?i:late_)?(?P<id>\d+)_\d+_.")
_CLUTTER = ("__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini")


@dataclass(frozen=True)
class File:
    """One file that was handed in. `problem` says why it has no content, if it has none."""

    path: PurePosixPath
    content: bytes = b""
    problem: str = ""

    @property
    def is_notebook(self) -> bool:
        return ".ipynb" in self.path.name.lower() or self.path.suffix.lower() == ".json"


def collect(source: Path, assignments: Sequence[str]) -> dict[str, list[File]]:
    """Return each student's files. A student with an empty folder has none."""
    if source.is_dir():
        files = _from_folder(source)
        folders = [p.name for p in source.iterdir() if p.is_dir() and not _is_clutter([p.name])]
    elif source.is_file():
        files, folders = _unwrap(_from_zip(source), assignments), []
    else:
        refusal = later("{path} does not exist. Give a folder or a zip of submissions.")
        raise ValueError(say(refusal, path=source))
    owners: dict[tuple[str, str], list[File]] = defaultdict(list)
    for file in files:
        if owner := _owner(file, assignments):
            owners[owner].append(file)
    for folder in set(folders) - {file.path.parts[0] for file in files}:
        owners.setdefault(_exported(folder) or (folder, ""), [])
    if not owners:
        raise ValueError(say("There are no submissions in {path}.", path=source))
    names = [name for name, _ in owners]
    return {
        name if names.count(name) == 1 or not number else f"{name} ({number})": handed_in
        for (name, number), handed_in in sorted(owners.items())
    }


def _is_clutter(parts: Sequence[str]) -> bool:
    return any((part.startswith(".") and part != "..") or part in _CLUTTER for part in parts)


def _exported(part: str) -> tuple[str, str] | None:
    match = _MOODLE.match(part) or _CANVAS.match(part)
    return (match["name"], match["id"]) if match else None


def _owner(file: File, assignments: Sequence[str]) -> tuple[str, str] | None:
    """Return (name, number), where the number tells namesakes apart."""
    first, *rest = file.path.parts
    if exported := _exported(first) or next((_exported(p) for p in rest if _MOODLE.match(p)), None):
        return exported
    if rest:
        return first, ""
    if not file.is_notebook and file.path.suffix.lower() not in (".py", ".pdf", ".zip"):
        return None  # such as a class list that came with the export
    stem = re.sub(r"(?i)( ?\(\d+\))?\.(ipynb.*|json|py|pdf|zip)$", "", first)
    name = re.sub("|".join(map(re.escape, assignments)), "", stem, flags=re.IGNORECASE)
    return name.strip(" _-") or stem, ""


def _unwrap(files: list[File], assignments: Sequence[str]) -> list[File]:
    """Drop the one folder that holds everything, as zipping a folder makes."""
    if len({file.path.parts[0] for file in files}) != 1 or _exported(files[0].path.parts[0]):
        return files
    if any(len(file.path.parts) == 1 for file in files):
        return files
    if any(len(file.path.parts) == 2 and file.path.stem in assignments for file in files):
        return files  # it is one student's folder
    return [replace(file, path=PurePosixPath(*file.path.parts[1:])) for file in files]


def _too_large(file: File, size: int) -> File:
    problem = later("{size} MB is over the limit of {limit} MB")
    return replace(file, problem=say(problem, size=size // 10**6, limit=MAX_FILE_BYTES // 10**6))


def _from_folder(folder: Path) -> list[File]:
    files = []
    for path in sorted(folder.rglob("*")):
        file = File(PurePosixPath(path.relative_to(folder).as_posix()))
        if _is_clutter(file.path.parts) or not path.is_file():
            continue
        try:
            if file.is_notebook and (size := path.stat().st_size) > MAX_FILE_BYTES:
                file = _too_large(file, size)
            elif file.is_notebook:
                file = replace(file, content=path.read_bytes())
        except OSError as error:
            file = replace(file, problem=say("cannot be read: {reason}", reason=error.strerror))
        files.append(file)
    return files


def _member_name(info: zipfile.ZipInfo) -> str:
    """Zips made on a Mac or on Chinese Windows do not say how their names are encoded."""
    if not info.flag_bits & 0x800:
        for encoding in "utf-8", "gb18030":
            try:
                return info.filename.encode("cp437").decode(encoding)
            except UnicodeError:
                continue
    return info.filename


def _from_zip(path: Path) -> list[File]:
    try:
        archive = zipfile.ZipFile(path)
    except zipfile.BadZipFile:
        refusal = later("{path} is neither a folder nor a readable zip file.")
        raise ValueError(say(refusal, path=path)) from None
    with archive:
        members = [info for info in archive.infolist() if not info.is_dir()]
        if sum(info.file_size for info in members) > MAX_ZIP_BYTES or len(members) > MAX_ZIP_FILES:
            refusal = later(
                "{path} is too large: the limit is {megabytes} MB unpacked, in {files:,} files. "
                "If you trust it, unpack it and grade the folder."
            )
            limits = {"megabytes": MAX_ZIP_BYTES // 10**6, "files": MAX_ZIP_FILES}
            raise ValueError(say(refusal, path=path, **limits))
        files = []
        for info in members:
            parts = [p for p in re.split(r"[/\\]", _member_name(info)) if p not in ("", ".", "..")]
            file = File(PurePosixPath(*parts))
            if not parts or _is_clutter(parts):
                continue
            try:
                if file.is_notebook and info.file_size > MAX_FILE_BYTES:
                    file = _too_large(file, info.file_size)
                elif file.is_notebook:
                    with archive.open(info) as member:
                        file = replace(file, content=member.read(MAX_FILE_BYTES))
            except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError) as error:
                file = replace(file, problem=say("cannot be unpacked: {reason}", reason=error))
            files.append(file)
    return files
