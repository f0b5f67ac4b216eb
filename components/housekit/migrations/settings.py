"""An owner's rules.toml, reduced to what they changed. Every setting that is left out has today's value."""

from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from components.housekit.cells import key
from components.housekit.migrations.comparing import is_same
from components.housekit.migrations.released import Changes

Values = Mapping[str, Any]


class Upgraded(NamedTuple):
    own: dict[str, Any]
    notes: list[str]


def upgraded_settings(
    theirs: Values, then: Values, today: Values, retired: Collection[str], changes: Changes
) -> Upgraded:
    """`then` holds the values of the kit's release, and is empty if all that is written counts as the owner's."""
    known = {key(name): name for name in (*then, *today, *retired, *changes.renamed)}
    own = {}
    followed = []
    unused = []
    notes = []
    for written, value in theirs.items():
        old_name = known.get(key(written), written)
        name = changes.renamed.get(old_name, old_name)
        is_untouched = old_name in then and is_same(value, then[old_name])
        if name in retired and is_untouched:
            unused.append(name)
        elif name in retired:
            notes.append(f"{name} is retired, so your {_shown(value)} has no effect.")
        elif isinstance(value, dict) and isinstance(today.get(name), dict):
            inner = upgraded_settings(value, then.get(old_name, {}), today[name], (), Changes())
            own[written] = inner.own
            notes += [f"{name}: {note}" for note in inner.notes]
        elif is_untouched:
            if not is_same(value, today[name]):
                followed.append(f"{name} = {_shown(today[name])}")
        elif name in changes.never_zero and is_same(value, 0):
            notes.append(f"{name} = 0 stood for a rule that is retired, so today's {today[name]} is used.")
        elif name != old_name:
            own[name] = value
            notes.append(f"{old_name} is now named {name}.")
        else:
            own[written] = value
    if followed:
        notes.append(f"these follow today's values: {', '.join(followed)}.")
    if unused:
        notes.append(f"these are retired: {', '.join(unused)}.")
    return Upgraded(own, notes)


def _shown(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)
