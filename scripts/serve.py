"""Serve the built book to this computer only: `make serve`, or `python -m scripts.serve [PORT]`."""

import argparse
import contextlib
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

SITE = Path(__file__).parent.parent / "_build" / "html"


class Handler(SimpleHTTPRequestHandler):
    # Windows may have other ideas about these, and a browser insists on them.
    extensions_map = {
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".wasm": "application/wasm",
    }

    def end_headers(self) -> None:
        if "?v=" in self.path or "?digest=" in self.path:  # the address changes with the content
            self.send_header("Cache-Control", "max-age=31536000, immutable")
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        pass


def server(port: int, handler: type[Handler] = Handler, site: Path = SITE) -> ThreadingHTTPServer:
    return ThreadingHTTPServer(("127.0.0.1", port), partial(handler, directory=site))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("port", type=int, nargs="?", default=8000)
    port = parser.parse_args().port
    if not SITE.exists():
        raise SystemExit("The book is not built yet. Run: make book")
    try:
        listening = server(port)
    except (OSError, OverflowError) as error:
        raise SystemExit(f"Cannot use port {port} ({error}). Try: make serve PORT=8001") from None
    with listening, contextlib.suppress(KeyboardInterrupt):
        print(
            f"The book is at http://127.0.0.1:{listening.server_port}/ (Ctrl+C stops it)",
            flush=True,
        )
        listening.serve_forever()


if __name__ == "__main__":
    main()
