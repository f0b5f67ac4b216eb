"""A mission's first page: its picture and story, its goals, its set-up and its two endings."""

from collections.abc import Sequence
from itertools import groupby

from components.language import kit_text, tr
from components.utilizers import summary
from components.utilizers.campaign import closed_cells, in_play
from components.utilizers.hexes import names
from components.utilizers.missions import Mission
from components.utilizers.model import Kit
from components.utilizers.words import goal_texts, mission_goals, time_limit
from generator.art.colour import WHITE, mix
from generator.art.outlines import chamfered, circle, rect
from generator.art.scene import Group, Path, Picture, Shape, Text
from generator.art.type import SANS, SANS_BOLD, SANS_ITALIC, centred, paragraph
from generator.games.utilizers import portraits, signs, theme
from generator.games.utilizers.automa_cards import people
from generator.games.utilizers.missions import openings
from generator.games.utilizers.missions.needs import carried_to
from generator.games.utilizers.missions.pages import PAGE_HEIGHT, Block, foot_of, heading, height_of, paginated
from generator.games.utilizers.missions.set_up_maps import key, set_up_maps
from generator.games.utilizers.set_up_picture import set_up
from generator.games.utilizers.theme import GREY, HAZARD, INK, PAPER, RUST, STEEL
from generator.model import TEXT_WIDTH

ART_HEIGHT = 46.0
PORTRAIT = 21.0
SIZE = 9.5
# An owner's long story pushes the endings to another page before the set-up gets smaller than this.
SMALLEST_MAPS = 58.0


def briefing(kit: Kit, mission: Mission, opponents: int) -> list[Picture]:
    kits = [in_play(kit, mission.number, count) for count in range(1, opponents + 1)]
    above = [_banner(mission), _story(kit, mission), heading(tr("Winning")), *_goals(kits)]
    above += [heading(tr("Set-up")), *_steps(kit, mission)]
    above += [key(mission)] if mission.set_ups else []
    below = [_endings(mission), _our_own_story()]
    if mission.set_ups:
        picture = set_up_maps(kits, max(SMALLEST_MAPS, PAGE_HEIGHT - height_of(above + below)))
    else:
        table = set_up(kit, numbered=False)
        scale = min(1, max(SMALLEST_MAPS, PAGE_HEIGHT - height_of(above + below)) / table.height)
        picture = Block([Group(table.shapes, TEXT_WIDTH * (1 - scale) / 2, 0, scale)], table.height * scale)
    return paginated([*above, picture, *below])


def _banner(mission: Mission) -> Block:
    art = openings.opening(mission)
    number = tr("Mission {number}", number=mission.number)
    title = centred(str(kit_text(mission.title)).upper(), (6, 15, 54, 24), SANS_BOLD, 24, HAZARD, "start", 10)
    shapes: list[Shape] = [
        Group([Group(art.shapes, 0, (ART_HEIGHT - art.height) / 2)], clip=rect(0, 0, TEXT_WIDTH, ART_HEIGHT)),
        theme.stripes(0, 0, TEXT_WIDTH, 2),
        theme.stripes(0, ART_HEIGHT - 2, TEXT_WIDTH, 2),
        theme.stencil(6, title[0].y - 9, number, 12, PAPER),
        *title,
    ]
    return Block(shapes, ART_HEIGHT + 2.5)


def _said(words: str) -> str:
    return tr("“{words}”", words=kit_text(words))


def _speaker(kit: Kit, mission: Mission) -> list[Shape]:
    persona = kit.persona(mission.persona)
    assert persona
    return [
        Group(portraits.portrait(mission.persona).shapes, scale=PORTRAIT / portraits.SIZE),
        Path(rect(0, PORTRAIT - 2.4, PORTRAIT, 5.4), STEEL),
        *centred(str(kit_text(persona.name)), (0.5, PORTRAIT - 2.4, PORTRAIT - 1, 5.4), SANS_BOLD, 8, WHITE),
    ]


def _story(kit: Kit, mission: Mission) -> Block:
    left = PORTRAIT + 3
    story = paragraph(str(kit_text(mission.story)), (left, 0.5, TEXT_WIDTH - left, 30), SANS, 10, INK)
    box = (left, foot_of(story) + 1.2, TEXT_WIDTH - left, 30)
    words = paragraph(_said(mission.opening), box, SANS_ITALIC, 10, RUST)
    return Block([*_speaker(kit, mission), *story, *words], max(PORTRAIT + 3, foot_of(words)) + 0.5)


