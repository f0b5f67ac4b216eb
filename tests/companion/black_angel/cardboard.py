"""Black Angel's cardboard, which changes only as the sentences on a phone say."""

from collections import Counter

from components.black_angel.grid import LINES
from components.black_angel.model import BAYS, COLOURS
from tests.cardboard import Model

STORES = ("point", "resource", "debris", "ship", "robot")


def _dice_and_clock(holders, clock):
    return {
        "dice": [sorted((die.colour, die.face, die.guarded) for die in holder.dice) for holder in holders],
        "stations": [dict(holder.stations) for holder in holders],
        "to_go": clock.voyage - clock.advances,
        "ravager_deck": clock.ravager_deck,
    }


def assist_laid_out(kit, view):
    return _dice_and_clock(view.crews, view.clock)


def tracked_laid_out(kit, view):
    """`lying` has each face-up piece that is not on the display."""
    lying = dict.fromkeys(view.discards, ("discards", None, None)) | dict.fromkeys(view.aboard, ("aboard", None, None))
    lying |= {landing.card: ("space", landing.owner, hex_) for hex_, landing in view.landings.items()}
    for seat, player in enumerate(view.players):
        lying |= dict.fromkeys(player.kept + player.pushed_off, ("kept", seat, None))
        lying |= {card: ("slot", seat, line) for line, card in player.slots.items()}
        lying |= {tile: ("grid", seat, str(place + 1)) for place, tile in enumerate(player.grid) if tile}
    return _dice_and_clock(view.players, view.clock) | {
        "lying": lying,
        "display": list(view.display),
        "advanced": sorted(view.advanced),
        "strips": list(view.strips),
        "damage": dict(view.damage),
        "stores": [dict(player.goods) for player in view.players],
        "hands": [Counter(backs) for backs in view.backs],
    }


def _take_die(table, seat, colour, face, guarded):
    table["dice"][seat].remove((colour, face, guarded))


def _carry_out_for_dice(table, event):
    seat, dice = event.seat, table["dice"]
    match event.kind:
        case "rolled":
            dice[seat] = sorted(dice[seat] + [(colour, face, False) for colour, face in event.dice])
        case "take" | "turn-over" | "buy" | "rival-takes":
            _take_die(table, getattr(event, "owner", seat), *event.die, getattr(event, "guarded", False))
        case "guard":
            _take_die(table, seat, *event.die, False)
            dice[seat] = sorted([*dice[seat], (*event.die, True)])
        case "unused" | "must-lose" | "rival-returns":
            assert len(dice[seat]) == event.count
            dice[seat] = []
        case "set-dice":
            dice[seat] = [(*die, False) for die in event.dice]
            for die in event.guarded:
                _take_die(table, seat, *die, False)
                dice[seat].append((*die, True))
            dice[seat].sort()
        case "station":
            table["stations"][seat][event.colour] = event.count


def _carry_out_for_clock(table, event):
    match event.kind:
        case "voyage" | "spes-ahead":
            table["to_go"] = event.left
        case "end-at-spes":
            table["to_go"] = 0
        case "set-clock":
            table["to_go"] = event.left
            table["ravager_deck"] = event.deck
        case "must-board":
            table["ravager_deck"] -= event.count
        case "ravager-deck":
            table["ravager_deck"] = event.count


def carry_out_for_dice_and_clock(kit, table, event):
    _carry_out_for_dice(table, event)
    _carry_out_for_clock(table, event)


def _add(table, seat, amounts, sign=1):
    for good, count in amounts:
        if good in STORES:
            table["stores"][seat][good] += sign * count


def _carry_out_for_stores(table, event):
    seat = event.seat
    match event.kind:
        case "pay" | "gain" | "trade" | "salvage" | "penalty":
            _add(table, seat, getattr(event, "paid", ()), -1)
            _add(table, seat, getattr(event, "gained", ()))
        case "buy":
            _add(table, seat, [("resource", event.price)], -1)
            _add(table, event.owner, [("resource", 0 if event.from_rival else event.price)])
        case "rival-takes":
            _add(table, event.owner, [("resource", event.price)])
        case "turn-over":
            _add(table, seat, [("debris", event.price)], -1)
        case "guard":
            _add(table, seat, [("resource", event.price)], -1)
        case "unused":
            _add(table, seat, [("point", event.points)], -1)
        case "destroy" | "rival-scores" | "rival-toll":
            _add(table, seat, [("point", event.points)])


def _carry_out_for_robots_and_cubes(table, event):
    seat = event.seat
    match event.kind:
        case "repair":
            _add(table, seat, [("point", event.points), ("debris", 1)])
            table["damage"][event.bay] -= 1
        case "rival-repairs":
            table["damage"][event.bay] -= 1
        case "boards":
            table["damage"][event.bay] += 1
        case "post":
            _add(table, seat, [("robot", -1)])
            table["stations"][seat][event.colour] += 1
        case "land":
            _add(table, seat, [("point", event.points), ("ship", -1), ("robot", -1)])
        case "leave" | "keep":
            _add(table, seat, [("ship", 1), ("robot", 1)])
        case "set-goods":
            table["stores"][seat] |= dict(event.held)
        case "set-damage":
            table["damage"][event.bay] = event.count


def _lay(table, piece, zone, seat=None, at=None):
    for row in ("display", "advanced"):
        table[row] = [tile for tile in table[row] if tile != piece]
    table["lying"].pop(piece, None)
    if zone != "hidden":
        table["lying"][piece] = (zone, seat, at)


def _push(table, seat, tile, line):
    """Whatever falls off is in the player's fingers until the next sentence."""
    for place in LINES[line]:
        here = ("grid", seat, str(place + 1))
        in_the_way = next((piece for piece, lies in table["lying"].items() if lies == here), None)
        _lay(table, tile, *here)
        if not in_the_way:
            return
        tile = in_the_way
        del table["lying"][tile]


