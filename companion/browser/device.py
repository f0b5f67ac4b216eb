"""Answering the requests that the service worker hands on, as a server would."""

import asyncio
from contextlib import suppress
from functools import partial
from http.cookies import SimpleCookie
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from flask import request
from werkzeug.test import EnvironBuilder, run_wsgi_app

from companion.browser.app import KEY, TOKEN, device_app
from companion.browser.helper import Helper, Send
from companion.browser.packs import Packs
from companion.browser.waiting import awaited, until_done
from companion.tables.data_folder import DATABASE, open_store
from companion.tables.host import Host
from companion.tables.keys import LobbyKey
from companion.tables.kits import Kits
from companion.web import access
from companion.web.polling import LONGEST_WAIT
from companion.web.worker_queue import WorkerQueue
from components.language import current_language, languages


class Reply(NamedTuple):
    status: int
    headers: dict[str, str]
    # A service worker can set no cookies, so the page keeps them.
    cookies: dict[str, str]
    body: bytes


def _need_languages(packs: Packs) -> None:
    """The page's own, and any that its address names, as the Print page's may."""
    packs.need_language(current_language())
    for language in set(languages()).intersection(request.args.values()):
        packs.need_language(language)


class Device:
    def __init__(self, folder: str, root: str, send: Send, packs: Packs) -> None:
        """`root` is the lobby's whole address."""
        self._root = root
        self._news = asyncio.Event()
        helper = Helper(send, packs, on_step=self._wake_polls)
        host = Host(open_store(Path(folder)), helper, Kits(), LobbyKey(KEY))
        self._app = device_app(host, Path(folder) / DATABASE)
        # For pages that are drawn outside any request, as an imported game's are.
        self._app.config["APPLICATION_ROOT"] = urlsplit(root).path
        self._app.before_request(partial(_need_languages, packs))
        self._app.extensions["wait_for_change"] = self._wait_for_change
        for queue in self._app.extensions.values():
            if isinstance(queue, WorkerQueue):
                queue.pool = helper

    def _wait_for_change(self) -> None:
        """For a long poll. A change at any table ends it, since a device shows only one."""
        news = self._news

        async def wait() -> None:
            with suppress(TimeoutError):
                await asyncio.wait_for(news.wait(), LONGEST_WAIT)

        awaited("a change", wait)

    def _wake_polls(self) -> None:
        self._news.set()
        self._news = asyncio.Event()

    async def answer(
        self, method: str, url: str, headers: dict[str, str], cookies: dict[str, str], body: bytes
    ) -> Reply:
        cookies = cookies | {access.KEY_COOKIE: KEY, access.TOKEN_COOKIE: TOKEN}
        headers = headers | {"Cookie": "; ".join(f"{name}={value}" for name, value in cookies.items())}
        reply = await until_done(partial(self._ask, method, url, headers, body))
        if method != "GET":
            self._wake_polls()
        return reply

    def _ask(self, method: str, url: str, headers: dict[str, str], body: bytes) -> Reply:
        address = urlsplit(url)
        built = EnvironBuilder(
            path="/" + address.path.removeprefix(urlsplit(self._root).path),
            base_url=self._root,
            query_string=address.query,
            method=method,
            headers=headers.items(),
            data=body,
            # Whoever asks could clear the browser's storage anyway, so they have the laptop's rights.
            environ_base={"REMOTE_ADDR": "127.0.0.1"},
        )
        content, status, sent = run_wsgi_app(self._app, built.get_environ(), buffered=True)
        cookies = SimpleCookie("; ".join(cookie.partition(";")[0] for cookie in sent.getlist("Set-Cookie")))
        sent.remove("Set-Cookie")
        # The site shows the app's pages in a frame.
        policy = sent["Content-Security-Policy"].replace("frame-ancestors 'none'", "frame-ancestors 'self'")
        return Reply(
            int(status.split()[0]),
            dict(sent) | {"Content-Security-Policy": policy},
            {name: cookie.coded_value for name, cookie in cookies.items()},
            b"".join(content),
        )
