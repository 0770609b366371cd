"""From the chapter "everywhere"."""

from random import Random

from ..._support.messages import later, say
from ...watching.values import Args
from ..exercise import Exercise, Mistake, Watched
from ..reasons import of_input


def anagrams(word: str) -> list[str]:
    found = set()
    used: list[int] = []

    def explore() -> None:
        if len(used) == len(word):
            found.add("".join([word[k] for k in used]))
        for k in range(len(word)):
            if k not in used:
                used.append(k)
                explore()
                used.pop()

    explore()
    return sorted(found)


def _draw(dice: Random) -> Args:
    return ("".join(dice.choices("aeelt", k=dice.randint(1, 4))),)


def _why(word: str) -> str:
    template = later("Each word uses all of {letters}, and stands once, in alphabetical order.")
    return say(template, letters=sorted(word))


EXERCISE = Exercise(
    "anagrams",
    anagrams,
    lambda: [("",), ("a",), ("to",), ("aa",), ("eel",), ("noon",)],
    draw=_draw,
    blanks=1,
    watched=Watched(("eel",), has_board=False),
    why=of_input(_why),
    hints=[
        "Save a finished word first. Then try each index that is not yet used.",
        "Choose, explore, undo: these three lines have the same indent.",
    ],
    reasoning="The search chooses indexes and not letters, because a letter can stand in the word "
    "twice. The set then removes the words that come out the same.",
    mistakes=[
        Mistake(
            "A word with a repeated letter gives the same anagram more than once. Keep each once.",
            {"set()": "[]", "found.add": "found.append"},
            id="repeats-kept",
        ),
        Mistake(
            "Each different letter can be used only once, so a word with a repeated letter is "
            "never finished. A letter may be used as often as it stands in the word.",
            {"if k not in used:": "if word[k] not in [word[n] for n in used]:"},
            id="letters-once",
        ),
        Mistake(
            "Any word that has the same set of letters is accepted. Each letter must be there "
            "just as often as in `word`.",
            {
                'found.add("".join([word[k] for k in used]))': "if {word[k] for k in used} == "
                'set(word):\n                found.add("".join([word[k] for k in used]))\n'
                "            return",
                "if k not in used:": "if k == word.index(word[k]):",
            },
            id="counts-ignored",
        ),
    ],
)
