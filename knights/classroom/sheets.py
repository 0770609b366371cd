"""CSV as spreadsheets save it, and as they can safely open it."""

import codecs
import csv
import io
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from .._support.messages import later, say
from .encodings import guess

_MARKS = {
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
_FORMULA = ("=", "+", "-", "@")


def as_text(value: str) -> str:
    """Keep a spreadsheet from reading a cell as a formula."""
    return "'" + value if value.lstrip().startswith(_FORMULA) else value


def csv_text(rows: Iterable[Sequence[str]], delimiter: str = ",", newline: str = "\r\n") -> str:
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, lineterminator=newline).writerows(rows)
    return text.getvalue()


def csv_bytes(rows: Iterable[Sequence[str]]) -> bytes:
    text = csv_text([*map(as_text, row)] for row in rows)
    return text.encode("utf-8-sig", "replace")  # Excel needs the BOM to see UTF-8


def number(text: str) -> float | None:
    """Read a number with a decimal point or comma. One such as 1,000 could be either.

    >>> number("3,5"), number("2.50"), number("1,000"), number("3/4")
    (3.5, 2.5, None, None)
    """
    is_plain = re.fullmatch(r"\+?(\d+([.,]\d*)?|[.,]\d+)", text := text.strip())
    is_unclear = re.fullmatch(r"[1-9]\d{0,2},\d{3}", text)
    return float(text.replace(",", ".")) if is_plain and not is_unclear else None


@dataclass(frozen=True)
class Sheet:
    content: bytes
    text: str
    encoding: str
    is_sure: bool  # of the encoding
    delimiter: str
    rows: dict[int, list[str]]  # by their numbers in a spreadsheet, without the empty ones

    def with_rows(self, rows: list[list[str]]) -> bytes:
        """Return the file with more rows. Its bytes stay, unless its encoding lacks a letter."""
        newline = (re.findall(r"\r\n|\n|\r", self.text) or ["\r\n"])[0]
        more = csv_text(([*map(as_text, row)] for row in rows), self.delimiter, newline)
        more = more if self.text.endswith(("\n", "\r")) else newline + more
        try:
            return self.content + more.encode(self.encoding)
        except UnicodeError:
            return (self.text + more).encode("utf-8-sig", "replace")


def _split(text: str, delimiter: str, strict: bool = False) -> dict[int, list[str]]:
    reader = csv.reader(
        io.StringIO(text, newline=""), delimiter=delimiter, strict=strict, skipinitialspace=True
    )
    rows = ([re.sub(r"^'(?=\s*[-=+@])", "", cell).strip() for cell in row] for row in reader)
    return {n: row for n, row in enumerate(rows, start=1) if any(row)}


def read_sheet(path: Path, names: Iterable[str] = ()) -> Sheet:
    """`names` are some that it may hold, which help to tell its encoding."""
    content = path.read_bytes()
    mark = next((mark for mark in _MARKS if content.startswith(mark)), b"")
    encoding, is_sure = (_MARKS[mark], True) if mark else guess(content, "cp1252", names)
    try:
        text = content[len(mark) :].decode(encoding)
        if "\0" in text:
            raise ValueError(say("it is not a text file"))
        body = re.sub(r"^\"?sep=.\"?[,;\t]*(?=[\r\n])", "", text)

        def evenness(delimiter: str) -> tuple[int, int]:
            widths = [len(row) for row in _split(body, delimiter).values()]
            return max(((widths.count(w), w) for w in set(widths) - {1}), default=(0, 0))

        delimiter = max(",;\t|", key=evenness)
        return Sheet(content, text, encoding, is_sure, delimiter, _split(body, delimiter, True))
    except (ValueError, csv.Error) as error:
        refusal = later("{path} cannot be read: {reason}. Save it as CSV, and try again.")
        raise ValueError(say(refusal, path=path, reason=error)) from None
