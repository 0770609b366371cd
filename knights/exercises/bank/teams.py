"""From the chapter "everywhere"."""

from random import Random

from ..._support.messages import later, say
from ...watching.values import Args
from ..exercise import Exercise, Mistake, Watched
from ..judges import any_order
from ..reasons import of_input


def teams(people: list[str], size: int) -> list[list[str]]:
    found: list[list[str]] = []
    team: list[str] = []

    def explore(k: int) -> None:
        if len(team) == size:
            found.append(team.copy())
        elif k < len(people):
            team.append(people[k])
            explore(k + 1)
            team.pop()
            explore(k + 1)

    explore(0)
    return found


def _draw(dice: Random) -> Args:
    count = dice.randint(0, 5)
    return dice.sample("ABCDEFG", count), dice.randint(0, count + 1)


def _why(people: list[str], size: int) -> str:
    if size == 0:
        return say("There is exactly one way to choose nobody: the empty team.")
    template = later("Any {size} of the {count} people are one team, in the order of `people`.")
    return say(template, size=size, count=len(people))


def _side_by_side(people: list[str], size: int) -> list[list[str]]:
    if size < 2:
        return [[person] for person in people] if size else [[]]
    return [
        [person, *people[k : k + size - 1]]
        for n, person in enumerate(people)
        for k in range(n + 1, len(people) - size + 2)
    ]


EXERCISE = Exercise(
    "teams",
    teams,
    lambda: [
        ([], 0),
        (["A"], 1),
        (["A"], 2),
        (["A", "B", "C"], 2),
        (list("ABCDEF"), 3),
    ],
    draw=_draw,
    blanks=3,
    judge=any_order,
    watched=Watched((["A", "B", "C"], 2), has_board=False),
    why=of_input(_why),
    hints=[
        "A team is finished as soon as it has `size` people.",
        "The two choices for `people[k]` are in and out. Undo between them.",
    ],
    reasoning="This is the search for subsets with another test for being finished. Stopping at a "
    "full team is also pruning: no larger team is ever built.",
    mistakes=[
        Mistake(
            "After its first member, a team has only people who stand side by side. There can be "
            "a gap after any member.",
            _side_by_side,
            id="side-by-side",
        ),
        Mistake(
            "Teams of every size are kept. Keep only those with `size` people.",
            {"len(team) == size": "k == len(people)"},
            id="all-sizes",
        ),
    ],
)
