"""Archives with no dates in them, so that the same files give the same bytes."""

import gzip
import lzma
import tarfile
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from companion.browser.building import Files


def _tar(files: Files) -> bytes:
    file = BytesIO()
    with tarfile.open(fileobj=file, mode="w", format=tarfile.USTAR_FORMAT) as tar:
        for name, content in sorted(files.items()):
            entry = tarfile.TarInfo(name)
            entry.size = len(content)
            tar.addfile(entry, BytesIO(content))
    return file.getvalue()


def quick_pack(files: Files) -> bytes:
    """For every start: the browser itself unpacks gzip."""
    return gzip.compress(_tar(files), 6, mtime=0)


def small_pack(files: Files) -> bytes:
    """For what is seldom wanted: Python unpacks xz, and more slowly."""
    return lzma.compress(_tar(files))


def zipped(files: Files) -> bytes:
    file = BytesIO()
    with ZipFile(file, "w") as archive:
        for name, content in files.items():
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED)
    return file.getvalue()
