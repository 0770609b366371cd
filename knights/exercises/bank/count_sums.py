"""From the chapter "everywhere"."""

from itertools import combinations
from random import Random

from ..._support.messages import later, say
from ...watching.values import Args
from ..exercise import Exercise, Mistake, Watched
from ..reasons import of_input
from ._working import listed


def count_sums(numbers: list[int], target: int) -> int:
    def explore(k: int, total: int) -> int:
        if k == len(numbers):
            return 1 if total == target else 0
        return explore(k + 1, total + numbers[k]) + explore(k + 1, total)

    return explore(0, 0)


def _runs_only(numbers: list[int], target: int) -> int:
    ends = range(len(numbers) + 1)
    return (target == 0) + sum(sum(numbers[a:b]) == target for b in ends for a in range(b))


def _draw(dice: Random) -> Args:
    return [dice.randint(-4, 7) for _ in range(dice.randint(0, 6))], dice.randint(-2, 8)


def _why(numbers: list[int], target: int) -> str:
    subsets = (some for n in range(len(numbers) + 1) for some in combinations(numbers, n))
    template = later(
        "A subset counts if it adds up to {target}. The empty one adds up to 0, and equal numbers "
        "are different items."
    )
    return listed(say(template, target=target), (list(s) for s in subsets if sum(s) == target))


EXERCISE = Exercise(
    "count_sums",
    count_sums,
    lambda: [
        ([], 0),
        ([], 1),
        ([2, 3, 5], 5),
        ([5, -2], 3),
        ([3, 0], 3),
        ([-1, -1], -2),
        ([3, -1, -2, -2], -2),
    ],
    draw=_draw,
    bug={
        "        if k ==": (
            "        if total > target:  # prune\n            return 0\n        if k =="
        ),
    },
    watched=Watched(([5, -2], 3), has_board=False),
    why=of_input(_why),
    hints=[
        "Follow `count_sums([5, -2], 3)`. Why is the subset with both numbers never reached?",
        "The pruning is safe only if a total can never go down again.",
    ],
    reasoning="A pruning rule is a claim that no answer lies below. With negative numbers this "
    "claim is false. A safe rule would ask whether the total is too high even if all the negative "
    "numbers that are left were added.",
    mistakes=[
        Mistake(
            "No answer is above 1. Different subsets can have the same sum, and each of them "
            "counts.",
            {"return explore(0, 0)": "return min(1, explore(0, 0))"},
            id="sums-merged",
        ),
        Mistake(
            "It stops as soon as the total is right. Later numbers can add up to 0, and give "
            "further subsets.",
            {"if k == len(numbers):": "if k == len(numbers) or total == target:"},
            id="stops-at-target",
        ),
        Mistake(
            "The empty subset is not counted. It adds up to 0.",
            {"explore(0, 0)": "explore(0, 0) - (target == 0)"},
            id="empty-subset",
        ),
        Mistake(
            "Only numbers that stand next to each other are added up. A subset may leave out any "
            "of them.",
            _runs_only,
            id="runs-only",
        ),
    ],
)
