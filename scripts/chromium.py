"""The system's Chromium, driven by Playwright, which then needs no download of its own."""

import os
import shutil

from playwright.sync_api import Browser, Playwright

NAMES = (
    "chromium-headless-shell",  # it does the same with half the work
    "chromium",
    "chromium-browser",
    "google-chrome",
    "chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)
MISSING = "Chromium was not found. Install it, or set CHROMIUM to the path of Chrome or Edge."


def find() -> str | None:
    names = [os.environ["CHROMIUM"]] if os.environ.get("CHROMIUM") else NAMES
    return next(filter(None, map(shutil.which, names)), None)


def launch(playwright: Playwright) -> Browser:
    path = find()
    if path is None:
        raise SystemExit(MISSING)
    return playwright.chromium.launch(
        executable_path=path, args=["--disable-quic", "--disable-gpu"]
    )
