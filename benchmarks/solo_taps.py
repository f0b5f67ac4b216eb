"""The taps of a solo round against the Utilizers. Run as `python -m benchmarks.solo_taps [GAMES]`.

The easy bot chooses the Civilization's order and moves, and each is found among the controls of the real pages. The
attacks are left to the button that makes them all. The same turn is then given to the page as a perfect photo. Pans
and zooms of the map are not counted.
"""

import json
import sys
from random import Random
from statistics import mean

from msgspec import to_builtins

from companion.engine.parsing import parse_action
from companion.engine.protocol import RuleError
from companion.games.utilizers.events import Ends, Happening
from companion.games.utilizers.tracked.events import Income
from companion.tables.store import Store
from tests.client import running_on
from tests.pages import offered

SOLO = [{"name": "Brass", "bot": "easy", "side": "utilizers"}, {"name": "Ada"}]
ADA = 1
DONE = {"type": "done"}
# The button that opens the camera, its shutter, and its "use this photo".
CAMERA_TAPS = 3


def as_list(answer):
    return answer if isinstance(answer, list) else [answer]


def without_reasons(action):
    return {name: value for name, value in json.loads(json.dumps(action)).items() if name not in ("why", "about")}


def picks_towards(action):
    """Those that a player who wants this action would tap, in order."""
    match action["type"]:
        case "select":
            return [{"ship": action["cell"]}]
        case "work":
            return [{"order": action["order"]}]
        case "relocate":
            return [{"order": "relocate"}, {"start": action["start"]}]
        case "research":
            return [{"order": action["technology"]}]
    return []


def can_be_played(live, actions):
    referee, state = live.now.referee, live.now.state.copy()
    try:
        for action in actions:
            decision = referee.decisions(state)[0]
            referee.apply(state, decision, parse_action(action, referee.action_types, "action"))
    except RuleError:
        return False
    return True


def offered_ship_first(live, wanted, controls):
    """A player who means to move the ship that is in hand does so first, unless it would bar another's way."""
    # A move that waits for a roll ends the list, and stays last.
    for at in range(0, len(wanted) - 2, 2):
        move = wanted[at : at + 2]
        if move[0]["type"] != "select":
            break
        if move in controls and can_be_played(live, move + wanted[:at]):
            wanted[: at + 2] = move + wanted[:at]
            break


def tap_out(table, wanted):
    """Enters the first of the wanted actions, with any after it that its control sends. Gives the taps."""
    picks = {}
    offered_ship_first(table.client.host.live_table(table.id), wanted, offered(table.page(ADA, **picks), "act"))
    for taps, pick in enumerate([{}, *picks_towards(wanted[0])], 1):
        picks |= pick
        controls = [as_list(each) for each in offered(table.page(ADA, **picks), "act")]
        fitting = [each for each in controls if each == wanted[: len(each)]]
        if fitting:
            sent = max(fitting, key=len)
            table.act(ADA, sent)
            del wanted[: len(sent)]
            return taps
    raise AssertionError(f"No control sends {wanted[0]}.")


def attack_with_all(table):
    """As volley.js does after one tap. Gives whether the page has that button."""
    volley = offered(table.page(ADA), "volley")
    if volley:
        table.act(ADA, volley[0])
    while "data-goes-on" in (page := table.page(ADA)):
        table.act(ADA, offered(page, "volley")[0])
    return bool(volley)


def tap_a_round(table, live, rng):
    taps, number = 0, live.now.state.round
    while live.now.state.round == number and live.now.pending[ADA]:
        wanted = planned_moves(live, rng)
        while wanted and wanted != [DONE]:
            taps += tap_out(table, wanted)
        if live.now.state.round == number and (wanted or live.now.state.phase == "counterattacks"):
            taps += attack_with_all(table) or tap_out(table, wanted)
    return taps


def planned_moves(live, rng):
    """The bot's actions up to the first that needs a roll, or the end of its moves."""
    referee = live.now.referee
    state = live.now.state.copy()
    plan = []
    while not state.result and (decision := referee.decisions(state)[0]).kind in ("work", "moves", "moving"):
        for action in live.game.bot(live.kit, referee.view(state, ADA), referee.actions(state, decision), "easy", rng):
            referee.apply(state, referee.decisions(state)[0], action)
            plan.append(without_reasons(to_builtins(action)))
    return plan


def clear_screens(table):
    taps = 0
    while places := offered(table.page(ADA), "place"):
        table.send(ADA, "place", place=places[0])
        taps += 1
    return taps


def map_before_the_utilizers(live, after_revision, pieces):
    """The pieces when the Civilization's turn ended, from the events since it began."""
    placed = {(cell, piece) for piece, cells in pieces.items() for cell in cells}
    for event in (event for entry in live.history(ADA, after_revision) for event in entry.events):
        if isinstance(event, Income | Ends):
            break
        if isinstance(event, Happening):
            placed = placed.difference(event.lifted).union(event.placed)
    return {piece: [cell for cell, there in placed if there == piece] for _, piece in placed}


def taps_on_the_photo(table, start, pieces):
    """One that enters it, and before that one that confirms its rolls, if it has any. None if it is objected to."""
    live = table.client.host.live_table(table.id)
    now = live.now
    live.now = start
    picks = {"photo": json.dumps(pieces)}
    page = table.page(ADA, **picks)
    confirming = [each for each in offered(page, "pick") if each.get("confirmed")]
    if confirming:
        page = table.page(ADA, **picks, **confirming[0])
    live.now = now
    return 1 + len(confirming) if any(action["type"] == "played" for action in offered(page, "act")) else None


def rounds(client, seed):
    """Yields the taps of each round by tapping, and by photo, or None if the photo was not explained."""
    table = client.table(SOLO, game="utilizers", seed=seed)
    live = client.host.live_table(table.id)
    rng = Random(seed)
    table.send(ADA, "place", place=[1, 0])
    while not (position := table.next_up()[1])["over"]:
        reading = clear_screens(table)
        start = live.now
        tapping = tap_a_round(table, live, rng)
        table.next_up()
        pieces = map_before_the_utilizers(live, start.step.revision, position["view"]["pieces"])
        on_photo = taps_on_the_photo(table, start, pieces)
        yield reading + tapping, on_photo and reading + CAMERA_TAPS + on_photo


def main(games: int) -> None:
    with running_on(Store.in_memory()) as client:
        played = [taps for seed in range(games) for taps in rounds(client, seed)]
    tapped = [tapping for tapping, _ in played]
    by_photo = [photo for _, photo in played if photo]
    within = sum(taps <= 10 for taps in tapped) / len(tapped)
    print(f"{len(played)} rounds of {games} games.")
    print(f"By tapping: {mean(tapped):.1f} on average, at most {max(tapped)}, and at most 10 in {within:.0%}.")
    print(f"By photo: {mean(by_photo):.1f} on average, at most {max(by_photo)}. {len(by_photo)} were explained.")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 6)
