"""Finds answers that are the same but for their names, comments and layout."""

import ast
import keyword
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress

from pygments.lexers import get_lexer_by_name
from pygments.token import Comment, Name, String

from ..watching.recording.programs import language_of
from .gradebook import Row

# Shorter answers are often alike by chance.
MIN_TOKENS = 60
MIN_LETTERS = 120


def skeleton(source: str) -> list[str]:
    """Return a program's tokens, with each of its own names replaced by a number.

    >>> skeleton("size = len(path)  # so far") == skeleton("n = len( p )")
    True
    """
    language = language_of(source)
    if language == "python":
        with suppress(SyntaxError, ValueError, RecursionError, MemoryError):
            source = ast.unparse(ast.parse(source))
    lexer = get_lexer_by_name(language if language != "other" else "text")
    names: dict[str, int] = {}
    tokens = [""]
    for kind, text in lexer.get_tokens(source):
        if kind in Comment or kind in String.Doc or not text.strip():
            continue
        is_name = kind in Name and tokens[-1] != "." and not keyword.iskeyword(text)
        tokens.append(f"#{names.setdefault(text, len(names))}" if is_name else text)
    return tokens[1:]


def _prints(row: Row) -> Iterator[tuple[str, str]]:
    """Yield each question whose answer is long enough to tell, and that answer's fingerprint."""
    attempt = row.counted
    if not (attempt and attempt.plan and attempt.assignment):
        return
    for question, source in attempt.plan.answers.items():
        if attempt.assignment.takes_a_program:  # the cell holds it as a string
            with suppress(SyntaxError, ValueError, RecursionError, MemoryError):
                texts = (
                    n.value for n in ast.walk(ast.parse(source)) if isinstance(n, ast.Constant)
                )
                source = max((text for text in texts if isinstance(text, str)), key=len)
        if len(tokens := skeleton(source)) >= MIN_TOKENS:
            yield question, " ".join(tokens)
    for question, answer in attempt.written.items():
        if len(letters := re.sub(r"\W", "", answer.text.casefold())) >= MIN_LETTERS:
            yield question, letters


def mark_alike(rows: list[Row]) -> None:
    groups: dict[tuple[str, str, str], list[Row]] = defaultdict(list)
    for row in rows:
        for question, fingerprint in _prints(row):
            groups[row.name, question, fingerprint].append(row)
    for (_, question, _), group in groups.items():
        for row in group:
            others = (other for other in group if other.file is not row.file)  # a team shares one
            if names := [other.person.name for other in others]:
                row.same_as[question] = names
