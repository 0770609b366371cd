"""Print the single-page build of the book with Chromium, for students and for teachers."""

import io
from pathlib import Path

from playwright.sync_api import Page, sync_playwright
from pypdf import PdfReader

from knights._support.messages import say, speaking

from . import chromium
from .built import editions, home, workshop

HERE = Path(__file__).parent
COPIES = {"knights-tour-students.pdf": True, "knights-tour.pdf": False}  # is it for students?
FOOTER = '<div style="font-size:9px;width:100%;text-align:center" class="pageNumber"></div>'
NUMBER = """numbers => document.querySelectorAll('#paper-contents b')
    .forEach((place, n) => place.textContent = numbers[n])"""


def printed(page: Page) -> bytes:
    return page.pdf(
        format="A4",
        scale=0.72,
        margin={"top": "18mm", "bottom": "18mm", "left": "20mm", "right": "20mm"},
        display_header_footer=True,
        header_template="<span></span>",
        footer_template=FOOTER,
        outline=True,
        tagged=True,
    )


def copy(page: Page, for_students: bool) -> bytes:
    """Print twice: the first time shows on which page each chapter begins."""
    # The builder writes the page into book/, but links its styles as if it were at the top.
    source = workshop() / "singlehtml" / "print.html"
    source.write_bytes((source.parent / "book" / "index.html").read_bytes())
    page.goto(source.as_uri(), timeout=120_000)
    page.add_style_tag(path=HERE / "pdf.css")
    prepare = (HERE / "pdf.js").read_text(encoding="utf-8")
    words = say("On the course's site, this picture is interactive.")
    settings = {"forStudents": for_students, "words": words, "contents": say("Contents")}
    anchors = page.evaluate(prepare, settings)
    draft = PdfReader(io.BytesIO(printed(page)))
    places = {name.lstrip("/"): place for name, place in draft.named_destinations.items()}
    page.evaluate(
        NUMBER, [(draft.get_destination_page_number(places[a]) or 0) + 1 for a in anchors]
    )
    return printed(page)


def main() -> None:
    with sync_playwright() as playwright:
        page = chromium.launch(playwright).new_page(color_scheme="light")
        for language in editions():
            for name, for_students in COPIES.items():
                with speaking(language):
                    (home(language) / name).write_bytes(copy(page, for_students))
                print(home(language) / name)


if __name__ == "__main__":
    main()
