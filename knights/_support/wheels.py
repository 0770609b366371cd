"""The package as a wheel, made from the copy that is running, so that no build tool is needed."""

import base64
import hashlib
import io
import zipfile
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from importlib.metadata import distribution
from pathlib import Path

from .messages import ENGLISH, languages
from .translations import translated

PACKAGE = Path(__file__).parent.parent
_FOR_STUDENTS = (
    "[0-9]*.ipynb",
    "more-exercises.ipynb",
    "bibliography.md",
    "glossary.md",
    "programs/*/[Tt]our.*",
)


def chapters(language: str = ENGLISH, patterns: Iterable[str] = _FOR_STUDENTS) -> dict[str, bytes]:
    """Return the chapters and the files that they link to, by their paths."""
    # A wheel has the chapters inside the package. A clone has them beside it.
    book = PACKAGE / "chapters" if (PACKAGE / "chapters").is_dir() else PACKAGE.parent / "book"
    if (book / language).is_dir():  # `wheel` has put them there, ready translated
        book, language = book / language, ENGLISH
    paths = (path for pattern in patterns for path in sorted(book.glob(pattern)))
    return {p.relative_to(book).as_posix(): translated(p, language).encode() for p in paths}


def zipped(files: dict[str, bytes]) -> bytes:
    """Return a zip with no dates, so that the same files always give the same bytes."""
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as opened:
        for name, content in files.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o644 << 16
            opened.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return archive.getvalue()


@cache
def wheel_name() -> str:
    return f"knights-{distribution('knights').version}-py3-none-any.whl"


def wheel(book: Callable[[str], Mapping[str, bytes]], more: Mapping[str, bytes]) -> bytes:
    """Return a wheel with the chapters of each `book(language)`, and `more` files by path."""
    about = distribution("knights")
    stem = f"knights-{about.version}"
    paths = (p for p in sorted(PACKAGE.rglob("*")) if p.is_file() and p.suffix != ".pyc")
    files = {path.relative_to(PACKAGE.parent).as_posix(): path.read_bytes() for path in paths}
    for language in languages():
        folder = "knights/chapters" if language == ENGLISH else f"knights/chapters/{language}"
        files |= {f"{folder}/{name}": content for name, content in book(language).items()}
    files |= more
    for name in "METADATA", "WHEEL", "entry_points.txt", "licenses/LICENSE":
        files[f"{stem}.dist-info/{name}"] = (about.read_text(name) or "").encode()
    record, lines = f"{stem}.dist-info/RECORD", []
    for name, content in files.items():
        digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).decode().rstrip("=")
        lines.append(f"{name},sha256={digest},{len(content)}\n")
    files[record] = "".join([*lines, f"{record},,\n"]).encode()
    return zipped(files)
