"""A download's name says what is in it, so that one file is not taken for another."""

import re
import unicodedata
import zlib
from collections.abc import Sequence

from companion.web.printing.form import Order
from generator.documents.sign import key_in

MOST_NAMED = 3
LONGEST_NAME = 24


def _slug(name: str) -> str:
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    return "-".join(re.findall(r"[a-z0-9]+", plain.lower()))


def _named(names: Sequence[str]) -> list[str]:
    """What cannot be spelt out is told apart by a checksum."""
    slugs = [_slug(name) for name in names]
    if len(slugs) <= MOST_NAMED and all(0 < len(slug) <= LONGEST_NAME for slug in slugs):
        return slugs
    return [f"{zlib.crc32(' '.join(names).encode()):08x}"]


def _contents(order: Order) -> list[str]:
    job = order.job
    words = [order.game]
    if job.mission:
        words += [f"mission-{job.mission}", *["new"] * job.only_new]
    if job.pieces:
        words += ["reprint", *_named(job.pieces)]
    elif order.only:
        words += _named(order.only) if len(order.only) <= MOST_NAMED else ["parts", *_named(order.only)]
    if key_in(job.companion_url):
        words.append("with-lobby-key")
    if job.map_seed is not None:
        words.append(f"map-{job.map_seed}")
    return words


def _look(order: Order) -> list[str]:
    return ["quick"] * (order.job.build == "quick") + ["low-ink"] * (order.job.ink == "low")


def pdf_name(order: Order) -> str:
    printer = order.job.printer
    return "-".join([*_contents(order), printer.paper.name.lower(), printer.layout, *_look(order)]) + ".pdf"


def zip_name(order: Order, target: str) -> str:
    return "-".join([*_contents(order), target, *_look(order)]) + ".zip"
