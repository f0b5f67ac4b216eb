"""The Ashes of Empire on a paper table: what each sentence of the phone tells people to do with cards and dice."""

from tests.cardboard import Model


def tracked_layout(kit, view):
    return {
        "round": max(1, view.round),
        "planets": {card: (world.owner, world.ships) for card, world in view.worlds.items()},
        # Each seat's dice on its home planets, left to right.
        "homes": [list(player.home_ships) for player in view.players],
    }


def add_ships(table, card, ships):
    owner, there = table["planets"][card]
    table["planets"][card] = (owner, there + ships)


def set_ships(table, card, ships):
    table["planets"][card] = (table["planets"][card][0], ships)


def produce(kit, table, event):
    for card, (owner, _) in table["planets"].items():
        if event.cards and owner == event.seat and card not in event.full:
            add_ships(table, card, kit.rules.production)


def carry_out_tracked(kit, table, event):
    if event.kind in ("round", "set-round", "set-turn"):
        table["round"] = event.round
    change_planets(kit, table, event)
    change_homes(table["homes"], event)


def change_planets(kit, table, event):
    seat = event.seat
    card = getattr(event, "card", None)
    match event.kind:
        case "production":
            produce(kit, table, event)
        case "conquer":
            add_ships(table, event.start, -event.ships)
        case "found" | "taken" | "set-planet":
            table["planets"][card] = (seat, event.ships)
        case "new-neutral" | "sacked" | "revolt" | "home-revolt":
            table["planets"][card] = (None, event.ships)
        case "held":
            set_ships(table, card, event.ships)
        case "reinforce":
            set_ships(table, card, event.now)
        case "reorganise":
            for colony, ships in event.stations:
                set_ships(table, colony, ships)
        case "remove-planet" | "not-face-up":
            table["planets"].pop(card, None)


def change_homes(homes, event):
    if event.kind == "retreat-home":
        homes[event.seat][event.place] += event.ships
    elif event.kind in ("found", "home-revolt", "unknown-home-revolt"):
        del homes[event.seat][event.place]
    elif hasattr(event, "homes") and (event.kind != "exchange" or event.more):
        # Every sentence with this fact says what the dice of the whole row show.
        homes[event.seat] = list(event.homes)


def tracked_correction(kit, view, rng):
    seats = range(len(view.players))
    card = rng.choice(kit.cards(len(seats)))
    face_up = rng.choice([*view.worlds, card])
    own = rng.choice([*view.homes, None])
    return rng.choice(
        [
            {"type": "set-planet", "card": card, "owner": rng.choice([*seats, None]), "ships": rng.randint(1, 7)},
            {"type": "set-planet", "card": face_up, "ships": rng.randint(1, 7)},
            {"type": "set-planet", "card": face_up, "owner": rng.choice([*seats, None])},
            {"type": "remove-planet", "card": face_up},
            {"type": "set-fleet", "seat": rng.choice(seats), "ships": rng.randint(1, 20)},
            {
                "type": "set-home-ships",
                "seat": rng.choice(seats),
                "place": rng.randrange(3),
                "ships": rng.randint(1, 9),
            },
            {"type": "set-home", "old": own, "new": rng.choice([card, card, None])},
            {"type": "redraw-home", "card": next((home for home in view.homes if home in view.worlds), card)},
            {"type": "withdraw-order"},
            {"type": "set-turn", "round": rng.randint(1, 9)},
            {"type": "set-turn", "round": rng.randint(1, 9), "seat": rng.choice(seats)},
        ]
    )


def assist_layout(kit, view):
    return {"round": max(1, view.round), "colonies": dict(view.owners)}


def carry_out_assist(kit, table, event):
    if event.kind in ("round", "set-round", "set-turn"):
        table["round"] = event.round
    elif event.kind in ("mark", "taken") and event.seat is not None:
        table["colonies"][event.card] = event.seat
    elif event.kind in ("mark", "sacked", "revolt"):
        table["colonies"].pop(event.card, None)


def assist_correction(kit, view, rng):
    seats = range(view.seats)
    card = rng.choice([*view.owners, rng.choice(kit.cards(view.seats))])
    return rng.choice(
        [
            {"type": "set-owner", "card": card, "owner": rng.choice(seats)},
            {"type": "set-owner", "card": card, "owner": None},
            {"type": "set-out", "seat": rng.choice(seats), "out": rng.random() < 0.3},
            {"type": "set-turn", "round": rng.randint(1, 9)},
            {"type": "set-turn", "round": rng.randint(1, 9), "seat": rng.choice(seats)},
        ]
    )


MODELS = {
    "tracked": Model(tracked_layout, carry_out_tracked, tracked_correction),
    "assist": Model(assist_layout, carry_out_assist, assist_correction),
}
