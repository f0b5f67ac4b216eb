"""Turns of Black Angel's rival, as pictures for somebody who has read nothing else, with the engine's answers apart.

`make FOLDER` writes FOLDER/reader/, which is all that the reader may see, and FOLDER/right-answers.json.
`check FOLDER` compares FOLDER/reader/answers.json with those.
"""

import json
from collections.abc import Iterator
from copy import deepcopy
from itertools import count
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import click

from companion.engine.events import Event
from companion.engine.protocol import Level, Setup
from companion.games.black_angel.events import RivalScores, RivalTakes, RivalTurnsUp, TurnEnds, VoyageSet
from companion.games.black_angel.game import GAME
from companion.games.black_angel.tracked import events as tracked
from companion.games.black_angel.tracked.referee import Tracked
from companion.games.black_angel.tracked.state import State
from components.black_angel import space
from components.black_angel.model import BAYS, Deed
from components.black_angel.words import BAY_NAMES
from generator.art.colour import WHITE
from generator.art.outlines import circle, rect
from generator.art.scene import Group, Picture, Shape, Text
from generator.art.scene import Path as Drawn
from generator.art.type import SANS_BOLD
from generator.exports.raster import face_images
from generator.games.black_angel import dice, rival_cards, strips
from generator.games.black_angel.faces import front
from generator.games.black_angel.frigate import frigate
from generator.games.black_angel.glyphs import glyph, good
from generator.games.black_angel.theme import CARD_HEIGHT, CYAN, INK, SQUARE, placed

KIT = GAME.load_kit()
REFEREE = Tracked(KIT)
DEEDS: tuple[Deed, ...] = (
    *("delegation", "research", "repair", "destroy", "delegation"),
    *("advanced", "voyage", "repair", "delegation", "destroy"),
)
TASK = """# Play the rival's turns

Each position-N.png shows a table at the start of the rival's turn, and card-N.png the card that was turned up. aid.png
is the rival's aid. The frigate flies up the picture, seats are listed clockwise, and a die with a shield is guarded.
Write answers.json, with one entry like this for each position. Leave out what does not happen.

    {"1": {"die": "Ada orange 2", "resource_for": "Ada", "points": 6, "discarded": ["T04", "R11"],
           "cubes_removed": ["Repair", "Grey command"], "hex": "3A2", "ravagers_boarding": 2, "advances": true}}

`die` is the die that the rival takes, with whose it was: Ada, Bo or Rival. `discarded` has the technologies and
Ravagers that its card tells it to discard. Leave out new cards and tiles, which you cannot see, and all that follows
from an advance or from a full display.
"""


class Turn(NamedTuple):
    before: State
    names: list[str]
    card: str
    answer: dict[str, Any]


def _answer(events: list[Event], names: list[str]) -> dict[str, Any]:
    answer: dict[str, Any] = {}
    for event in events:
        match event:
            case RivalTakes():
                answer["die"] = f"{names[event.owner]} {event.die[0]} {event.die[1]}"
                answer |= {"resource_for": names[event.owner]} if event.price else {}
            case RivalScores():
                answer["points"] = event.points
            case tracked.RivalResearches() | tracked.RivalDestroys():
                answer.setdefault("discarded", []).append(event.piece)
            case tracked.RivalRepairs():
                answer.setdefault("cubes_removed", []).append(str(BAY_NAMES[event.bay]))
            case tracked.RivalLands():
                answer["hex"] = event.hex
            case tracked.Boarded():
                answer["ravagers_boarding"] = answer.get("ravagers_boarding", 0) + 1
            case VoyageSet():
                answer["advances"] = True
    return answer


def _turns_of_a_game(rng: Random, people: int) -> Iterator[Turn]:
    """From its third round until the Ravager deck is low."""
    levels: list[Level] = ["normal"] * people
    names = [*["Ada", "Bo"][:people], "Rival"]
    state = REFEREE.opening(Setup((None,) * len(names), {}, (*levels, "deck")), rng)
    before: State | None = None
    told: list[Event] = []
    while state.clock.ravager_deck > 5 and not state.clock.ending:
        decision = REFEREE.decisions(state)[0]
        if decision.kind == "rival-card" and state.clock.round > 2:
            before, told = deepcopy(state), []
        if decision.chance:
            action = REFEREE.sample(state, decision, rng)
        else:
            view = REFEREE.view(state, decision.seat)
            (action,) = GAME.bot(KIT, view, REFEREE.actions(state, decision), "normal", rng)
        told += REFEREE.apply(state, decision, action)
        if before and TurnEnds(people) in told:
            card = next(event.card for event in told if isinstance(event, RivalTurnsUp))
            yield Turn(before, names, card, _answer(told, names))
            before = None


