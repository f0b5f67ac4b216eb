"""An export's folder. It holds no sheets of an earlier export, and its owner's files are never touched."""

import hashlib
from collections.abc import Mapping
from pathlib import Path, PurePosixPath

import msgspec

from generator.build.saving import Change, not_ours
from generator.exports.formats import LEFT_OUT


def update(folder: Path, files: Mapping[str, bytes], is_whole_kit: bool) -> Change:
    """The record of what was written lies beside the folder, which may be sent to a service as it is."""
    record = folder.with_name(f".{folder.name}.json")
    earlier = _read(record)
    there = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.is_file()}
    if earlier is None:
        # Earlier releases kept no record, so a file under one of our names is taken for ours.
        ours = {name: "" for name in there if name in files}
    else:
        ours = {name: digest for name, digest in earlier.items() if name in there and _is(there[name], digest)}
    for name in files:
        if name in there and name not in ours and there[name].read_bytes() != files[name]:
            raise not_ours(there[name])
    parts = {_part(name) for name in (*files, LEFT_OUT)}
    stale = [name for name in ours if name not in files and (is_whole_kit or _part(name) in parts)]
    kept = {name: digest for name, digest in ours.items() if name not in stale}
    digests = kept | {name: _digest(data) for name, data in files.items()}
    written = {folder / name: data for name, data in files.items()} | {record: msgspec.json.encode(digests)}
    return Change(written, [there[name] for name in stale])


def _read(record: Path) -> dict[str, str] | None:
    try:
        return msgspec.json.decode(record.read_bytes(), type=dict[str, str])
    except (OSError, msgspec.DecodeError):
        return None


def _part(name: str) -> str:
    return PurePosixPath(name).parts[0]


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _is(path: Path, digest: str) -> bool:
    return _digest(path.read_bytes()) == digest
