"""From the chapter "recursion"."""

from itertools import pairwise
from random import Random

from ..._support.messages import later, say
from ...watching.values import Args, brief
from ..exercise import Exercise, Mistake, Watched
from ..reasons import of_input
from ._working import rings


def can_pay(amount: int, coins: list[int]) -> bool:
    if amount == 0:
        return True
    for coin in coins:
        if coin <= amount:
            if can_pay(amount - coin, coins):
                return True
    return False


def _draw(dice: Random) -> Args:
    return dice.randint(0, 19), dice.sample(range(3, 10), dice.randint(1, 3))


def _why(amount: int, coins: list[int]) -> str:
    paid = rings(0, lambda total: [total + coin for coin in coins if total + coin <= amount])
    if amount in paid:
        used = [after - before for before, after in pairwise(paid[amount])]
        return say("The coins {used} add up to {amount}.", used=used, amount=amount)
    template = later("Up to {amount}, these coins can pay only {amounts}.")
    return say(template, amount=amount, amounts=brief(sorted(paid)))


def _greedy(amount: int, coins: list[int]) -> bool:
    for coin in sorted(coins, reverse=True):
        amount %= coin
    return amount == 0


EXERCISE = Exercise(
    "can_pay",
    can_pay,
    lambda: [
        (0, [3]),
        (1, [1]),
        (2, [3]),
        (3, [3]),
        (4, [3, 4]),
        (7, [5, 3]),
        (6, [5, 3]),
        (9, [2, 4, 11]),
        (11, [4, 5, 6, 8]),
        (17, [4, 6, 7]),
    ],
    draw=_draw,
    bug={
        "if can_pay(amount - coin, coins):\n                return True": (
            "return can_pay(amount - coin, coins)"
        ),
    },
    watched=Watched((6, [5, 3]), has_board=False),
    why=of_input(_why),
    hints=[
        "Press Watch, or use the stepper on `can_pay(6, [5, 3])`. How many coins does the first "
        "call try?",
        "If the inner call says `False`, is the whole question answered?",
    ],
    reasoning="One `True` from an inner call settles the question, so it can be returned at once. "
    "One `False` settles nothing: the loop must go on to the next coin.",
    mistakes=[
        Mistake(
            "It takes the largest coin as often as that fits, and never fewer. But 6 is 3 + 3, "
            "although a 5 fits.",
            _greedy,
            id="greedy",
        ),
        Mistake(
            "Each coin is used at most once. Here a coin may be used again.",
            {"- coin, coins)": "- coin, [c for c in coins if c != coin])"},
            id="coins-used-once",
        ),
        Mistake(
            "Only coins of one value are used together. Different values may be mixed.",
            {"amount - coin, coins)": "amount - coin, [coin])"},
            id="one-value-only",
        ),
    ],
)
