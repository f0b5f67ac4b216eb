"""Putting the site together."""

import hashlib
import json
import shutil
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from companion.browser.building import BROWSER, Files, files_in, first_page, packs, ready_pdfs, write_files
from companion.browser.building.libraries import prepared
from companion.browser.building.licences import licences
from companion.browser.building.ready_pdfs import READY, Offer, Ready
from components.errors import InputError
from components.language import languages, speaking

SERVICE_WORKER = "service-worker.js"
# An earlier build's are emptied. Anything else in the folder, such as a host's own settings, stays.
OWN_FOLDERS = ("packs", "pdfs", "pictures", "runtime", "shell")


def build(folder: Path, ready: Sequence[Ready] = READY, tell: Callable[[str], object] = lambda _: None) -> None:
    _check_is_free(folder)
    libraries = prepared(tell)
    tell("Compiling the app...")
    core = files_in(BROWSER / "shell", "shell/") | first_page.shared_pictures()
    script = core.pop(f"shell/{SERVICE_WORKER}")
    core |= packs.runtime(libraries) | packs.app_pack(libraries) | packs.library_pack(libraries, "printing")
    groups = {"core": core, "photos": packs.library_pack(libraries, "photos") | packs.opencv(libraries)}
    # A phone keeps none of these. Without .nojekyll, GitHub Pages would take the folder for a blog's sources.
    others = {"licences.txt": licences(libraries), ".nojekyll": b""}
    for language in languages():
        tell(f"Drawing the first page and the ready PDFs ({language})...")
        with speaking(language):
            offers, pdfs = _ready_pdfs(ready)
            others |= pdfs
            core[first_page.page_path(language)] = first_page.page(offers).encode()
            groups[f"language-{language}"] = first_page.own_files() | packs.language_pack(libraries, language)
    for name in OWN_FOLDERS:
        shutil.rmtree(folder / name, ignore_errors=True)
    for files in ({SERVICE_WORKER: _listing(groups) + script}, *groups.values(), others):
        write_files(folder, files)


def _check_is_free(folder: Path) -> None:
    is_ours = (folder / SERVICE_WORKER).exists() and (folder / packs.pack_path("app")).exists()
    if not is_ours and any(not path.name.startswith(".") for path in folder.glob("*")):
        raise InputError(f"{folder} holds other files. Choose a new or empty folder, or one with an earlier build.")


def _ready_pdfs(ready: Sequence[Ready]) -> tuple[dict[str, list[Offer]], Files]:
    offers: dict[str, list[Offer]] = {}
    pdfs: Files = {}
    for each in ready:
        for game_id in each.games:
            offer, files = ready_pdfs.made(each, game_id)
            offers.setdefault(game_id, []).append(offer)
            pdfs |= files
    return offers, pdfs


def _listing(groups: Mapping[str, Files]) -> bytes:
    """The service worker's first line. Any change in a file changes it, which is how a browser finds a new version."""
    listed = {
        name: {path: {"sha256": hashlib.sha256(data).hexdigest(), "size": len(data)} for path, data in files.items()}
        for name, files in groups.items()
    }
    return f"const GROUPS = {json.dumps(listed)};\n".encode()
