"""Guesses the encoding of names and sheets that were saved without saying which it is."""

import re
from collections.abc import Iterable

_LEGACY = ("gb18030", "cp932", "cp949", "big5", "cp1251", "cp1250", "cp1252", "mac_roman")


def _decoded(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeError:
        return ""


def guess(data: bytes, western: str, known: Iterable[str] = ()) -> tuple[str, bool]:
    """Return an encoding that can decode the data, and whether it is more than a guess.

    `western` is the one to take for Latin letters. `known` are names that the text may hold.

    >>> guess("张伟".encode("gbk"), "cp1252"), guess("Müller".encode("cp1252"), "cp1252")
    (('gb18030', True), ('cp1252', False))
    """
    if data.isascii() or _decoded(data, "utf-8"):
        return "utf-8", True
    texts = {encoding: _decoded(data, encoding) for encoding in (western, *_LEGACY)}
    telling = [name for name in known if not name.isascii()]
    found = {encoding: sum(name in text for name in telling) for encoding, text in texts.items()}
    if max(found.values()):
        return max(found, key=found.__getitem__), True
    runs = re.findall(rb"[\x80-\xff]+", data)
    in_words = re.findall(rb"[A-Za-z][\x80-\xff]|[\x80-\xff][a-z]{2}", data)
    if max(map(len, runs)) > 2 or len(in_words) * 2 < len(runs):  # so not just accented letters
        if _decoded(data, "gb2312"):  # Korean is valid in it too, but never has such high bytes
            return "gb18030", any(max(run[::2]) > 0xC8 for run in runs)
        if texts["cp932"] and not re.search("[\uff61-\uff9f]", texts["cp932"]):
            return "cp932", False
        if texts["gb18030"]:
            return "gb18030", False
    return western if texts[western] else "latin-1", False
