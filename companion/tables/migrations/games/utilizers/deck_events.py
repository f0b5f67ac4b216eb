"""The steps of the released solo deck, which also moved ships, as events that today's deck and ships have."""

from companion.tables.migrations.saved_table import Json

STEPS = ("deck-salvage", "deck-arrive", "deck-unpack", "deck-escort", "deck-raid", "deck-ambush", "deck-spread")


def upgraded(event: Json) -> list[Json]:
    """The last of them has the pieces that came and went, so that the map is right after it."""
    facts = event["facts"]
    taken, put = facts.get("taken", []), facts["cells"]
    parts = [("fly", {"piece": "ship", "start": start, "cell": cell}) for start, cell in zip(taken, put, strict=False)]
    from_the_box = put[len(taken) :]
    if event["kind"] == "deck-unpack":
        parts.append(("deck-unpack", {"about": facts["about"], "cells": from_the_box[:1]}))
        parts += [("put", {"piece": "ship", "cells": from_the_box[1:]})] if from_the_box[1:] else []
    elif from_the_box:
        parts.append((event["kind"], {"about": facts["about"], "cells": from_the_box}))
    parts[-1][1].update({name: facts[name] for name in ("lifted", "placed") if name in facts})
    return [event | {"kind": kind, "facts": new} for kind, new in parts]
