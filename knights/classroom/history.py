"""Remembers which files earlier runs saw, since a new export replaces a student's old file."""

import json
from pathlib import Path

from .._support.files import write_whole
from .._support.messages import Message
from .gradebook import Row

_REPLACED = Message("resubmitted", "resubmitted: an earlier run graded a file that is now gone")


def note_resubmissions(rows: list[Row], record: Path) -> None:
    try:
        seen = dict(json.loads(record.read_text(encoding="utf-8")))
    except (OSError, ValueError, TypeError):
        seen = {}
    for row in (row for row in rows if row.attempts):
        key, now = f"{row.name} {row.person.names[0]}", [each.digest for each in row.attempts]
        seen[key] = sorted({*seen.get(key, ()), *now})
        if set(seen[key]) - set(now):
            row.notes.append(_REPLACED)
    write_whole(record, json.dumps(seen).encode())
