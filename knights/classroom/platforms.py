"""What the names in each learning platform's export say about a file."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime

import yaml

from .unpacking import File

_MOODLE = re.compile(r"(?P<name>.+?)(_(?P<id>\d+))?_assignsubmission_")
_BLACKBOARD = re.compile(r".+_(?P<name>[^_]+)_attempt_(?P<when>\d{4}(-\d\d){5})")
_BRIGHTSPACE = re.compile(r"(?P<id>\d+)-\d+ - (?P<name>.+) - (?P<when>[^-]*\d{4}[^-]*)$")
_CANVAS = re.compile(
    r"(?P<name>.+?)_(?P<late>(?i:late_))?(?P<id>\d+)_((?P<attachment>\d+)_.|(link|text)\.html$)"
)
_ANONYMOUS = re.compile(r"(?P<late>LATE_)?(?P<name>anon_[^_]+)_(?P<attachment>\d+_)?")


@dataclass(frozen=True)
class Origin:
    """Who handed a file in, and what else is known of that."""

    name: str
    id: str = ""
    platform: str = ""
    batch: tuple[str, ...] = ()  # the folder of its export, if several were put together
    is_late: bool = False
    is_again: bool = False  # the platform numbered it, as it does a second upload
    when: datetime | None = None
    upload: int = 0  # a number that is higher for a later upload
    reply: str = ""  # the name under which the platform takes a page of feedback


Recogniser = Callable[[str, tuple[str, ...]], list[Origin]]  # of a name, within some folders


def time_in(text: str) -> datetime | None:
    """Read a date as Blackboard, Brightspace or nbgrader writes it."""
    plain = re.sub(r"(\d\d) ([AP]M)$", r":\1 \2", text.strip())
    for pattern in "%Y-%m-%d-%H-%M-%S", "%b %d, %Y %I:%M %p", "%Y-%m-%d %H:%M:%S":
        for candidate in plain, plain[:19]:
            with suppress(ValueError):
                return datetime.strptime(candidate, pattern)
    return None


def moodle(part: str, batch: tuple[str, ...]) -> list[Origin]:
    if not (match := _MOODLE.match(part)):
        return []
    name, number = match["name"], match["id"] or ""
    reply = f"{name.replace('_', ' ')}_{number}_assignsubmission_file/feedback.html"
    return [Origin(name, number, "moodle", batch, reply=number and reply)]


def blackboard(part: str, batch: tuple[str, ...]) -> list[Origin]:
    match = _BLACKBOARD.match(part)
    return [Origin(match["name"], "", "blackboard", when=time_in(match["when"]))] if match else []


def brightspace(part: str, batch: tuple[str, ...]) -> list[Origin]:
    if not (match := _BRIGHTSPACE.match(part)):
        return []
    return [Origin(match["name"], match["id"], "brightspace", when=time_in(match["when"]))]


def canvas(part: str, batch: tuple[str, ...]) -> list[Origin]:
    if not (match := _ANONYMOUS.match(part) or _CANVAS.match(part)):
        return []
    fields = match.groupdict()
    return [
        Origin(
            fields["name"],
            fields.get("id", ""),
            "canvas",
            batch,
            is_late=bool(fields["late"]),
            is_again=bool(re.search(r"[^-\d]\d?-\d\.\w+$", part)),
            upload=int((fields["attachment"] or "0").rstrip("_")),
            reply=f"{part[: match.end('attachment')].rstrip('_')}_feedback.html"
            if fields["attachment"]
            else "",
        )
    ]


def _looks_like_canvas(files: list[File]) -> bool:
    """A student's own `hw_1_2_final.ipynb` has such a name too, but is alone in a folder."""
    senders: dict[tuple[str, ...], set[tuple[str, str]]] = defaultdict(set)
    for file in files:
        for depth, part in enumerate(file.path.parts):
            senders[file.path.parts[:depth]] |= {(o.name, o.id) for o in canvas(part, ())}
    is_alone = len({file.path.parts[0] for file in files}) == 1
    several = any(len({name for name, _ in some}) > 1 for some in senders.values())
    return bool(senders[()]) or several or is_alone


def _gradescope(files: Iterable[File]) -> Recogniser:
    """Its folders are only numbered. A file beside them has the names."""
    people: dict[str, list[Origin]] = {}
    for file in files:
        with suppress(yaml.YAMLError, AttributeError, KeyError, TypeError):
            for folder, about in yaml.load(file.content, yaml.BaseLoader).items():
                when = time_in(about.get(":created_at", ""))
                people[folder] = [
                    Origin(each[":name"], each.get(":sid", ""), "gradescope", when=when)
                    for each in about[":submitters"]
                ]
    return lambda part, batch: people.get(part, [])


def recogniser(files: list[File]) -> Callable[[File], list[Origin]]:
    """Return a function that gives a file's senders, if a platform named it or its folder."""
    records = (file for file in files if file.path.name == "submission_metadata.yml")
    platforms = [moodle, blackboard, brightspace, _gradescope(records)]
    platforms += [canvas] if _looks_like_canvas(files) else []

    def origins(file: File) -> list[Origin]:
        parts = file.path.parts
        found = (read(part, parts[:n]) for n, part in enumerate(parts) for read in platforms)
        return next(filter(None, found), [])

    return origins
