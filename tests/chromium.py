"""Finding a browser for the tests. Run as a module, it exits non-zero if there is none."""

import os
import shutil
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

# Phones reach the laptop over plain http, where a browser offers less than it does on localhost.
LAPTOP_ADDRESS = "table.test"
FLAGS = [
    f"--host-resolver-rules=MAP {LAPTOP_ADDRESS} 127.0.0.1, MAP localhost 127.0.0.1, MAP * ~NOTFOUND",
    "--disable-background-networking",
    "--no-proxy-server",
]


def find(chromium):
    names = (os.environ.get("CHROMIUM", "chromium-headless-shell"), "chromium", "chromium-browser", "google-chrome")
    places = [*map(shutil.which, names), chromium.executable_path]
    return next((place for place in places if place and Path(place).exists()), None)


def launch(playwright):
    path = find(playwright.chromium)
    assert path, "No Chromium was found. Run scripts/test, which installs it, or set CHROMIUM to its path."
    return playwright.chromium.launch(executable_path=path, args=FLAGS)


if __name__ == "__main__":
    with sync_playwright() as playwright:
        sys.exit(not find(playwright.chromium))
