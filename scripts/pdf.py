"""Print the single-page build of the book with Chromium: `make pdf`."""

from playwright.sync_api import sync_playwright

from . import chromium
from .built import BUILD

# Paper cannot be clicked: unfold the hints, and stop each replay at a telling moment.
PREPARE = """() => {
    document.querySelectorAll('article details').forEach(details => details.open = true);
    for (const slider of document.querySelectorAll('.knights-widget input[type=range]')) {
        slider.value = Math.floor(slider.max * 0.6);
        slider.dispatchEvent(new Event('input'));
    }
    for (const link of document.querySelectorAll('a[href]')) {
        if (link.protocol !== 'file:') continue;
        if (link.hash) link.setAttribute('href', '#' + link.hash.split('#').at(-1));
        else link.removeAttribute('href');
    }
}"""
STYLE = """
    #jb-print-docs-body, .headerlink, .copybtn, .bd-footer-content { display: none !important; }
    article h1 { display: block !important; font-size: 3em; }
    .toctree-wrapper > section { break-before: page; }
    * { print-color-adjust: exact; transition: none !important; }
"""
FOOTER = '<div style="font-size:9px;width:100%;text-align:center" class="pageNumber"></div>'


def main() -> None:
    target = BUILD / "knights-tour.pdf"
    # The builder writes the page into book/, but links its styles as if it were at the top.
    source = BUILD / "singlehtml" / "print.html"
    source.write_bytes((source.parent / "book" / "index.html").read_bytes())
    with sync_playwright() as playwright:
        page = chromium.launch(playwright).new_page(color_scheme="light")
        page.goto(source.as_uri(), timeout=120_000)
        page.add_style_tag(content=STYLE)
        page.evaluate(PREPARE)
        page.pdf(
            path=target,
            format="A4",
            scale=0.8,
            margin={"top": "18mm", "bottom": "18mm", "left": "20mm", "right": "20mm"},
            display_header_footer=True,
            header_template="<span></span>",
            footer_template=FOOTER,
            outline=True,
            tagged=True,
        )
    print(target)


if __name__ == "__main__":
    main()
