"""Runs in Pyodide, and compiles what is in /work, so that no phone has to at every start."""

import py_compile
import sys
from pathlib import Path

WORK = Path("/work")
# Pyodide reads its own docstrings.
WITH_DOCSTRINGS = {"pyodide", "_pyodide"}


def compile_modules(folder: Path, optimize: int) -> None:
    """Each .py becomes a .pyc in its place."""
    for source in sorted(folder.rglob("*.py")):
        name = source.relative_to(folder)
        py_compile.compile(
            str(source),
            cfile=f"{source}c",
            dfile=str(name),
            doraise=True,
            optimize=0 if name.parts[0] in WITH_DOCSTRINGS else optimize,
            invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
        )
        source.unlink()


def compile_templates() -> None:
    """This also shows that the app starts with the libraries that are pinned."""
    sys.path[:0] = [str(WORK), str(WORK / "companion/browser/stand_ins")]
    from companion.browser.app import COMPILED_TEMPLATES, KEY, device_app
    from companion.tables.bots import InlineBots
    from companion.tables.host import Host
    from companion.tables.keys import LobbyKey
    from companion.tables.kits import Kits
    from companion.tables.store import Store

    COMPILED_TEMPLATES.mkdir()
    templates = device_app(Host(Store.in_memory(), InlineBots(), Kits(), LobbyKey(KEY)), Path()).jinja_env
    for name in templates.list_templates():
        templates.get_template(name)


if __name__ == "__main__":
    if sys.argv[1] == "app":
        compile_modules(WORK, optimize=0)
        compile_templates()
    else:
        # Without their docstrings, the libraries are a quarter smaller.
        for library in WORK.iterdir():
            compile_modules(library, optimize=2)
