"""Everything that the package says goes through here, and so through gettext.

A template is one or more whole sentences, with named fields. `docs/messages.md` has the rules.
"""

import gettext
import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cache, reduce
from pathlib import Path
from typing import Any, TypeVar

CATALOGUES = Path(__file__).parent / "locale"
ENGLISH = "en"
SETTING = "KNIGHTS_LANG"  # in the environment, so that it reaches kernels and other processes
_FOR_NOW = ContextVar("language", default="")

Wording = Mapping[str, str]  # by a message's id, the template to use in its place
_Error = TypeVar("_Error", bound=BaseException)


@cache
def _catalogue(folder: Path, language: str) -> gettext.NullTranslations:
    return gettext.translation("knights", folder, [language], fallback=True)


def languages() -> list[str]:
    return [ENGLISH, *sorted(path.parent.parent.name for path in CATALOGUES.glob("*/*/*.mo"))]


def current() -> str:
    """Return the language in use. A setting such as `zh_CN.UTF-8` counts as `zh`."""
    return _FOR_NOW.get() or _known(CATALOGUES, os.environ.get(SETTING, ""))


@cache
def _known(folder: Path, setting: str) -> str:
    file = gettext.find("knights", folder, [setting.lower().replace("-", "_")])
    return Path(file).parent.parent.name if file else ENGLISH


def locale_name() -> str:
    """Return the language in use as a page declares it, such as `zh-CN`."""
    return _catalogue(CATALOGUES, current()).info().get("language", ENGLISH).replace("_", "-")


def use_language(language: str) -> None:
    """Make the package speak a language from now on: "en" for English, or "zh" for Chinese."""
    if language not in languages():
        refusal = later("There is no language called {name!r}. There are: {names}.")
        raise ValueError(say(refusal, name=language, names=", ".join(languages())))
    os.environ[SETTING] = language


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Speak a language for a while, in this thread alone."""
    token = _FOR_NOW.set(language)
    try:
        yield
    finally:
        _FOR_NOW.reset(token)


def say(template: str, /, **fields: object) -> str:
    """Translate a template now, and fill in its fields.

    >>> say("{count:,} squares are left.", count=1000)
    '1,000 squares are left.'
    """
    text = template and _catalogue(CATALOGUES, current()).gettext(template)
    return text.format_map(fields) if fields else text


def later(template: str) -> str:
    """Mark a template for translation, where `say` will be called on it later."""
    return template


@dataclass(init=False, unsafe_hash=True)
class Message:
    """Something to say, as data. Code goes by its `id` and `fields`, and people by its `str`.

    >>> message = Message("left", "{count} squares are left.", count=3)
    >>> message.id, message.fields, str(message)
    ('left', {'count': 3}, '3 squares are left.')
    """

    id: str
    template: str
    fields: dict[str, Any] = field(hash=False)

    def __init__(self, id: str, template: str, /, **fields: Any) -> None:
        self.id, self.template, self.fields = id, template, fields

    def __str__(self) -> str:
        return say(self.template, **self.fields)

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Message":
        """Undo `dataclasses.asdict`."""
        fields = {
            name: cls.from_json(value) if isinstance(value, dict) and "template" in value else value
            for name, value in data["fields"].items()
        }
        return cls(data["id"], data["template"], **fields)


def verbatim(text: Message | str) -> Message:
    """Wrap words that come from outside the package, such as a teacher's."""
    return text if isinstance(text, Message) else Message("verbatim", "{text}", text=text)


def sentences(parts: Iterable[Message | str | None], wording: Wording | None = None) -> str:
    """Put whole sentences one after another, and leave out the empty ones."""
    texts = [
        say((wording or {}).get(part.id, part.template), **part.fields)
        if isinstance(part, Message)
        else part
        for part in parts
    ]
    spoken = [text for text in texts if text] or [""]
    return reduce(lambda a, b: say("{first} {second}", first=a, second=b), spoken)


def explained(kind: type[_Error], *parts: Message | str | None) -> _Error:
    """Return an error that says these sentences, and keeps them as data in its `messages`."""
    error = kind(sentences(parts))
    vars(error)["messages"] = tuple(verbatim(part) for part in parts if part)
    return error


def said(error: BaseException) -> Message:
    """Return what an error says, as data if `explained` made it of one message."""
    messages: list[Message] = list(getattr(error, "messages", ()))
    return verbatim(messages[0] if len(messages) == 1 else str(error))


def reworded(error: BaseException, wording: Wording) -> str:
    """Return what an error says, for a place that has its own words for some advice.

    >>> error = explained(ValueError, "No.", Message("retry", "Try size={n}.", n=5))
    >>> str(error), reworded(error, {"retry": "Try --size {n}."})
    ('No. Try size=5.', 'No. Try --size 5.')
    """
    return sentences(getattr(error, "messages", [str(error)]), wording)
