"""A mission's page of rules: the topics that no earlier mission had, and its own numbers."""

from collections.abc import Callable, Sequence
from itertools import groupby

from components.language import Message, tr
from components.utilizers.campaign import in_play
from components.utilizers.mission_rules import SECTIONS, Topic, topics
from components.utilizers.missions import Mission
from components.utilizers.model import MOTHERSHIPS, TECHNOLOGIES, Kit
from components.utilizers.star_map import portal_numbers
from components.utilizers.words import PERSONA_LABELS
from generator.art.outlines import line
from generator.art.scene import Group, Path, Picture, Shape
from generator.art.type import SANS_BOLD, SMALLEST_FOR_RULES, centred
from generator.games.utilizers import figures, patches, reading_order, signs
from generator.games.utilizers.aid_layout import Column
from generator.games.utilizers.automa_cards import people
from generator.games.utilizers.figures import Panel
from generator.games.utilizers.goal_pictures import goal_pictures
from generator.games.utilizers.missions.pages import Block, foot_of, heading, paginated, stacked
from generator.games.utilizers.theme import LINE, RUST, STEEL
from generator.games.utilizers.tokens import WORDS
from generator.model import TEXT_WIDTH

SIZES = (10.5, 10, 9.5, 9, 8.5, SMALLEST_FOR_RULES)
TEXT, PICTURES = Column(0, 116), Column(119, 47)
SCALE, NEED, TOKEN = 0.27, 7.0, 9.0
TOKENS: dict[str, tuple[str, int | None]] = {
    "cruisers": ("cruiser", 0),
    "base": ("base", 0),
    "headquarters": ("headquarters", 0),
    "give": ("colony", 1),
    "loot": ("block", None),
    "orders": ("ship", 0),
    **{each: (each, 0) for each in TECHNOLOGIES},
    **{f"{kind}-mothership": (kind, None) for kind in MOTHERSHIPS},
}


def new_rules(kit: Kit, mission: Mission, opponents: int) -> list[Picture]:
    """One page, unless an owner's mission brings in more than a page can hold."""
    known = _taught_before(kit, mission)
    own = _topics(kit, mission)
    new = [topic for topic in own if topic.id not in known]
    gone = [topic.name for topic in known.values() if topic.id not in {each.id for each in own}]
    title = tr("What is new in mission {number}", number=mission.number) if known else tr("Rules of play")

    def blocks(size: float) -> list[Block]:
        numbers = _this_mission(kit, mission, opponents, gone, size)
        return [_title(title), *_sections(kit, new, opponents, size), numbers]

    return _on_few_pages(blocks)


def _on_few_pages(blocks: Callable[[float], list[Block]]) -> list[Picture]:
    """In the largest type that takes no more pages than the smallest."""
    fewest = len(paginated(blocks(SIZES[-1])))
    return next(pages for size in SIZES if len(pages := paginated(blocks(size))) <= fewest)


def earlier_rules(kit: Kit, mission: Mission, opponents: int) -> list[Picture]:
    """For those who begin with this mission."""
    known = _taught_before(kit, mission)
    old = [topic for topic in _topics(kit, mission) if topic.id in known]
    if not old:
        return []
    return _on_few_pages(lambda size: [_title(tr("The rules so far")), *_sections(kit, old, opponents, size)])


def _topics(kit: Kit, mission: Mission) -> list[Topic]:
    return topics(in_play(kit, mission.number, 1), mission)


def _taught_before(kit: Kit, mission: Mission) -> dict[str, Topic]:
    return {topic.id: topic for earlier in kit.missions[: mission.number - 1] for topic in _topics(kit, earlier)}


def _title(text: str) -> Block:
    return Block(centred(text, (0, 0, TEXT_WIDTH, 7.5), SANS_BOLD, 17, RUST, "start"), 7.5)


def _sections(kit: Kit, shown: Sequence[Topic], opponents: int, size: float) -> list[Block]:
    """A heading is one block with its first topic."""
    blocks = []
    for section, title in SECTIONS.items():
        rows = [
            _row(each.name, each.text, _picture(kit, each.id, opponents), size)
            for each in shown
            if each.section == section
        ]
        if rows:
            blocks += [stacked([heading(str(title)), rows[0]]), *rows[1:]]
    return blocks


def _row(name: object, text: object, picture: Block | None, size: float) -> Block:
    width = TEXT.width if picture else TEXT_WIDTH
    lines = signs.named_paragraph(name, text, (0, 0, width, 60), size)
    height = max(foot_of(lines), picture.height if picture else 0)
    shapes: list[Shape] = [Group(lines, 0, (height - foot_of(lines)) / 2)]
    if picture:
        shapes.append(Group(picture.shapes, PICTURES.middle, (height - picture.height) / 2))
    return Block(shapes, height + size / 5)