def turn_with(deed: Deed, seed: str, people: int) -> Turn:
    games = (_turns_of_a_game(Random(f"{seed}/{number}"), people) for number in count())
    return next(turn for game in games for turn in game if KIT.rival[turn.card].deed == deed)


def _label(x: float, y: float, text: str) -> Text:
    return Text(x, y, text, SANS_BOLD, 20, INK)


def _space(state: State) -> list[Shape]:
    shapes: list[Shape] = [
        Group(strips.strip(KIT.faces[face]), 0, strips.HEX * (space.STRIPS - 1 - row))
        for row, face in enumerate(state.strips)
    ]
    for hex_, landing in state.landings.items():
        x, y = strips.centre(space.cell_of(state.strips, hex_))
        shapes.append(placed(front(KIT, landing.card), x - SQUARE / 2, y - CARD_HEIGHT / 2))
    x, y = strips.centre(space.FRIGATE)
    return [*shapes, Drawn(circle(x, y, 27), CYAN), frigate(x, y, 50)]


def _rest(turn: Turn) -> list[Shape]:
    state = turn.before
    shapes: list[Shape] = [_label(0, 10, "Display"), _label(0, 66, "Advanced technologies")]
    for y, row in ((14, state.display), (70, state.advanced)):
        shapes += [placed(front(KIT, tile), 43 * number, y) for number, tile in enumerate(row)]
    for number, bay in enumerate(BAYS):
        x, y = 132 * (number // 3), 126 + 92 * (number % 3)
        shapes.append(_label(x, y, str(BAY_NAMES[bay])))
        shapes += [good("debris", x + 5 + 11 * cube, y + 8, 10) for cube in range(state.damage[bay])]
        cards = [card for card in state.aboard if KIT.ravagers[card].bay == bay]
        shapes += [placed(front(KIT, card), x + 42 * at, y + 15) for at, card in enumerate(cards)]
    for seat, player in enumerate(state.players):
        y = 425 + 28 * seat
        shapes.append(_label(0, y + 2, turn.names[seat]))
        for at, die in enumerate(player.dice):
            shapes.append(dice.face(die.colour, die.face, 40 + 27 * at, y, 20))
            shapes += [glyph("guard", 50 + 27 * at, y + 7, 11, INK)] if die.guarded else []
    return shapes


def position_picture(turn: Turn) -> Picture:
    width, height = 2 * strips.WIDTH + 10, strips.FIELD_HEIGHT
    ground = Drawn(rect(0, 0, width, height), WHITE)
    return Picture(width, height, [ground, *_space(turn.before), Group(_rest(turn), strips.WIDTH + 8)])


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@click.argument("folder", type=click.Path(path_type=Path))
@click.option("--seed", default="reading")
def make(folder: Path, seed: str) -> None:
    reader = folder / "reader"
    reader.mkdir(parents=True, exist_ok=True)
    pictures = {"aid": (rival_cards.aid(KIT.rules), 180)}
    answers = {}
    for number, deed in enumerate(DEEDS, 1):
        turn = turn_with(deed, f"{seed}/{number}", 2 if number % 3 == 0 else 1)
        pictures[f"position-{number}"] = position_picture(turn), 95
        pictures[f"card-{number}"] = rival_cards.front(KIT.rules, KIT.rival[turn.card]), 180
        answers[number] = turn.answer
    for name, (picture, dpi) in pictures.items():
        next(face_images([picture], 0, dpi)).save(reader / f"{name}.png")
    (reader / "task.md").write_text(TASK, encoding="utf-8")
    (folder / "right-answers.json").write_text(json.dumps(answers, indent=1), encoding="utf-8")


def _tidy(answer: dict[str, Any]) -> dict[str, Any]:
    return {name: sorted(value) if isinstance(value, list) else value for name, value in answer.items() if value}


@main.command()
@click.argument("folder", type=click.Path(exists=True, path_type=Path))
def check(folder: Path) -> None:
    right = json.loads((folder / "right-answers.json").read_text(encoding="utf-8"))
    given = json.loads((folder / "reader" / "answers.json").read_text(encoding="utf-8"))
    wrong = [number for number in right if _tidy(given.get(number, {})) != _tidy(right[number])]
    for number in wrong:
        click.echo(f"{number}: the reader has {given.get(number)}, and the engine {right[number]}")
    click.echo(f"{len(right) - len(wrong)} of {len(right)} match.")


if __name__ == "__main__":
    main()
