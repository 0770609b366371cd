"""Remembers which files earlier runs saw, since a new export replaces a student's old file."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from .._support.files import write_whole
from .._support.messages import Message
from .gradebook import Row

_REPLACED = Message("resubmitted", "resubmitted: an earlier run graded a file that is now gone")


@contextmanager
def remembered(record: Path) -> Iterator[dict[str, Any]]:
    """Yield a dictionary that is kept from run to run."""
    try:
        kept = dict(json.loads(record.read_text(encoding="utf-8")))
    except (OSError, ValueError, TypeError):
        kept = {}
    yield kept
    write_whole(record, json.dumps(kept).encode())


def note_resubmissions(rows: list[Row], seen: dict[str, list[str]]) -> None:
    for row in (row for row in rows if row.attempts):
        key, now = f"{row.name} {row.person.names[0]}", [each.digest for each in row.attempts]
        seen[key] = sorted({*seen.get(key, ()), *now})
        if set(seen[key]) - set(now):
            row.notes.append(_REPLACED)
