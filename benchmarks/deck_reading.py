"""Can a stranger play the solo deck from its printed pages?

`make FOLDER` draws positions from simulated games, each with a card and its dice, and writes the task. A reader who
has only that folder and the printed pages writes answers.json. `check FOLDER` compares those with the engine.
"""

import json
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path
from random import Random

import click

from companion.engine.dice import Sum
from companion.engine.protocol import Setup
from companion.games.utilizers.game import GAME
from companion.games.utilizers.tracked.referee import Tracked
from components.utilizers.examples import Panel, Said
from components.utilizers.hexes import NAME
from components.utilizers.model import PERSONAS
from components.utilizers.star_map import terrain_of
from generator.art.scene import Group, Picture
from generator.exports.raster import face_images
from generator.games.utilizers import automa_aid, automa_cards
from generator.games.utilizers.worked_examples import map_picture

KIT = GAME.load_kit()
REFEREE = Tracked(KIT)
WHOLE_MAP = range(-8, 9)
TASK = """# Play the Utilizers' deck

Each position-N.png shows the map at the start of the Utilizers' turn, and card-N.png the card that was drawn.
aid.png is the deck's aid. The blue portals 1 to 6 are on {portals}. The
grey cells are the centre, and the sectors are tinted in turn. Carry out each whole turn. Take dice from the list, in
order, as you need them; you may not need them all. No Civilization here has a bonus of its own, apart from its bases
and cruisers. Write answers.json as {"1": {"added": ["ship D4"], "removed": ["colony R4"], "reserve": 3}, ...}: the
pieces that are on the map afterwards and were not before, the other way round, and the reserve afterwards.
A piece is one of: ship, block,
supply, attack, transport, universal, and for a Civilization's: fighter, cruiser, colony, headquarters, base.

"""


def _pieces(state) -> set[str]:
    found = set()
    for piece, cells in REFEREE.view(state, None).pieces.items():
        kind, _, seat = piece.partition("-")
        found |= {f"{'fighter' if seat and kind == 'ship' else kind} {cell}" for cell in cells}
    return found


def turns(seed: str) -> Iterator[dict]:
    """One from each game, in a round from 2 to 6."""
    for number in count():
        rng = Random(f"{seed}/{number}")
        opponents = (1, 1, 2, 1, 3)[number % 5]
        setup = Setup(
            (None, *["federation"] * opponents), {"persona": PERSONAS[number % 3]}, ("deck", *["normal"] * opponents)
        )
        state, wanted = REFEREE.opening(setup, rng), rng.randint(2, 6)
        while not state.result and not (state.round == wanted and state.phase == "card"):
            decision = REFEREE.decisions(state)[0]
            legal = REFEREE.actions(state, decision)
            view = REFEREE.view(state, decision.seat)
            plan = [rng.choice(legal)] if decision.chance else GAME.bot(KIT, view, legal, "normal", rng)
            for action in plan:
                REFEREE.apply(state, REFEREE.decisions(state)[0], action)
        if not state.result:
            yield _played(state, rng)


def _played(state, rng: Random) -> dict:
    layers, before = REFEREE.view(state, None).pieces, _pieces(state)
    reserve, in_box = state.board.reserve, KIT.rules.fleet - state.board.reserve - state.board.ships.bit_count()
    draw = REFEREE.sample(state, REFEREE.decisions(state)[0], rng)
    dice = [rng.randint(1, 6) for _ in range(2)]
    for action in (draw, *map(Sum, dice)):
        if state.phase == "card" and not state.result:
            REFEREE.apply(state, REFEREE.decisions(state)[0], action)
    answer = {"added": sorted(_pieces(state) - before), "removed": sorted(before - _pieces(state))}
    answer["reserve"] = state.board.reserve
    return {
        "reserve": reserve,
        "in_box": in_box,
        "pieces": layers,
        "card": draw.card,
        "dice": dice,
        "opponents": state.opponents,
        "answer": answer,
    }


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@click.argument("folder", type=click.Path(path_type=Path))
@click.option("--seed", default="reading")
@click.option("--positions", default=20)
def make(folder: Path, seed: str, positions: int) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    next(face_images([automa_aid.aid(KIT).front], 0, 160)).save(folder / "aid.png")
    portals = ", ".join(NAME[cell] for cell in terrain_of(KIT.sites).numbered)
    lines = []
    for number, turn in enumerate(islice(turns(seed), positions), 1):
        drawn = map_picture(
            KIT, Panel(Said("Position {number}", {"number": number}), [], turn["pieces"], []), WHOLE_MAP
        )
        whole = Picture(drawn.width + 2, drawn.height + 2, [Group(drawn.shapes, 1, 1)])
        card = automa_cards.front(KIT, KIT.automa_card(turn["card"]))
        for name, picture, dpi in (("position", whole, 260), ("card", card, 160)):
            next(face_images([picture], 0, dpi)).save(folder / f"{name}-{number}.png")
        lines.append(
            f"{number}. Opponents: {turn['opponents']}. Ships in the reserve: {turn['reserve']}, "
            f"and in the box: {turn['in_box']}. Dice: {', '.join(map(str, turn['dice']))}."
        )
    (folder / "task.md").write_text(TASK.replace("{portals}", portals) + "\n".join(lines) + "\n", encoding="utf-8")


@main.command()
@click.argument("folder", type=click.Path(path_type=Path))
@click.option("--seed", default="reading")
def check(folder: Path, seed: str) -> None:
    answers = json.loads((folder / "answers.json").read_text(encoding="utf-8"))
    right = 0
    for number, turn in enumerate(islice(turns(seed), len(answers)), 1):
        given = {name: sorted(answers[str(number)][name]) for name in ("added", "removed")}
        given["reserve"] = answers[str(number)]["reserve"]
        right += given == turn["answer"]
        if given != turn["answer"]:
            print(f"{number} ({turn['card']}): the reader has {given}, and the engine {turn['answer']}")
    print(f"{right} of {len(answers)} match.")


if __name__ == "__main__":
    main()
