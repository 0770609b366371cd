"""How much room a text takes."""

from unicodedata import east_asian_width


def columns(text: str) -> int:
    """A Chinese character is as wide as two letters.

    >>> columns("a1 起点")
    7
    """
    return len(text) + sum(east_asian_width(character) in "WF" for character in text)
