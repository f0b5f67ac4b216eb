"""Building the site, on a laptop. None of this goes into it."""

from pathlib import Path

BROWSER = Path(__file__).parents[1]
# Contents by their path in the site, or in a pack.
Files = dict[str, bytes]


def files_in(folder: Path, prefix: str = "") -> Files:
    paths = sorted(path for path in folder.rglob("*") if path.is_file() and "__pycache__" not in path.parts)
    return {prefix + path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def write_files(folder: Path, files: Files) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
