"""Characters that an input method, a phone or a web page puts in place of Python's own."""

import re
from unicodedata import category, normalize

from .messages import Message

_MEANT = dict(zip("“”‘’【】。、《》−–—×÷", "\"\"''[].,<>---*/", strict=True))  # noqa: RUF001
_REFUSED = re.compile(r"invalid (?:non-printable )?character .*?U\+([0-9A-F]{4})\b")


def advice_on(error: str) -> Message | None:
    """Explain the text of a SyntaxError, if it is about such a character.

    >>> advice_on("invalid character '\uff1a' (U+FF1A)").fields["meant"]
    ':'
    """
    if not (found := _REFUSED.search(error)):
        return None
    typed = chr(int(found[1], 16))
    meant = _MEANT.get(typed, normalize("NFKC", typed))
    if category(typed) in ("Zs", "Cf"):
        return Message(
            "unseen-character",
            "The line has a character that you cannot see, such as a full-width space. "
            "Type it again, indent included, with the keyboard set to English.",
        )
    if not meant.isascii() or meant == typed:
        return None
    return Message(
        "lookalike",
        "`{typed}` only looks like `{meant}`. Python does not read full-width or curly "
        "punctuation. Set the keyboard to English, and type it again.",
        typed=typed,
        meant=meant,
    )