def _from_hand(kit, table, seat, card):
    deck = kit.deck_of[card]
    assert table["hands"][seat][deck] > 0
    table["hands"][seat] -= Counter([deck])


def _carry_out_for_the_middle_of_the_table(table, event):
    piece = getattr(event, "piece", None)
    match event.kind:
        case "strips":
            table["strips"] = list(event.faces)
        case "advance":
            assert table["strips"][0] == event.rear
            table["strips"] = [*table["strips"][1:], event.front]
        case "display":
            for tile in (*event.tiles, *event.advanced):
                _lay(table, tile, "hidden")
            table["display"], table["advanced"] = list(event.tiles), sorted(event.advanced)
        case "offer":
            table["display"].append(piece)
        case "offer-advanced":
            table["advanced"] = sorted([*table["advanced"], piece])
        case "lurks":
            _lay(table, piece, "aboard")
        case "boards":
            _lay(table, piece, "aboard")
            table["ravager_deck"] -= 1


def _carry_out_for_hands(kit, table, event):
    seat = event.seat
    piece = getattr(event, "piece", None)
    match event.kind:
        case "deal":
            table["hands"][seat] = Counter([*(f"{colour}-cards" for colour in COLOURS), "ravagers"])
        case "draw":
            table["hands"][seat][event.deck] += 1
        case "hand":
            table["hands"][seat] = Counter(event.backs)
        case "play" | "land" | "discard":
            _from_hand(kit, table, seat, piece)
        case "destroy":
            _lay(table, piece, "hidden")
            table["hands"][seat]["ravagers"] += 1


def _carry_out_for_pieces(kit, table, event):
    seat = event.seat
    piece = getattr(event, "piece", None)
    match event.kind:
        case "play":
            _lay(table, piece, "slot", seat, event.line)
        case "land" | "rival-lands":
            _lay(table, piece, "space", seat, event.hex)
        case "install":
            _push(table, seat, piece, event.line)
        case "keep" | "push-off":
            _lay(table, piece, "kept", seat)
        case "obsolete" | "retire" | "leave" | "discard" | "rival-researches" | "rival-destroys" | "rival-leaves":
            _lay(table, piece, "discards")
        case "clear":
            for card in [card for card, lies in table["lying"].items() if lies[:2] == ("slot", seat)]:
                _lay(table, card, "discards")
        case "reshuffle":
            for card in [card for card, lies in table["lying"].items() if lies[0] == "discards"]:
                if kit.deck_of.get(card) == event.deck:
                    _lay(table, card, "hidden")
        case "move-piece":
            _lay(table, piece, event.zone, seat, event.at)


def tracked_carry_out(kit, table, event):
    carry_out_for_dice_and_clock(kit, table, event)
    _carry_out_for_stores(table, event)
    _carry_out_for_robots_and_cubes(table, event)
    _carry_out_for_the_middle_of_the_table(table, event)
    _carry_out_for_hands(kit, table, event)
    _carry_out_for_pieces(kit, table, event)


def _shared_corrections(holders, clock, rng):
    seat = rng.randrange(clock.seats)
    held = [{"colour": die.colour, "face": die.face, "guarded": die.guarded} for die in holders[seat].dice]
    new = {"colour": rng.choice(COLOURS), "face": rng.randrange(4), "guarded": rng.random() < 0.2}
    return [
        {"type": "set-die", "seat": seat, "old": rng.choice([None, *held]), "new": rng.choice([None, new])},
        {"type": "set-station", "seat": seat, "colour": rng.choice(COLOURS), "robots": rng.randint(1, 3)},
        {"type": "set-clock", "ravager_deck": max(0, clock.ravager_deck + rng.choice((-1, 1)))},
        {"type": "set-clock", "to_go": max(0, clock.to_go + rng.choice((-1, 1)))},
        {"type": "set-clock", "seat": seat},
    ]


def assist_correction(kit, view, rng):
    return rng.choice(_shared_corrections(view.crews, view.clock, rng))


def tracked_correction(kit, view, rng):
    seat = rng.randrange(view.clock.seats)
    piece = rng.choice(list(kit.pieces))
    seen = rng.choice([*view.display, *view.aboard, *view.hand, *view.advanced, piece])
    alike = [other for other in kit.pieces if other[0] == seen[0]]
    face = rng.choice(list(kit.faces))
    zones = {"slot": rng.choice(list(LINES)), "grid": str(rng.randint(1, 9)), "space": f"{face}{rng.randint(1, 5)}"}
    zones |= dict.fromkeys(("deck", "discards", "hand", "kept", "aboard", "display"))
    moves = [
        {"type": "move-piece", "piece": moved, "to": zone, "seat": None if zone == "hand" else seat, "at": zones[zone]}
        for moved in (piece, seen)
        for zone in rng.sample(list(zones), 3)
    ]
    return rng.choice(
        [
            *_shared_corrections(view.players, view.clock, rng),
            *moves,
            {"type": "swap-pieces", "piece": seen, "other": rng.choice(alike)},
            {"type": "set-goods", "seat": seat, "good": rng.choice(STORES), "count": rng.randrange(6)},
            {"type": "set-damage", "bay": rng.choice(BAYS), "cubes": rng.randrange(4)},
            {"type": "set-strip", "row": rng.randint(1, 7), "face": face},
        ]
    )


MODELS = {
    "tracked": Model(tracked_laid_out, tracked_carry_out, tracked_correction),
    "assist": Model(assist_laid_out, carry_out_for_dice_and_clock, assist_correction),
}
