"""From the chapter "everywhere"."""

from itertools import combinations
from random import Random

from ..._support.messages import later, say
from ...watching.values import Args
from ..exercise import Exercise, Mistake, Watched
from ..reasons import of_input
from ._working import extensions


def can_schedule(exams: int, clashes: list[tuple[int, int]], days: int) -> bool:
    day_of: dict[int, int] = {}

    def fits(exam: int, day: int) -> bool:
        for a, b in clashes:
            if a == exam and day_of.get(b) == day:
                return False
            if b == exam and day_of.get(a) == day:
                return False
        return True

    def explore(exam: int) -> bool:
        if exam == exams:
            return True
        for day in range(days):
            if fits(exam, day):
                day_of[exam] = day
                if explore(exam + 1):
                    return True
                del day_of[exam]
        return False

    return explore(0)


def _draw(dice: Random) -> Args:
    exams, days = dice.randint(2, 6), dice.choice([1, 2, 2, 3, 3])
    pairs = list(combinations(range(exams), 2))
    if dice.random() < 0.4:  # a timetable exists, but first free days seldom find it
        day = [dice.randrange(days) for _ in range(exams)]
        pairs = [(a, b) for a, b in pairs if day[a] != day[b]]
    some = dice.sample(pairs, min(len(pairs), dice.randint(exams - 1, days * exams)))
    return exams, [pair[:: dice.choice([1, -1])] for pair in some], days


def _why(exams: int, clashes: list[tuple[int, int]], days: int) -> str:
    def free_days(plan: list[int]) -> set[int]:
        busy = {plan[min(pair)] for pair in clashes if max(pair) == len(plan)}
        return set(range(days)) - busy if len(plan) < exams else set()

    plan = max(extensions([], free_days), key=len)
    if len(plan) < exams:
        template = later("However the earlier exams are placed, exam {exam} has no free day.")
        return say(template, exam=len(plan))
    timetable = [[exam for exam in range(exams) if plan[exam] == day] for day in range(days)]
    return say("This timetable has no clash, with one list for each day: {days}.", days=timetable)


EXERCISE = Exercise(
    "can_schedule",
    can_schedule,
    lambda: [
        (1, [], 1),
        (2, [(0, 1)], 1),
        (2, [(1, 0)], 1),
        (3, [(0, 1), (1, 2), (0, 2)], 2),
        (4, [(0, 2), (2, 3), (3, 1)], 2),
        (6, [(0, 3), (0, 5), (2, 1), (2, 5), (4, 1), (4, 3)], 2),
        (5, [(0, 4), (1, 3), (3, 4)], 2),
        (5, [(0, 4), (1, 2), (2, 3), (2, 4)], 2),  # it must back up past an exam that had a day
        (5, [(4, 2), (1, 4), (3, 0), (2, 3)], 2),
        *(  # a triangle in each place, among exams that clash with nothing
            (5, list(combinations(three, 2)), 2) for three in combinations(range(5), 3)
        ),
        (5, [(n, (n + 1) % 5) for n in range(5)], 2),  # an odd ring, with no triangle
        (5, list(combinations(range(5), 2)), 4),
        (6, [(0, 1), (0, 3), (1, 2), (1, 5), (2, 4), (2, 5), (3, 4), (4, 5)], 3),
        (8, [(1, 2), (1, 6), (1, 7), (2, 4), (2, 6), (3, 4), (3, 5), (3, 7), (4, 5), (5, 7)], 3),
    ],
    draw=_draw,
    watched=Watched((3, [(0, 1), (1, 2), (0, 2)], 2), has_board=False),
    why=of_input(_why),
    hints=[
        "Answer the five questions first. One decision is the day of the next exam.",
        "A day passes the test if no exam that clashes with this one is on that day already. A "
        "clash `(a, b)` counts in both directions.",
    ],
    reasoning="This is known as graph colouring. Giving each exam its first free day, and never "
    "going back, is not enough: an early choice can leave a later exam with no day.",
    mistakes=[
        Mistake(
            "A clash `(a, b)` is tested in only one direction. It must count for `b` as well as "
            "for `a`.",
            {"b == exam and": "False and"},
            id="one-direction",
        ),
        Mistake(
            "A clash `(a, b)` is tested in only one direction. It must count for `a` as well as "
            "for `b`.",
            {"a == exam and": "False and"},
            id="other-direction",
        ),
        Mistake(
            "It misses the timetables in which an exam must pass over its first free day. When "
            "that day leads nowhere, every other day must be tried.",
            {"del day_of[exam]": "return False"},
            id="greedy",
        ),
        Mistake(
            "It looks only for too many exams that all clash with one another. That is not "
            "enough: five exams that clash in a ring need three days, though no three of them all "
            "clash. Try the days for each exam.",
            {
                "    return explore(0)": "    from itertools import combinations as some\n"
                "    pairs = {frozenset(pair) for pair in clashes}\n"
                "    groups = some(range(exams), days + 1)\n"
                "    return all({*map(frozenset, some(g, 2))} - pairs for g in groups)"
            },
            id="largest-group",
        ),
    ],
)
