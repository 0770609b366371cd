"""From a file, bytes or a string to plain text."""

import codecs
import os
import re
import unicodedata
from collections.abc import Callable
from pathlib import Path

from .._support.messages import later, say

MAX_BYTES = 50_000_000

Source = str | bytes | os.PathLike[str]

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_PICTURE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|%PDF-|PK\x03\x04|(?:<\?xml[^>]*>\s*)?<svg\b"
)
_SAVED = re.compile(rb'\{"format": [^{}]*\}')
_INVISIBLE = re.compile("\x1b\\[[0-9;]{0,20}m|[\ufeff\u200b-\u200f\u2060\x1a]")
_LOOKALIKES = str.maketrans("−–—‐‑、。【】“”‘’", "-----,.[]\"\"''")


def _refuse_if_large(size: int) -> None:
    if size > MAX_BYTES:
        refusal = later("This is too large to read: the limit is {megabytes} MB.")
        raise ValueError(say(refusal, megabytes=MAX_BYTES // 10**6))


def _file_named(text: str) -> Path | None:
    if "\n" in text or len(text) > 1000:
        return None
    if os.path.isfile(text):  # noqa: PTH113 (unlike Path.is_file, this never raises)
        return Path(text)
    if re.search(r"\.(txt|csv|json|out|log)$", text, re.IGNORECASE):
        raise ValueError(say("There is no file called {name}.", name=text))
    return None


def _evident_encoding(data: bytes) -> list[str]:
    """Return the encoding that some bytes announce, as a list of one or none."""
    encodings = [name for bom, name in _BOMS if data.startswith(bom)][:1]
    if not encodings and data.count(0) > len(data) // 4:  # UTF-16 without its mark
        return ["utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"]
    return encodings


def decoder_for(beginning: bytes) -> Callable[[bytes], str]:
    """Return a function that decodes a stream piece by piece. It never fails."""
    encoding = [*_evident_encoding(beginning), "utf-8"][0]
    return codecs.getincrementaldecoder(encoding)(errors="replace").decode


def decode(data: bytes) -> str:
    encodings = _evident_encoding(data)
    for encoding in encodings or ["utf-8", "gb18030", "cp1252", "cp437"]:
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    refusal = later("The file begins as {encoding}, but is damaged or cut short.")
    raise ValueError(say(refusal, encoding=encodings[0]))


def _saved_in(picture: bytes) -> str:
    if found := _SAVED.search(picture):
        return found[0].decode(errors="replace")
    refusal = later(
        "This is a picture or a document, with no saved tour in it. Give the tour as plain text."
    )
    raise ValueError(say(refusal))


def text_of(source: Source) -> str:
    """Return the text, with full-width and look-alike characters made plain."""
    if not isinstance(source, str | bytes | os.PathLike):
        refusal = later(
            "Give some text or a file's path, not a {kind}. "
            "For a list of squares, use Tour(board, squares)."
        )
        raise TypeError(say(refusal, kind=type(source).__name__))
    if isinstance(source, str):
        source = _file_named(source) or source
    if isinstance(source, os.PathLike):
        with Path(source).open("rb") as file:
            _refuse_if_large(os.fstat(file.fileno()).st_size)
            source = file.read(MAX_BYTES + 1)
    _refuse_if_large(len(source))
    data = source if isinstance(source, bytes) else source.encode(errors="replace")
    if _PICTURE.match(data):
        return _saved_in(data)
    text = decode(source) if isinstance(source, bytes) else source
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).translate(_LOOKALIKES)
    return _INVISIBLE.sub("", text)
