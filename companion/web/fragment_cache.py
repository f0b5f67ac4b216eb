"""Parts of a table's page that are drawn once and used again. Templates reach them with `{% call %}`."""

from collections import OrderedDict
from collections.abc import Callable, Iterable
from typing import TypeVar

from markupsafe import Markup
from msgspec import json

from companion.tables.snapshot import Snapshot
from components.language import current_language

T = TypeVar("T")
# A page of the largest table has about 150, of a kilobyte or so each.
MOST_KEPT = 4096

# The least recently used comes first. Pages are drawn one at a time, so this needs no lock of its own.
kept: OrderedDict[tuple[bytes, bytes], Markup] = OrderedDict()


def for_everyone(now: Snapshot, name: str, caller: Callable[[], T]) -> T:
    """`{% call for_everyone("name") %}` draws once a step what all phones show alike.

    What differs between phones, such as a secret, a pick or a seat, must be left out.
    """
    key = f"{current_language()}/{name}"
    if key not in now.drawn:
        now.drawn[key] = caller()
    part: T = now.drawn[key]
    return part


def for_each(now: Snapshot, name: str, items: Iterable[T], caller: Callable[[T], Markup]) -> Markup:
    """`{% call(item) for_each("name", items) %}` is a loop that remembers each item's part, across phones and steps.

    The body may read only its item, the kit and the seats' names. An item may then be a secret, since a phone
    gets the part only by having the same item.
    """
    loop = json.encode((now.table.id, [seat.name for seat in now.table.seats], name, current_language()))
    parts = []
    for item in items:
        key = (loop, json.encode(item))
        if key not in kept:
            kept[key] = caller(item)
        kept.move_to_end(key)
        parts.append(kept[key])
    while len(kept) > MOST_KEPT:
        kept.popitem(last=False)
    return Markup("".join(parts))
