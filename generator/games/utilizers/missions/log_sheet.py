"""The campaign's log: a box to tick for each result, reward and mark, and the missions' round track."""

from components.language import kit_text, tr
from components.utilizers import summary
from components.utilizers.missions import Carried, Mission
from components.utilizers.model import Kit
from components.utilizers.words import CREDIT, effect_text
from generator.art.colour import WHITE, mix
from generator.art.faults import naming
from generator.art.outlines import chamfered, rect
from generator.art.scene import Group, Path, Picture, Shape
from generator.art.type import SANS, SANS_BOLD, SANS_ITALIC, centred, paragraph
from generator.games.utilizers import portraits, signs, theme
from generator.games.utilizers.missions.needs import carried_to
from generator.games.utilizers.missions.pages import Block, foot_of, paginated
from generator.games.utilizers.theme import GREY, HAZARD, INK, LINE, RUST, STEEL
from generator.model import TEXT_WIDTH

BAR = 7.5
TICK = 4.0
SPACES_IN_A_ROW = 8


def log_sheet(kit: Kit) -> list[Picture]:
    with naming("The campaign's log"):
        credit = paragraph(str(CREDIT), (0, 1, TEXT_WIDTH, 12), SANS_ITALIC, 7, GREY, smallest=6)
        missions = [_mission(kit, mission) for mission in kit.missions]
        return paginated([_title(), _round_track(kit), _how(), *missions, Block(credit, foot_of(credit))])


def _title() -> Block:
    shapes: list[Shape] = [
        Path(rect(0, 0, TEXT_WIDTH, 11), STEEL),
        theme.stripes(0, 11, TEXT_WIDTH, 2),
        *centred(tr("Campaign log").upper(), (4, 1, TEXT_WIDTH - 8, 9), SANS_BOLD, 18, HAZARD),
    ]
    return Block(shapes, 14.5)


def _round_track(kit: Kit) -> Block:
    """The whole episode has the mat's."""
    lengths = [
        mission.rounds + sum(max(0, gain.rounds) for gain in carried_to(kit, mission))
        for mission in kit.missions
        if mission.set_ups
    ]
    step = TEXT_WIDTH / SPACES_IN_A_ROW
    shapes: list[Shape] = [*centred(tr("Round").upper(), (0, 0, step - 1, 17), SANS_BOLD, 11, RUST)] if lengths else []
    last = max(lengths, default=0)
    for number in range(1, last + 1):
        row, column = divmod(number, SPACES_IN_A_ROW)
        x, y = column * step, row * 18
        shapes.append(Path(chamfered(x + 0.8, y, step - 0.8, 17, 1.6), mix(WHITE, HAZARD, 0.6 * number / last), GREY))
        shapes.append(signs.figure(number, x + 0.4 + step / 2, y + 8.5, 6, STEEL))
    return Block(shapes, (last // SPACES_IN_A_ROW + 1) * 18 if last else 0)


def _how() -> Block:
    words = tr(
        "After each mission, won or lost, tick one reward and go on. If you lost, tick the mark too. Each counts only "
        "in the mission that it names. One more ship goes on the empty cell nearest that side's first ship. For "
        "fewer, leave out the last ships that are listed."
    )
    lines = paragraph(words, (0, 1, TEXT_WIDTH, 20), SANS, 9, INK)
    return Block(lines, foot_of(lines) + 1.5)


def _tick(x: float, y: float) -> Path:
    return Path(rect(x, y, TICK, TICK, 0.6), WHITE, STEEL, 0.35)


def _mission(kit: Kit, mission: Mission) -> Block:
    title = tr("Mission {number}: {title}", number=mission.number, title=kit_text(mission.title))
    shapes: list[Shape] = [
        Path(rect(0, 0, TEXT_WIDTH, BAR), STEEL),
        Group(portraits.portrait(mission.persona).shapes, scale=BAR / portraits.SIZE),
        *centred(title, (BAR + 2, 0, 100, BAR), SANS_BOLD, 11.5, WHITE, "start"),
    ]
    for x, result in ((112, tr("Won")), (139, tr("Lost"))):
        shapes += [_tick(x, (BAR - TICK) / 2), *centred(result, (x + 5.4, 0, 21, BAR), SANS_BOLD, 10, WHITE, "start")]
    carried = [*mission.rewards, *filter(None, [mission.mark])]
    width = TEXT_WIDTH / max(3, len(carried))
    choices = [_choice(kit, each, each is mission.mark, width - 3) for each in carried]
    height = max((choice.height + 2.2 for choice in choices), default=0)
    for index, (each, choice) in enumerate(zip(carried, choices, strict=True)):
        tint = mix(WHITE, STEEL if each is mission.mark else HAZARD, 0.14)
        shapes.append(Path(rect(index * width, BAR, width, height), tint, LINE))
        shapes.append(Group(choice.shapes, index * width + 1.5, BAR + 1.5))
    return Block(shapes, BAR + height + 2)


def _choice(kit: Kit, carried: Carried, is_mark: bool, width: float) -> Block:
    label = tr(
        "{is_mark, select, true {Mark} other {Reward}} for mission {number}", is_mark=is_mark, number=carried.counts_in
    )
    beside = TICK + 1.6
    kind = paragraph(label, (beside, 0, width - beside, 6), SANS, 7, GREY, smallest=6)
    name = paragraph(str(kit_text(carried.name)), (beside, foot_of(kind) - 0.6, width - beside, 8), SANS_BOLD, 9.5, INK)
    # A technology may come before any page has explained it.
    does = [effect_text(carried), *([summary.orders(kit.rules)[carried.technology]] if carried.technology else [])]
    effect = paragraph(" ".join(does), (0, foot_of(name) + 0.3, width, 30), SANS, 9, INK)
    story = paragraph(str(kit_text(carried.text)), (0, foot_of(effect), width, 16), SANS_ITALIC, 7.5, RUST, smallest=6)
    return Block([_tick(0, 0.8), *kind, *name, *effect, *story], max(foot_of(effect), foot_of(story)))
