"""The Python that runs inside the book's pages. See `docs/browser.md`."""
