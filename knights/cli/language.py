"""The option that chooses the command's language."""

import argparse
import gettext
import os
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from .._support import messages
from .._support.messages import later, say

# What argparse says by itself. It asks gettext for these.
ARGPARSE = (
    later("usage: "),
    later("options"),
    later("positional arguments"),
    later("show this help message and exit"),
    later("%(prog)s: error: %(message)s\n"),
    later("argument %(argument_name)s: %(message)s"),
    later("the following arguments are required: %s"),
    later("unrecognized arguments: %s"),
    later("expected one argument"),
    later("invalid choice: %(value)r (choose from %(choices)s)"),
    later("invalid %(type)s value: %(value)r"),
    later("ambiguous option: %(option)s could match %(matches)s"),
)


def language(name: str) -> str:
    """Return a locale's language.

    >>> language("zh-CN")
    'zh'
    """
    return re.split("[-_.]", name.lower())[0]


def add_option(command: argparse.ArgumentParser) -> None:
    about = say("the language (en)")
    command.add_argument("--lang", type=language, choices=messages.languages(), help=about)


@contextmanager
def chosen(arguments: Sequence[str] | None) -> Iterator[None]:
    """Speak the language that some arguments ask for. The help needs it before they are parsed."""
    early = argparse.ArgumentParser(add_help=False)
    early.add_argument("--lang", type=language, nargs="?")
    asked = early.parse_known_args(arguments)[0].lang
    spoken = asked if asked in messages.languages() else messages.current()
    before = {name: os.environ.get(name) for name in (messages.SETTING, "LANGUAGE")}
    domain = gettext.textdomain()
    os.environ.update(dict.fromkeys(before, spoken))
    gettext.bindtextdomain(gettext.textdomain("knights"), messages.CATALOGUES)
    try:
        yield
    finally:
        gettext.textdomain(domain)
        for name, value in before.items():
            del os.environ[name]
            os.environ.update({} if value is None else {name: value})
