"""A cell, an exercise and each kind of widget in Firefox and WebKit. A script in a page drives."""

import contextlib
import json
import os
import queue
import shutil
import subprocess
import threading
from pathlib import Path

import psutil
import pytest

from knights.exercises.bank import find
from knights.view.scripts import kinds
from scripts import built, serve

from ..support import CHAPTERS, require

pytestmark = pytest.mark.usefixtures("pyodide")

PLAN = {
    "pages": [f"/book/{path.stem}.html" for path in CHAPTERS],
    "moves": f"/book/{built.chapter('moves').stem}.html",
    "solution": find("legal_moves").solution,
}
FILES = {
    "/drive": (
        "text/html",
        b'<!doctype html><body><script type="module" src="/drive.js"></script>',
    ),
    "/drive.js": ("text/javascript", Path(__file__).with_name("tour_of_the_site.js").read_bytes()),
    "/plan": ("application/json", json.dumps(PLAN).encode()),
}


class Driving(serve.Handler):
    """Also the browser's proxy, so that a request for any other host ends here, refused."""

    reports = queue.Queue()

    def do_GET(self):
        if self.path not in FILES:
            return super().do_GET() if self.path.startswith("/") else self.send_error(403)
        kind, content = FILES[self.path]
        self.send_response(200)
        self.send_header("Content-Type", kind)
        self.end_headers()
        self.wfile.write(content)

    def do_POST(self):
        if self.path != "/seen":
            return self.send_error(403)
        self.reports.put(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        self.send_response(204)
        self.end_headers()


def firefox(folder, port):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    require(program, "Firefox was not found.")
    settings = {"type": 1, "failover_direct": False, "allow_bypass": False}
    settings |= {"http": "127.0.0.1", "http_port": port, "ssl": "127.0.0.1", "ssl_port": port}
    lines = [f'user_pref("network.proxy.{k}", {json.dumps(v)});' for k, v in settings.items()]
    lines += [
        f'user_pref("network.{k}-service.enabled", false);'
        for k in ("connectivity", "captive-portal")
    ]
    (folder / "user.js").write_text("\n".join(lines), encoding="utf-8")
    return [program, "--headless", "--no-remote", "--profile", folder]


def webkit(folder, port):
    program = next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"), None)
    require(
        program and shutil.which("xvfb-run"), "WebKitGTK's MiniBrowser, or Xvfb, was not found."
    )
    proxy = f"--proxy=http://127.0.0.1:{port}"
    return ["xvfb-run", "--auto-servernum", program, proxy, "--ignore-host=127.0.0.1"]


@pytest.mark.parametrize("command", [firefox, webkit])
def test_a_cell_an_exercise_and_each_kind_of_widget(command, tmp_path):
    with serve.server(0, Driving) as server:
        port = server.server_port
        start = [*command(tmp_path, port), f"http://127.0.0.1:{port}/drive"]
        threading.Thread(target=server.serve_forever, daemon=True).start()
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        browser = psutil.Popen(start, env=os.environ | {"HOME": str(tmp_path)}, **quiet)
        try:
            seen = Driving.reports.get(timeout=400)
        finally:
            for process in [browser, *browser.children(recursive=True)]:
                with contextlib.suppress(psutil.Error):
                    process.terminate()
            browser.wait()
            server.shutdown()
    assert seen.pop("exercise", "").startswith("legal_moves: passed"), seen
    widgets = dict.fromkeys(kinds(), True)
    assert seen == {"cell": "'a8'", "marked": "    return 1 / 0", "widgets": widgets}
