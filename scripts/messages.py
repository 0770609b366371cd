"""Collect everything that the package says, for translators: `python -m scripts.messages`."""

from pathlib import Path
from typing import Any

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

from knights.exercises.bank import everything

ROOT = Path(__file__).parent.parent
FOLDERS = ("knights", "book/_live", "book/_ext", "scripts")
METHODS: Any = [("**.py", "python"), ("**.js", "javascript"), ("**.html", "jinja2")]
OPTIONS: Any = {"**.js": {"parse_template_string": True}}
KEYWORDS: Any = {"say": (1,), "later": (1,), "Message": (2,)}  # which argument is the template


def catalogue() -> Catalog:
    found = Catalog(project="knights")
    for folder in FOLDERS:
        for file, line, template, _, _ in extract_from_dir(
            ROOT / folder, METHODS, OPTIONS, keywords=KEYWORDS, directory_filter=lambda path: True
        ):
            found.add(template, locations=[(f"{folder}/{file}", line)])
    for name, exercise in everything().items():
        causes = [mistake.message.template for mistake in exercise.mistakes]
        for text in [*exercise.hints, exercise.reasoning, *causes]:
            found.add(text, auto_comments=[f"exercise {name}"])
    return found


def main() -> None:
    target = ROOT / "_build" / "knights.pot"
    target.parent.mkdir(exist_ok=True)
    with target.open("wb") as file:
        write_po(file, catalogue(), width=100)
    print(target)


if __name__ == "__main__":
    main()
