"""Python and its files, as the browser loads them: the runtime, and packs that are unpacked into its file system."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from babel.core import get_global

from companion.browser.app import LANGUAGE_NAMES
from companion.browser.building import BROWSER, Files, files_in, tools, write_files
from companion.browser.building.archives import quick_pack, small_pack
from companion.browser.building.libraries import LATER_PACKS, STANDARD_LIBRARY, Libraries
from companion.browser.packs import INDEX
from companion.web.language import language_names
from components.language import ENGLISH, catalogue, languages

ROOT = BROWSER.parents[1]
PACKAGES = ("components", "generator", "companion")
# What only the build needs. Each language's catalogue is in a pack of its own.
LEFT_OUT = (
    *(f"companion/browser/{name}" for name in ("building", "licences", "pins", "shell", "templates/first-page.html")),
    "components/locales/",
)
LOCALE_DATA = "babel/locale-data/"
HYPHENS = "pyphen/dictionaries/"
RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")


def pack_path(name: str) -> str:
    # Some hosts would unpack a file whose name ends in .gz.
    return f"packs/{name}.pack"


def runtime(libraries: Libraries) -> Files:
    files = {f"runtime/{name}": (libraries.pyodide / name).read_bytes() for name in RUNTIME}
    return files | {"runtime/python_stdlib.zip": libraries.archive(STANDARD_LIBRARY).read_bytes()}


def opencv(libraries: Libraries) -> Files:
    return {"runtime/opencv.js": (libraries.opencv / "dist" / "opencv.js").read_bytes()}


def library_pack(libraries: Libraries, name: str) -> Files:
    return {pack_path(name): libraries.archive(name).read_bytes()}


def _with_parents(locale: str) -> list[str]:
    if locale == "root":
        return [locale]
    parent = get_global("parent_exceptions").get(locale) or locale.rpartition("_")[0] or "root"
    return [locale, *_with_parents(parent)]


def _locale_data(libraries: Libraries, language: str) -> Files:
    names = [f"{LOCALE_DATA}{name}.dat" for name in _with_parents(str(catalogue.locale(language)))]
    return {name: (libraries.compiled / "app" / name).read_bytes() for name in names}


def _words(libraries: Libraries, language: str) -> Files:
    """Its catalogue, and the patterns by which Pyphen breaks its words."""
    if language == ENGLISH:
        return {}
    name = f"{language}/{catalogue.COMPILED}"
    files = {f"components/locales/{name}": (catalogue.LOCALES / name).read_bytes()}
    patterns = sorted((libraries.compiled / "app" / HYPHENS).glob(f"hyph_{language}[_.]*"))
    return files | {HYPHENS + path.name: path.read_bytes() for path in patterns[:1]}


def language_pack(libraries: Libraries, language: str) -> Files:
    """What English needs is in the app's own pack, since every language's links use its headings."""
    english = _locale_data(libraries, ENGLISH)
    own = {name: data for name, data in _locale_data(libraries, language).items() if name not in english}
    return {pack_path(f"language-{language}"): small_pack(own | _words(libraries, language))}


def _sources() -> Files:
    files = {name: content for top in PACKAGES for name, content in files_in(ROOT / top, f"{top}/").items()}
    return {name: content for name, content in files.items() if not name.startswith(LEFT_OUT)}


def _made_for_the_app(libraries: Libraries) -> Files:
    later = {top.stem: pack for pack in LATER_PACKS for top in (libraries.compiled / pack).iterdir()}
    made = {INDEX: dict(sorted(later.items())), LANGUAGE_NAMES: language_names()}
    # Empty until their pack is loaded. The app and Pyphen know by these which languages there are.
    empty = {name: b"" for language in languages() for name in _words(libraries, language)}
    return empty | {path.relative_to(ROOT).as_posix(): json.dumps(data).encode() for path, data in made.items()}


def app_pack(libraries: Libraries) -> Files:
    """Every file of the app's packages, so that a new page or game needs no word here."""
    files = {
        name: data
        for name, data in files_in(libraries.compiled / "app").items()
        if not name.startswith((LOCALE_DATA, HYPHENS))
    }
    files |= _locale_data(libraries, ENGLISH) | _sources() | _made_for_the_app(libraries)
    with TemporaryDirectory() as name:
        folder = Path(name).resolve()
        write_files(folder, files)
        tools.in_pyodide(libraries.pyodide, folder, "app")
        return {pack_path("app"): quick_pack(files_in(folder))}