def _goals(kits: Sequence[Kit]) -> list[Block]:
    rules = kits[0].rules
    if not rules.goals:
        lost = tr("The Utilizers win with any one of these, at the end of their turn:")
        return [_line(summary.holding_out(rules)), _line(lost), *(_line(text) for text in goal_texts(kits[0]))]
    lines = []
    for goal in dict.fromkeys(goal for kit in kits for goal in mission_goals(kit.rules)):
        texts = [str(mission_goals(kit.rules).get(goal, "")) for kit in kits]
        for text, same in groupby(enumerate(texts, 1), lambda pair: pair[1]):
            counts = [count for count, _ in same]
            lines += [_line(text, counts if len(counts) < len(kits) else ())] if text else []
    limit = [_line(time_limit(rules))]
    can_be_wiped_out = 0 in rules.reinforcement[: len(kits)]
    # A hunt is won before that.
    if can_be_wiped_out and not rules.goals.hunt:
        limit.append(_line(tr("A player's Utilizers lose at once if they have no ship left, and no way to get one.")))
    if rules.goals.are_a_race:
        return [*lines, *limit, _line(tr("A side's goal counts at the end of its own turn."))]
    return [*limit, *lines, _line(tr("Their goals count at the end of their turn, which the last round has too."))]


def _line(text: str, counts: Sequence[int] = ()) -> Block:
    """`counts` are the numbers of Civilizations that it holds for, if not for all."""
    mark: list[Shape] = [Path(circle(2, 2, 0.7), RUST)]
    if counts:
        span = str(counts[0]) if len(counts) == 1 else f"{counts[0]}–{counts[-1]}"
        mark = [Text(6, 3, span, SANS_BOLD, 9, RUST, "end"), Group([people(1, 0, 0, RUST)], 7.8, 1.9, 1.4)]
    left = 10.5 if counts else 5
    lines = paragraph(text, (left, 0.4, TEXT_WIDTH - left, 20), SANS, SIZE, INK)
    return Block([*mark, *lines], foot_of(lines) + 0.2)


def _steps(kit: Kit, mission: Mission) -> list[Block]:
    steps = []
    if mission.number == 1:
        steps.append(
            tr(
                "Print at 100%. Cut out the map, the cards and the tokens along their marks, and tape the map's "
                "sheets together. You also need a die, and a coin for the rounds on the log sheet."
            )
        )
    if mission.set_ups:
        steps.append(
            tr(
                "Place the pieces for as many Civilizations as you are. The rest are “the box”. Only whole cells are "
                "in play. Ignore the map's badges, its key and its inner yellow lines."
            )
        )
    else:
        steps.append(tr("This is the whole game. Set it up as the rulebook says, by the badges on the map."))
    if closed := closed_cells(mission, kit.sites_of(mission)):
        steps.append(
            tr("These cells are out of play, so that no mothership can hide there: {cells}.", cells=names(closed))
        )
    if carried_to(kit, mission):
        steps.append(tr("Then add what your log sheet gives for this mission."))
    lines = paragraph(" ".join(steps), (0, 0, TEXT_WIDTH, 40), SANS, SIZE, INK)
    return [Block(lines, foot_of(lines) + 1)]


def _endings(mission: Mission) -> Block:
    width = TEXT_WIDTH / 2 - 1.5
    endings = [
        signs.named_paragraph(name, _said(words), (2, 4, width - 4, 50), 9)
        for name, words in ((tr("If you win"), mission.won), (tr("If you lose"), mission.lost))
    ]
    height = max(map(foot_of, endings)) + 1
    shapes: list[Shape] = []
    for index, (lines, tint) in enumerate(zip(endings, (HAZARD, STEEL), strict=True)):
        panel = Path(chamfered(0, 2.2, width, height - 2.2, 1.4), mix(WHITE, tint, 0.16))
        shapes.append(Group([panel, *lines], index * (width + 3)))
    return Block(shapes, height)


def _our_own_story() -> Block:
    words = tr(
        "The campaign is Starfold's own story, and no part of Distant Galaxy. This is an unofficial fan edition."
    )
    lines = paragraph(words, (0, 1.2, TEXT_WIDTH, 8), SANS_ITALIC, 8, GREY, "middle")
    return Block(lines, foot_of(lines))
