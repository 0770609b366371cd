"""A Sphinx extension that knows which pages must be made again, besides those that changed."""

import hashlib
import re
from pathlib import Path
from typing import Any

import course
from outputs import package_digest
from sphinx.application import Sphinx

ROOT = course.BOOK.parent
SHARED = (
    "_config.yml",
    "_toc.yml",
    "course.toml",
    "package.json",
    "node_modules/.installed",
    "book/moved.toml",
    "book/_*/**/*",
    "book/programs/**/*",
)
OVERVIEWS = [
    "book/index",
    "book/glossary",
    "book/progress",
]  # of the chapters


def shared_digest(pages: list[Path]) -> str:
    """Return a hash of what any page may depend on. Each has every title in its sidebar."""
    digest = hashlib.sha256(package_digest(ROOT).encode())
    for path in sorted(p for pattern in SHARED for p in ROOT.glob(pattern)):
        if path.is_file() and path.suffix != ".pyc":
            digest.update(path.name.encode() + path.read_bytes())
    for path in pages:
        digest.update(
            repr(re.findall("# .*", course.text_of(path))[:1]).encode()
        )
    return digest.hexdigest()


def outdated(app: Sphinx, env: Any, *changes: set[str]) -> list[str]:
    """A page is compared by its text in this edition, so a new translation counts too."""
    paths = {
        page: Path(env.doc2path(page)) for page in sorted(env.found_docs)
    }
    shared = shared_digest(list(paths.values()))
    before = getattr(env, "knights_digests", {})
    env.knights_digests = now = {
        page: hashlib.sha256(
            (shared + course.text_of(path)).encode()
        ).digest()
        for page, path in paths.items()
    }
    return [p for p in paths if p in OVERVIEWS or now[p] != before.get(p)]


def setup(app: Sphinx) -> dict[str, bool]:
    app.connect("env-get-outdated", outdated)
    return {"parallel_read_safe": True}
