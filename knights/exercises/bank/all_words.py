"""From the chapter "recursion"."""

from itertools import combinations_with_replacement
from random import Random

from ..._support.messages import later, say
from ...watching.values import Args
from ..exercise import Exercise, Mistake, Watched
from ..judges import any_order
from ..reasons import of_input


def all_words(letters: str, length: int) -> list[str]:
    if length == 0:
        return [""]
    words = []
    for letter in letters:
        for rest in all_words(letters, length - 1):
            words.append(letter + rest)
    return words


def _draw(dice: Random) -> Args:
    return "".join(dice.sample("abcdxyz", dice.randint(1, 3))), dice.randint(0, 3)


def _why(letters: str, length: int) -> str:
    if length == 0:
        return say("There is one word of length 0: the empty string.")
    template = later("Each place in a word can hold any of the letters, whatever the others hold.")
    return say(template)


def _in_order(letters: str, length: int) -> list[str]:
    return ["".join(some) for some in combinations_with_replacement(letters, length)]


EXERCISE = Exercise(
    "all_words",
    all_words,
    lambda: [
        ("a", 0),
        ("", 2),
        ("a", 2),
        ("ab", 1),
        ("ab", 2),
        ("ab", 4),
        ("a", 5),
        ("abcdefghijk", 1),
    ],
    draw=_draw,
    judge=any_order,
    watched=Watched(("ab", 2), has_board=False),
    why=of_input(_why),
    hints=[
        "Suppose that you had all the words that are one letter shorter. How would you make the "
        "longer ones?",
        "There is one word of length 0: the empty string. So the base case is a list with one "
        "item.",
    ],
    reasoning="Each word is a first letter and a shorter word. If the base case gave an empty "
    "list, there would be nothing to put a letter in front of, and every answer would be empty.",
    mistakes=[
        Mistake(
            "It gives only the words whose letters stand in the order of `letters`. Any order is "
            "a word.",
            _in_order,
            id="in-order-only",
        ),
        Mistake(
            "A letter is used only once in each word. Here it may be used again.",
            {"(letters, length - 1)": '(letters.replace(letter, ""), length - 1)'},
            id="no-repeats",
        ),
    ],
)
