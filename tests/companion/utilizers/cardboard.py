"""The Utilizers' cardboard, as a player changes it by what the phone says."""

from collections import Counter

from companion.engine.events import RoundBegins
from companion.games.utilizers.assist import events as assisted
from companion.games.utilizers.events import Happening, ReserveIs, RoundIs
from companion.games.utilizers.tracked import events as told
from companion.web.games.utilizers.net_moves import CellsAreEmpty
from components.utilizers.hexes import BY_NAME, NEXT_TO, names
from components.utilizers.model import MOTHERSHIPS, TECHNOLOGIES
from tests.cardboard import Model
from tests.pages import offered
from tests.storms import Reading


def map_laid_out(kit, view):
    return {
        "pieces": Counter((cell, piece) for piece, cells in view.pieces.items() for cell in cells),
        "reserve": view.reserve,
        "round": view.round,
        "credits": {nation.seat: nation.credits for nation in view.civilizations},
    }


def _move_pieces(pieces, event):
    if isinstance(event, told.CellIs | CellsAreEmpty):
        cleared = [event.cell] if isinstance(event, told.CellIs) else event.cells
        for placed in [placed for placed in pieces if placed[0] in cleared]:
            del pieces[placed]
    if isinstance(event, told.CellIs):
        pieces.update((event.cell, piece) for piece in event.pieces)
    if isinstance(event, Happening):
        for cell, piece in event.lifted:
            assert pieces[cell, piece], f"There is no {piece} on {cell} to pick up."
            pieces -= Counter([(cell, piece)])
        pieces.update(event.placed)


def carry_out_on_map(kit, table, event):
    _move_pieces(table["pieces"], event)
    match event:
        case told.Enters(built=built):
            table["reserve"] += (built or 0) - 1
        case told.Arrival(built=int(built)):
            table["reserve"] += built
        case told.Reinforces(from_reserve=True):
            table["reserve"] -= 1
        case ReserveIs() | told.DeckLoots():
            table["reserve"] = event.reserve
        case told.RoundStarts() | RoundIs() | told.TurnSet():
            table["round"] = event.round
        case told.Collects() | told.PaidOrder() | told.CivilizationIs():
            table["credits"][event.seat] = event.credits


def map_correction(kit, view, rng):
    taken = [(cell, piece) for piece, cells in view.pieces.items() for cell in cells]
    cell, piece = rng.choice(taken)
    beside = rng.choice(names(NEXT_TO[BY_NAME[cell]]))
    seat = rng.choice(view.civilizations).seat
    without = {name: [each for each in cells if each != cell] for name, cells in view.pieces.items()}
    return rng.choice(
        [
            {"type": "move-piece", "start": cell, "cell": beside},
            {"type": "put-piece", "cell": beside, "piece": rng.choice([piece, "ship", "block", *MOTHERSHIPS])},
            {"type": "remove-piece", "cell": cell},
            {"type": "set-position", "pieces": without},
            {"type": "set-reserve", "ships": rng.randrange(2, 8)},
            {"type": "set-civilization", "seat": seat, "credits": rng.randrange(13)},
            {"type": "set-civilization", "seat": seat, "technologies": [rng.choice(TECHNOLOGIES)]},
        ]
    )


def read_screen(look, rng):
    """The one screen of net changes, or now and then its next step, or the lines beside the decision."""
    shown = look()
    place = shown.variables["place"]
    if shown.variables["screen"] == "summary" and "show-steps" in shown.text and rng.random() < 0.4:
        shown = look(**{"show-steps": place.revision})
    page = shown.variables
    if page["screen"] == "summary":
        events = page["summary"].events
    elif page["screen"] == "walk":
        events = page["walk"].steps[page["walk"].at].events
    else:
        events = [event for step in page["latest"] for event in step.events if event.kind != "end"]
    # Net changes have no ids of their own. One that came twice would find no piece to pick up.
    keyed = {(place, page["revision"], number): event for number, event in enumerate(events)}
    return Reading(shown, keyed, next(iter(offered(shown.text, "place")), None))


def counts_laid_out(kit, view):
    landed = view.phase not in ("set-up", "landing")
    return {
        "ships": view.ships,
        "reserve": view.reserve,
        "round": view.round,
        "motherships": set(view.motherships) if landed else set(),
    }


def carry_out_on_counts(kit, table, event):
    match event:
        case RoundBegins() | RoundIs():
            table["round"] = event.round
        case assisted.CountsAre():
            table |= {"round": event.round, "ships": event.count, "reserve": event.reserve}
        case assisted.ShipsAre():
            table["ships"] = event.count
        case ReserveIs() | assisted.ShipUnpacks():
            table["reserve"] = event.reserve
        case assisted.ShipEnters() | assisted.ShipEntersAndUnpacks():
            table["ships"] += 1
            table["reserve"] = event.reserve
        case assisted.Arrives():
            table["ships"] += 1
            table["reserve"] -= event.from_reserve
        case _:
            _change_hulls(table, event)


def _change_hulls(table, event):
    match event:
        case assisted.Lands() | assisted.MothershipIs(on_map=True):
            table["motherships"].add(event.piece)
        case assisted.Built():
            table["motherships"].add(event.piece)
            table["ships"] -= 2 * event.scrap
        case assisted.Destroyed() | assisted.MothershipIs() | assisted.JumpFails(piece=str()):
            carried = event.carried if isinstance(event, assisted.JumpFails) else 0
            table["ships"] -= carried + (event.piece == "ship")
            table["motherships"].discard(event.piece)


def counts_correction(kit, view, rng):
    field = rng.choice([{"ships": rng.randrange(3, 9)}, {"reserve": rng.randrange(8)}, {"round": rng.randrange(1, 5)}])
    motherships = {"motherships": rng.sample(MOTHERSHIPS, 2)} if rng.random() < 0.3 else {}
    return {"type": "set-counts"} | field | motherships


MODELS = {
    "tracked": Model(map_laid_out, carry_out_on_map, map_correction, read_screen),
    "assist": Model(counts_laid_out, carry_out_on_counts, counts_correction),
}
