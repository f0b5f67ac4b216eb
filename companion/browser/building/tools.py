"""The programs that the build runs: pip for wheels, and Deno for npm's packages and to run Pyodide."""

import os
import subprocess
import sys
from pathlib import Path
from typing import Literal

from deno import find_deno_bin

from components.errors import InputError

HERE = Path(__file__).parent
# Pyodide's Python and platform. MarkupSafe has no wheel for it, and runs without the C part of any other.
WHEELS_FOR = ("--python-version=3.14", "--platform=pyemscripten_2026_0_wasm32", "--platform=musllinux_1_2_x86_64")


def _run(what: str, *command: str | Path, folder: Path | None = None) -> None:
    # With the system's certificates, as pip has them, Deno works behind a company's proxy too.
    settings = {"DENO_TLS_CA_STORE": "system,mozilla", "DENO_NO_UPDATE_CHECK": "1", **os.environ}
    ran = subprocess.run(command, cwd=folder, env=settings, capture_output=True, text=True, check=False)
    if ran.returncode:
        raise InputError(f"Could not {what}:\n{ran.stderr.strip()[-3000:]}")


def download_wheels(pins: Path, folder: Path) -> None:
    options = ("--require-hashes", "--no-deps", "--only-binary=:all:", *WHEELS_FOR)
    _run(
        f"download the wheels of {pins.name}",
        sys.executable,
        "-m",
        "pip",
        "download",
        *options,
        "-r",
        pins,
        "-d",
        folder,
    )


def download_packages(folder: Path) -> None:
    """Those of the package.json in that folder, if they have the hashes of its deno.lock."""
    _run("download Pyodide and OpenCV.js", find_deno_bin(), "install", "--frozen", folder=folder)


def in_pyodide(pyodide: Path, folder: Path, kind: Literal["app", "libraries"]) -> None:
    """Run bytecode.py on a folder. Bytecode is of use only to the Python that has made it."""
    script = (HERE / "in-pyodide.js", pyodide, HERE / "bytecode.py", folder)
    rights = ("--allow-read", f"--allow-write={folder}", "--allow-env", "--allow-sys")
    _run("compile for the browser", find_deno_bin(), "run", "--no-config", "--no-lock", *rights, *script, kind)
