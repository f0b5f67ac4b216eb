"""The rulebook's pictures, by their names in rulebook.md."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from components.language import Message, tr
from components.utilizers import summary
from components.utilizers.attacks import counterattack, utilizer_attack
from components.utilizers.model import COUNTER_TARGETS, Kit, Site, Target
from components.utilizers.words import LABELS
from generator.art.scene import Group, Picture, Shape
from generator.art.type import SANS, paragraph
from generator.games.utilizers import patches, round_pictures, signs, worked_examples
from generator.games.utilizers.cells import site_picture
from generator.games.utilizers.contents_picture import contents
from generator.games.utilizers.goal_pictures import goal_pictures
from generator.games.utilizers.patches import Patch
from generator.games.utilizers.set_up_picture import set_up
from generator.games.utilizers.theme import INK
from generator.model import TEXT_WIDTH, Build

SCALE = 0.33
NEED = 8.0


class Panel(NamedTuple):
    patch: Patch
    caption: Message | str
    need: int | None = None


MOVING = (
    Panel(patches.FLIGHT, Message("Fly round whatever is in the way.")),
    Panel(patches.PORTAL_JUMP, Message("Jump from portal to portal.")),
    Panel(patches.PLANET_JUMP, Message("Jump between your planets.")),
)
GROWING = (
    Panel(Patch(("u . b",), [[(0, 0), (4, 0)]]), Message("A ship unpacks a block.")),
    Panel(Patch((" b b", "u b b")), Message("A chain, with a ship next to it.")),
    Panel(Patch((" . .", "u S .")), Message("The chain has become a mothership.")),
)
TOWING = (
    Panel(
        Patch((" b . . .", "b u . . b"), [[(2, 1), (6, 1)]]), Message("It picks up the blocks next to it, and flies.")
    ),
    Panel(Patch((" . . b b", ". . . u b")), Message("It puts them down next to where it stops.")),
)
CARRYING = (
    Panel(
        Patch((" u u . .", "u T . . ."), [[(2, 1), (6, 1)]]), Message("The Transport takes ships that are next to it.")
    ),
    Panel(Patch((" . . u u", ". . . T u")), Message("They end next to it. All this costs one logistics.")),
)
SCRAPPING = (
    Panel(Patch(("u b b .", " . b u u"), [[(7, 1), (5, 1)]]), Message("Two ships become the fourth block.")),
    Panel(Patch(("u A . .", " . . . .")), Message("The chain is built at once. A third ship is next to it.")),
)


def figures(kit: Kit, build: Build | None) -> dict[str, Callable[[], Picture]]:
    strips = {
        "moving": MOVING,
        "hunting": hunting(kit),
        "growing": GROWING,
        "surrounding": surrounding(kit),
        "towing": TOWING,
        "carrying": CARRYING,
        "scrapping": SCRAPPING,
    }
    return {
        **{name: partial(strip, panels) for name, panels in strips.items()},
        "goals": partial(_goals, kit),
        "set-up": partial(set_up, kit),
        "key": _key,
        "contents": partial(contents, kit, build),
        **round_pictures.figures(),
        **worked_examples.figures(),
    }


def hunting(kit: Kit) -> list[Panel]:
    rules = kit.rules
    return [
        Panel(
            patches.HUNTS[target],
            summary.hunted(rules, target),
            counterattack(rules, target, rules.mothership_attackers).need,
        )
        for target in COUNTER_TARGETS
    ]


def surrounding(kit: Kit, opponents: int = 2) -> list[Panel]:
    def need(patch: Patch) -> int:
        is_colony = patch is patches.GUARDED_COLONY
        target: Target = "colony" if is_colony else "ship"
        return utilizer_attack(kit.rules, opponents, target, len(patch.attackers), guarded=is_colony).need

    captions = (
        (patches.AMBUSH, Message("Two attack a ship.")),
        (patches.LARGER_AMBUSH, Message("A third lowers the need.")),
        (patches.GUARDED_COLONY, Message("A guard raises it.")),
    )
    return [Panel(patch, caption, need(patch)) for patch, caption in captions]


def strip(panels: Sequence[Panel]) -> Picture:
    """Side by side, each over its caption."""
    width = TEXT_WIDTH / len(panels)
    drawn = [patches.picture(panel.patch, SCALE) for panel in panels]
    height = max(each.height for each in drawn) + 1.5
    shapes: list[Shape] = []
    foot = height
    for index, (panel, picture) in enumerate(zip(panels, drawn, strict=True)):
        beside = 0 if panel.need is None else NEED + 1.5
        left = (index + 0.5) * width - (picture.width + beside) / 2
        shapes.append(Group(picture.shapes, left, (height - picture.height) / 2))
        if panel.need is not None:
            shapes += signs.need(panel.need, left + picture.width + 1.5 + NEED / 2, height / 2, NEED)
        lines = paragraph(str(panel.caption), (index * width + 1, height, width - 2, 12), SANS, 9, INK, "middle")
        shapes += lines
        foot = max(foot, lines[-1].y + 1)
    return Picture(TEXT_WIDTH, foot, shapes)


def _goals(kit: Kit) -> Picture:
    pictures = goal_pictures(kit)
    width = TEXT_WIDTH / len(pictures)
    shapes: list[Shape] = []
    for index, picture in enumerate(pictures):
        left = (index + 0.5) * width - picture.width / 2
        shapes += [Group(picture.shapes, left, 1), *signs.step_number(index + 1, left, 2.7)]
    return Picture(TEXT_WIDTH, pictures[0].height + 1, shapes)


def _key() -> Picture:
    def site(site: Site) -> Shape:
        return Group(site_picture(site, lettered=False), scale=0.58)

    def token(piece: str, colour: int | None) -> Shape:
        return signs.token(piece, colour, 0, 0, 10.5)

    entries = [
        *((token(piece, 0), LABELS[piece]) for piece in ("ship", "cruiser", "colony", "headquarters")),
        (token("ship", None), tr("Ordinary ship")),
        (token("attack", None), tr("Mothership")),
        (token("block", None), LABELS["block"]),
        (site(Site("A1", "blue-portal", 3)), tr("Blue portal")),
        (site(Site("A1", "red-portal", 0)), tr("Red portal")),
    ]
    width = TEXT_WIDTH / len(entries)
    shapes: list[Shape] = []
    for index, (shape, name) in enumerate(entries):
        shapes.append(Group([shape], (index + 0.5) * width, 5.6))
        shapes += paragraph(str(name), (index * width, 12, width, 6.6), SANS, 8, INK, "middle", 6)
    return Picture(TEXT_WIDTH, 17, shapes)
