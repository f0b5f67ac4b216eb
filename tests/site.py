"""A built site on a plain web host on loopback, and a phone that opens it."""

import gzip
import threading
from base64 import b64encode
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from tests.chromium import FLAGS, find

PATH = "/some/where/"
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
# Only a failing test waits this long.
PATIENCE_MS = 120_000


class _Files(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        return super().translate_path(path.removeprefix(PATH[:-1]) if path.startswith(PATH) else "/nothing")

    def log_request(self, *_):
        self.server.asked.append(self.path.removeprefix(PATH).partition("?")[0])

    def log_message(self, *_):
        pass


class WebHost(ThreadingHTTPServer):
    def __init__(self, folder, port):
        super().__init__(("127.0.0.1", port), partial(_Files, directory=folder))
        self.folder, self.asked = folder, []
        # Without https, only localhost may have a service worker.
        self.url = f"http://localhost:{self.server_port}{PATH}"

    def handle_error(self, *_):
        """A browser hangs up on what it no longer needs."""

    def compressed_bytes(self):
        """Of all that has been asked for, as a host that gzips would send it."""
        files = [file for path in self.asked if (file := self.folder / (path or "index.html")).is_file()]
        return sum(min(file.stat().st_size, len(gzip.compress(file.read_bytes(), 6))) for file in files)


@contextmanager
def hosting(folder, port=0):
    with WebHost(folder, port) as host:
        threading.Thread(target=host.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()


def open_browser(chromium, profile, **options):
    """With a profile on disk, as a phone's is."""
    context = chromium.launch_persistent_context(profile, executable_path=find(chromium), args=FLAGS, **PHONE | options)
    context.set_default_timeout(PATIENCE_MS)
    return context


def app_in(page):
    """The frame with the app's pages, once it shows."""
    page.locator("iframe.shown, .state .problem:visible").wait_for()
    assert page.locator("iframe").count(), page.locator(".state").inner_text()
    return page.locator("iframe").element_handle().content_frame()


def go_to(page, url, path=""):
    page.goto(f"{url}#/{path}")
    frame = app_in(page)
    frame.wait_for_url(f"{url}app/{path}*")
    return frame


def play_now(page, url, game):
    frame = go_to(page, url)
    frame.locator(f'form[action$="/play/{game}"] button').tap()
    frame.wait_for_url("**/tables/*")
    return frame


# Plays for the people until the game ends or `most` moves are made, through the interface that the pages use.
PLAY = """async ([most, patience]) => {
  const table = `../api/v1/tables/${document.querySelector("main").dataset.table}`;
  let seed = 1;
  let deadline = Date.now() + patience;
  const any = (items) => items[(seed = (seed * 16807) % 2147483647) % items.length];
  async function ask(path, body) {
    const response = await fetch(table + path, body && { method: "POST", body: JSON.stringify(body) });
    if (!response.ok) throw new Error(`${response.status} ${(await response.json()).error}`);
    return response.json();
  }
  let seen = await ask("");
  for (let made = 0; !seen.over && made < most;) {
    if (seen.stuck) throw new Error(seen.stuck.cause);
    if (!seen.actions.length) {
      if (Date.now() > deadline) throw new Error(`Nobody moves at revision ${seen.revision}.`);
      seen = await ask(`?since=${seen.revision}`);
      continue;
    }
    const type = any([...new Set(seen.actions.map((action) => action.type))].sort());
    const action = any(seen.actions.filter((each) => each.type === type));
    seen = await ask("/actions", { id: `${seen.revision}`, prompt: seen.prompt, action });
    made += 1;
    deadline = Date.now() + patience;
    globalThis.onMade?.(seen);
  }
  return seen;
}"""


def play(frame, moves=5000):
    """At a table with one person. Gives the last position."""
    return frame.evaluate(PLAY, [moves, PATIENCE_MS])


def api(frame, url, path, body=None):
    return frame.evaluate(
        """async ([address, body]) =>
          (await fetch(address, body ? { method: "POST", body: JSON.stringify(body) } : {})).json()""",
        [f"{url}app/api/v1{path}", body],
    )


def read_photo(frame, jpeg):
    """Sends it as the camera's script does, and gives the answer."""
    return frame.evaluate(
        """async (encoded) => {
          const body = Uint8Array.from(atob(encoded), (letter) => letter.charCodeAt(0));
          const { table } = document.querySelector("main").dataset;
          return (await fetch(`../api/v1/tables/${table}/photo`, { method: "POST", body })).json();
        }""",
        b64encode(jpeg).decode(),
    )
