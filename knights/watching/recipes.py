"""The one line that lets a program in another language be watched."""

from dataclasses import dataclass

from .._support.messages import Message


@dataclass(frozen=True)
class Recipe:
    name: str
    line: str
    command: str  # runs the program, once it is compiled


RECIPES = {
    "c": Recipe("C", 'printf("knight %d %d %d\\n", step, x, y); fflush(stdout);', "./a.out"),
    "c++": Recipe(
        "C++", 'std::cout << "knight " << step << " " << x << " " << y << std::endl;', "./a.out"
    ),
    "java": Recipe(
        "Java", 'System.out.println("knight " + step + " " + x + " " + y);', "java Main"
    ),
    "javascript": Recipe("JavaScript", 'console.log("knight", step, x, y);', "node tour.js"),
}


def recipe(language: str) -> list[Message]:
    known = RECIPES.get(language)
    if known:
        what = Message(
            "add-line",
            "This looks like {language}, which the debugger cannot run. It can follow your "
            "program if you add this line: `{line}`",
            language=known.name,
            line=known.line,
        )
    else:
        what = Message(
            "add-any-line",
            "This is not Python, so the debugger cannot run it. It can follow your program if "
            "that prints a line such as `knight 1 0 0`: the word, then the step, the row and the "
            "column.",
        )
    where = Message(
        "where-to-print",
        "Put it straight after each line that marks a square, the start's too, with your own "
        "names for the step, the row and the column.",
    )
    how = Message(
        "pipe-it",
        "Then run `{command} | knights debug --size 8`, with your board's size.",
        command=known.command if known else "./program",
    )
    return [what, where, how]
