"""Pyodide, OpenCV.js and the wheels: downloaded by their pins, cut down and compiled once, and kept in a cache."""

import hashlib
import shutil
from collections.abc import Callable
from fnmatch import fnmatch
from pathlib import Path
from zipfile import ZipFile

import platformdirs
from filelock import FileLock

from companion.browser.building import BROWSER, archives, files_in, tools, write_files
from generator.art.type import FONTS

PINS = BROWSER / "pins"
# Each has a file of pins, as the app's own pack has.
LATER_PACKS = ("printing", "photos")
STANDARD_LIBRARY = "standard"
UNUSED = (
    # Of Python's own library.
    *("doctest.py", "imaplib.py", "mailbox.py", "pickletools.py", "smtplib.py"),
    *("unittest/*", "xmlrpc/*", "_pydecimal.py", "_pydatetime.py", "_pyio.py", "multiprocessing/*", "wsgiref/*"),
    *("encodings/cp[5-9]*", "encodings/cp1[01]*", "encodings/iso*", "encodings/mac_[a-q]*"),
    # Of the wheels.
    *("*.pyi", "*.pxd", "*.pyx", "*.h", "*.c", "*.a", "*/tests/*", "*-linux-musl.so"),
    *("babel/messages/*", "werkzeug/debug/*", "numpy/f2py/*", "numpy/testing/*", "pypdfium2_cli/*"),
    *("reportlab/fonts/*", "reportlab/graphics/*/*"),
)


class Libraries:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.pyodide = folder / "node_modules" / "pyodide"
        self.opencv = folder / "node_modules" / "@techstark" / "opencv-js"
        # A folder for each pack, and one for Python's own library.
        self.compiled = folder / "compiled"
        self.wheels = folder / "wheels"

    def archive(self, name: str) -> Path:
        return self.folder / f"{name}.archive"


def prepared(tell: Callable[[str], object]) -> Libraries:
    steps = [tools.HERE / name for name in ("archives.py", "bytecode.py", "in-pyodide.js")]
    recipe = [*files_in(PINS).values(), repr((UNUSED, FONTS)).encode(), *map(Path.read_bytes, steps)]
    cache = platformdirs.user_cache_path("starfold", appauthor=False, ensure_exists=True)
    libraries = Libraries(cache / f"site-{hashlib.sha256(b''.join(recipe)).hexdigest()[:12]}")
    done = libraries.folder / "done"
    with FileLock(cache / "site.lock"):
        if not done.exists():
            tell(f"Downloading and compiling Python for the browser, in {libraries.folder} (once)...")
            shutil.rmtree(libraries.folder, ignore_errors=True)
            _prepare(libraries)
            done.touch()
    return libraries


def _prepare(libraries: Libraries) -> None:
    shutil.copytree(PINS, libraries.folder)
    tools.download_packages(libraries.folder)
    _unpack(libraries.pyodide / "python_stdlib.zip", libraries.compiled / STANDARD_LIBRARY)
    for pack in ("app", *LATER_PACKS):
        tools.download_wheels(PINS / f"{pack}.txt", libraries.wheels / pack)
        for wheel in (libraries.wheels / pack).iterdir():
            _unpack(wheel, libraries.compiled / pack)
    tools.in_pyodide(libraries.pyodide, libraries.compiled, "libraries")
    libraries.archive(STANDARD_LIBRARY).write_bytes(archives.zipped(files_in(libraries.compiled / STANDARD_LIBRARY)))
    for pack in LATER_PACKS:
        libraries.archive(pack).write_bytes(archives.small_pack(files_in(libraries.compiled / pack)))


def _is_used(name: str) -> bool:
    if name.startswith("font_") and "/files/" in name:
        return name.endswith(tuple(f"/{font}.ttf" for font in FONTS))
    # The licences go into one file of their own.
    if ".dist-info/" in name:
        return name.endswith("/METADATA")
    return not name.endswith("/") and not any(fnmatch(name, pattern) for pattern in UNUSED)


def _unpack(archive: Path, folder: Path) -> None:
    with ZipFile(archive) as opened:
        write_files(folder, {name: opened.read(name) for name in opened.namelist() if _is_used(name)})