def _picture(kit: Kit, topic: str, opponents: int) -> Block | None:
    """Centred on x = 0."""
    lone, grouped, mothership, _ = figures.hunting(kit)
    # The need differs with the number of Civilizations, so these show none.
    _, ambush, guarded = (panel._replace(need=None) for panel in figures.surrounding(kit, opponents))
    flight, portal_jump, planet_jump = figures.MOVING
    panels = {
        "move": [flight],
        "attack": [lone, grouped],
        "surround": [ambush],
        "guard": [guarded],
        "wrecking": [Panel(patches.WRECKING, "")],
        "portal-jump": [portal_jump],
        "planet-jump": [planet_jump],
        "mothership": [mothership],
        "unpack": [figures.GROWING[0]],
        "build": [figures.GROWING[1]],
        "tow": [figures.TOWING[0]],
    }
    if topic in panels:
        return stacked([_panel(panel) for panel in panels[topic]])
    if topic in TOKENS:
        return Block([signs.token(*TOKENS[topic], 0, TOKEN / 2, TOKEN)], TOKEN)
    if topic == "credits":
        return Block(signs.coin("+", 0, 5, 10), 10)
    if topic == "deck":
        return Block([Group(reading_order.numbered_ring(), 0, 7.6, 1.1)], 15.2)
    if topic == "sectors":
        picture = goal_pictures(kit)[1]
        return Block([Group(picture.shapes, -picture.width * 0.45, 0, 0.9)], picture.height * 0.9)
    return None


def _panel(panel: Panel) -> Block:
    picture = patches.picture(panel.patch, SCALE)
    beside = 0 if panel.need is None else NEED + 2
    left = -(picture.width + beside) / 2
    need = [] if panel.need is None else signs.need(panel.need, -left - NEED / 2, picture.height / 2, NEED)
    return Block([Group(picture.shapes, left), *need], picture.height + 0.6)


def _this_mission(kit: Kit, mission: Mission, opponents: int, gone: Sequence[Message], size: float) -> Block:
    played = in_play(kit, mission.number, 1)
    rows = [_row(Message("With the deck"), _deck(mission), None, size)]
    if "blocks" in mission.box and (elsewhere := _missing_portals(played)):
        rows.append(_row(Message("Their player's roll for a block"), elsewhere, None, size))
    motherships = [WORDS[kind] for kind in MOTHERSHIPS if kind in mission.box]
    if 0 < len(motherships) < len(MOTHERSHIPS):
        rows.append(_row(Message("Motherships"), tr("Only these: {names}.", names=motherships), None, size))
    if gone:
        rows.append(_row(Message("Not in this mission"), tr("{rules}.", rules=list(gone)), None, size))
    return stacked([heading(tr("The Utilizers in this mission")), *rows, _numbers(kit, mission, opponents, size)])


def _deck(mission: Mission) -> str:
    if mission.cards:
        return tr("Shuffle the cards labelled Mission {number}.", number=mission.number)
    return tr("Shuffle the cards labelled {label} and Always.", label=PERSONA_LABELS[mission.persona])


def _missing_portals(played: Kit) -> str:
    missing = [(face, portal) for face, portal in enumerate(portal_numbers(played.sites), 1) if face != portal]
    return " ".join(
        tr("For {faces, list, or}, use portal {portal}.", faces=[str(face) for face, _ in same], portal=portal)
        for portal, same in groupby(missing, lambda pair: pair[1])
    )


def _numbers(kit: Kit, mission: Mission, opponents: int, size: float) -> Block:
    """A column for each number of Civilizations."""
    rules = [in_play(kit, mission.number, count).rules for count in range(1, opponents + 1)]
    rows: dict[str, Sequence[object]] = {
        tr("Base need"): [f"{each.base_need[index]}+" for index, each in enumerate(rules)],
        tr("Ships in all"): [each.fleet for each in rules],
        tr("Their player's moves in a turn"): [each.logistics[index] for index, each in enumerate(rules)],
        tr("Their player's reinforcements"): [each.reinforcement[index] for index, each in enumerate(rules)],
    }
    if any(each.start_reserve for each in rules):
        rows[tr("Their player's reserve at the start")] = [each.start_reserve for each in rules]
    step, right = size / 2, 76 + 14 * opponents
    shapes: list[Shape] = [
        Group([people(count, 0, 0, STEEL)], 69 + 14 * count, 2, 1.7) for count in range(1, opponents + 1)
    ]
    y = 4.2
    for name, numbers in rows.items():
        shapes += [Path(line((0, y), (right, y)), stroke=LINE), *signs.rule(name, (0, y, 76, step), size)]
        shapes += [signs.figure(each, 83 + 14 * index, y + step / 2, size / 4) for index, each in enumerate(numbers)]
        y += step
    return Block(shapes, y)
