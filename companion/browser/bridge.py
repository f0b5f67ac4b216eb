"""What the workers' scripts call. Only here do values cross between JavaScript and Python."""

import importlib
import lzma
import sys
from typing import TYPE_CHECKING, Any

import shell
from js import Object
from pyodide.ffi import to_js

from companion.browser.helper import do_job
from companion.browser.packs import Packs

if TYPE_CHECKING:
    from companion.browser.device import Device


def _decompressed(pack: Any) -> Any:
    return to_js(lzma.decompress(pack.to_bytes()))


packs = Packs(lambda pack: shell.unpack(pack, _decompressed))
sys.meta_path.append(packs)


async def work(job: Any) -> Any:
    return to_js(await do_job(job.to_bytes(), packs))


def import_app() -> None:
    """The helper has no need of it. The app's worker does this while the first page is being read."""
    importlib.import_module("companion.browser.device")


def open_device(folder: str, root: str, send: Any) -> "Device":
    from companion.browser.device import Device

    async def send_bytes(job: bytes) -> bytes:
        outcome: bytes = (await send(to_js(job))).to_bytes()
        return outcome

    return Device(folder, root, send_bytes, packs)


async def answer(device: "Device", request: Any) -> Any:
    headers, cookies = request.headers.to_py(), request.cookies.to_py()
    reply = await device.answer(request.method, request.url, headers, cookies, request.body.to_bytes())
    return to_js(reply._asdict(), dict_converter=Object.fromEntries)
