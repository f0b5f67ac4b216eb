"""What a file was printed with, by the names of the command's options. The manifest keeps this for each PDF."""

import hashlib
from collections.abc import Mapping
from typing import Any

import msgspec

from generator.model import Job

Choices = Mapping[str, str]
# Parts that differ in one of these do not make a game together. The others may differ from part to part.
OF_THE_WHOLE_BUILD = ("build", "paper", "players", "map-seed", "mission", "language")


def choices_of(job: Job, house_kit: Any = None, typed_url: str | None = None) -> Choices:
    """An address that nobody typed is no choice: it changes with the network."""
    printer = job.printer
    return {
        "build": job.build,
        "paper": printer.paper.name.lower(),
        "players": str(job.players or ""),
        "map-seed": "" if job.map_seed is None else str(job.map_seed),
        "mission": str(job.mission or ""),
        "only-new": "yes" if job.only_new else "",
        "language": job.language,
        "layout": printer.layout,
        "flip": printer.flip,
        "offset": ",".join(f"{number + 0.0:g}" for number in (*printer.offset, printer.skew)),
        "reverse-backs": "yes" if printer.reverse_backs else "",
        "no-backs": "" if job.backs else "yes",
        "bleed": f"{printer.bleed:g}",
        "ink": job.ink,
        "sleeved": "yes" if job.boxes.sleeved else "",
        "thickness": f"{job.boxes.thickness:g}",
        "kit": _digest([house_kit, job.own_texts] if job.own_texts else house_kit),
        "companion-url": _digest(typed_url),
    }


def _digest(value: Any) -> str:
    return "" if value is None else hashlib.sha256(msgspec.json.encode(value)).hexdigest()[:8]


def differences(earlier: Choices, later: Choices) -> list[str]:
    return [name for name in later if earlier.get(name, "") != later[name]]
