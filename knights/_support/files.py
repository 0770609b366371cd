"""Writing files without losing anyone's work."""

import uuid
from collections.abc import Mapping
from pathlib import Path


def write_whole(path: Path, content: bytes) -> None:
    """Replace a file in one step, so that an interruption never leaves half of it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{uuid.uuid4().hex}.part")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        draft.unlink(missing_ok=True)


def deliver(files: Mapping[str, bytes], folder: Path, force: bool = False) -> list[Path]:
    """Write files into a folder. Return those left alone because they are there, and differ."""
    kept = []
    for name, content in files.items():
        path = folder / name
        if force or not path.exists():
            write_whole(path, content)
        elif path.read_bytes() != content:
            kept.append(path)
    return kept
