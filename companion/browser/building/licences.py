"""One file with the licence of everything that the site holds."""

import re
from pathlib import Path
from zipfile import ZipFile

from companion.browser.building import BROWSER, files_in
from companion.browser.building.libraries import Libraries
from companion.browser.building.packs import PACKAGES, ROOT

IS_LICENCE = re.compile(r"(?i)(licen[cs]e|copying|notice|\bOFL|README_hyph)")


def _of_wheel(wheel: Path) -> dict[str, bytes]:
    with ZipFile(wheel) as opened:
        names = [name for name in opened.namelist() if IS_LICENCE.search(name) and not name.endswith(("/", ".py"))]
        # A wheel with no such file names its licence in its description.
        names = names or [name for name in opened.namelist() if name.endswith("/METADATA")]
        return {f"{wheel.name}: {name}": opened.read(name) for name in names}


def licences(libraries: Libraries) -> bytes:
    texts = {f"Starfold: {name}": (ROOT / name).read_bytes() for name in ("LICENSE", "NOTICE.md")}
    texts |= files_in(BROWSER / "licences")
    texts["OpenCV.js"] = (libraries.opencv / "LICENSE").read_bytes()
    for top in PACKAGES:
        found = [path for path in sorted((ROOT / top).rglob("*")) if re.search("LICENSE|OFL", path.name)]
        texts |= {path.relative_to(ROOT).as_posix(): path.read_bytes() for path in found}
    for wheel in sorted(libraries.wheels.glob("*/*.whl")):
        texts |= _of_wheel(wheel)
    sections = [f"{'=' * 79}\n{name}\n{'=' * 79}\n\n{text.decode(errors='replace')}\n" for name, text in texts.items()]
    # The mark tells a browser the encoding, whatever the host says.
    return "\n".join(sections).encode("utf-8-sig")
