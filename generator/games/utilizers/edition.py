"""The parts of the printed kit."""

import math
from functools import cache, partial

from components.dice import SIDES
from components.language import Message, kit_text, tr
from components.utilizers.campaign import mission_numbered
from components.utilizers.load import load
from components.utilizers.maps import with_map
from components.utilizers.missions import Mission
from components.utilizers.model import ID, MOST_OPPONENTS, MOTHERSHIPS, TITLE, Kit
from components.utilizers.rulebook import rulebook_text
from components.utilizers.words import CREDIT, SEAT_NAMES
from generator.art.scene import Group, Picture
from generator.documents import sign, tiled_boards
from generator.games.utilizers import (
    aids,
    automa_aid,
    automa_cards,
    cards,
    figures,
    mat,
    star_map,
    theme,
    tokens,
    treasury,
)
from generator.games.utilizers.board_layout import CELL_CENTRES, HEAD, HEIGHT, SEAMS, SIDE, WIDTH
from generator.games.utilizers.cover import cover
from generator.games.utilizers.missions import parts as mission_parts
from generator.model import CARD_STOCK, PLAIN_PAPER, Booklet, Build, Edition, Envelope, HouseholdPart, Job, Part, Piece
from generator.sheets.paper import Paper


def rulebook(kit: Kit, build: Build | None = None) -> Booklet:
    banner = partial(cover, tr("Rules of play"))
    return Booklet(rulebook_text(kit, build), figures.figures(kit, build), banner, contents=True)


def _assembly(kit: Kit, paper: Paper) -> Booklet:
    def tiles() -> Picture:
        sketch = Picture(WIDTH, HEIGHT, [Group(star_map.field(kit, lettered=False).shapes, SIDE, HEAD)])
        return tiled_boards.assembly_picture(sketch, paper, 150, sketch, SEAMS)

    heading = tr("Joining the map")
    caption = tr("{map}, with its tiles.", map=star_map.map_name(kit))
    text = f"### {heading}\n\n{tiled_boards.how_to_join()}\n\n![{caption}](figure:tiles)"
    return Booklet(text, {"tiles": tiles}, partial(cover, tr("The map")))


def _opponents(job: Job) -> int:
    """Every person may play a Civilization, with the companion or the solo deck for the Utilizers."""
    return min(MOST_OPPONENTS, job.players or MOST_OPPONENTS)


def parts(kit: Kit, job: Job) -> list[Part]:
    kit = with_map(kit, job.map_seed)
    if job.mission:
        book = Part("rulebook", tr("Rulebook"), PLAIN_PAPER, lambda: rulebook(kit, "quick"))
        return mission_parts.parts(kit, job, _opponents(job), book)
    return _quick_parts(kit, job) if job.build == "quick" else _full_parts(kit, job)


def _solo_deck(kit: Kit) -> Part:
    return Part("automa", tr("The solo deck"), CARD_STOCK, lambda: automa_cards.pieces(kit), deck=tr("Solo deck"))


def _whole_map(kit: Kit) -> Piece:
    return Piece("poster", "poster", star_map.board(kit), cells=CELL_CENTRES, name=Message("Poster"))


def _full_parts(kit: Kit, job: Job) -> list[Part]:
    opponents = _opponents(job)
    paper = job.printer.paper
    whole = cache(partial(_whole_map, kit))

    def tiles() -> list[Piece]:
        return tiled_boards.board_tiles("map", whole().front, paper, SEAMS)

    def mats() -> list[Piece]:
        colours = range(opponents)
        return [mat.mat(kit), *(treasury.treasury(kit, colour) for colour in colours)]

    def all_aids() -> list[Piece]:
        return [*aids.aids(kit, opponents + 1), automa_aid.aid(kit)]

    table_sign = partial(sign.sign, job.companion_url, theme.THEME, cover)
    return [
        Part("assembly", tr("How to join the map"), PLAIN_PAPER, lambda: _assembly(kit, paper), optional=True),
        Part("map", star_map.map_name(kit), CARD_STOCK, tiles, how=tiled_boards.how_to_join(), in_one_piece=whole),
        Part(
            "tokens", tr("Ships, blocks and markers"), CARD_STOCK, lambda: tokens.all_tokens(kit, opponents), mixed=True
        ),
        Part("civilizations", tr("Civilization cards"), CARD_STOCK, lambda: cards.deck(kit, opponents, job.backs)),
        _solo_deck(kit),
        Part("mat", tr("Utilizer mat, with the round track, and treasuries"), CARD_STOCK, mats, mixed=True),
        Part("aids", tr("Player aids"), CARD_STOCK, all_aids, mixed=True),
        Part(sign.PART, str(sign.TITLE), PLAIN_PAPER, table_sign, optional=True),
        Part("rulebook", tr("Rulebook"), PLAIN_PAPER, lambda: rulebook(kit, job.build)),
        Part("poster", tr("The map in one piece"), "poster", lambda: [whole()], optional=True, poster=True),
    ]


def _quick_parts(kit: Kit, job: Job) -> list[Part]:
    """Whatever stands on the map is printed, since a photo must show it. Small things fill the room beside large."""
    opponents = _opponents(job)
    printed = tokens.for_the_quick_build(tokens.all_tokens(kit, opponents))
    ships = [token for token in printed if token.kind == "ordinary-ship"]
    colonies = [token for token in printed if token.kind == "colony"]
    others = [token for token in printed if token.kind not in ("ordinary-ship", "colony")]

    def tiles() -> list[Piece]:
        return tiled_boards.board_tiles("map", star_map.board(kit), job.printer.paper, SEAMS, hinged=True)

    return [
        Part(
            "map",
            star_map.map_name(kit),
            CARD_STOCK,
            tiles,
            how=str(tiled_boards.HOW_TO_HINGE),
            in_one_piece=partial(_whole_map, kit),
        ),
        Part("mat", tr("Utilizer mat and ships"), CARD_STOCK, lambda: [mat.mat(kit), *ships], mixed=True),
        Part(
            "tokens",
            tr("Other tokens, and the solo deck's aid"),
            CARD_STOCK,
            lambda: [*others, automa_aid.aid(kit)],
            mixed=True,
        ),
        _solo_deck(kit),
        Part("civilizations", tr("Civilization cards"), CARD_STOCK, lambda: cards.deck(kit, backs=False)),
        Part("aids", tr("Player aid and colonies"), CARD_STOCK, lambda: [aids.shared_aid(kit), *colonies], mixed=True),
        Part("rulebook", tr("Rulebook"), PLAIN_PAPER, lambda: rulebook(kit, job.build)),
    ]


def household(kit: Kit, job: Job) -> list[HouseholdPart]:
    die = HouseholdPart(1, tr("ordinary die"), tr("Attacks, jumps and arrivals. A phone can roll instead."))
    if job.build == "full" and not job.mission:
        return [die]
    for_credits = math.ceil(kit.rules.most_credits / SIDES)
    each_has = tr(
        "Credits, as pips: {count} for each Civilization, with none on show for no credits.", count=for_credits
    )
    credits = HouseholdPart(for_credits * _opponents(job), tr("dice"), each_has, "credits-marker")
    if mission := _short_mission(kit, job):
        coin = HouseholdPart(1, tr("coin"), tr("The round, on the log sheet."), "round-marker")
        return [die, coin, credits] if "cards" in mission.box else [die, coin]
    return [
        die,
        HouseholdPart(1, tr("coin"), tr("The round, on the mat's track."), "round-marker"),
        HouseholdPart(1, tr("coin"), tr("The logistics that are left, on the mat's track."), "logistics-marker"),
        HouseholdPart(1, tr("coin"), tr("The Universal's role, on the mat."), "role-marker"),
        credits,
    ]


def _short_mission(kit: Kit, job: Job) -> Mission | None:
    """The job's mission, unless that is the whole episode."""
    mission = mission_numbered(kit, job.mission) if job.mission else None
    return mission if mission and mission.set_ups else None


def has_guide(kit: Kit, job: Job) -> bool:
    """The first mission's own page says how to build it, but not how to print backs."""
    return not (job.mission == 1 and _short_mission(kit, job)) or mission_parts.has_backs(job)


def envelopes(kit: Kit, job: Job) -> list[Envelope]:
    contents = tr(
        "{ships} ships, {motherships} motherships, {blocks} blocks and the mat's markers",
        ships=kit.rules.fleet,
        motherships=len(MOTHERSHIPS),
        blocks=tokens.BLOCKS,
    )
    faces = [tokens.face(piece) for piece in ("ship", "attack", "supply", "block")]
    found = [Envelope(tr("The Utilizers"), contents, theme.RUST, faces)]
    for colour in range(_opponents(job)):
        faces = [tokens.face(piece, colour) for piece in ("ship", "cruiser", "colony", "base")]
        contents = tr("Ships, cruisers, headquarters, colonies, bases and markers")
        found.append(Envelope(str(SEAT_NAMES[colour]), contents, theme.SEAT_COLOURS[colour], faces))
    return found


def bring(kit: Kit, job: Job) -> list[str]:
    tools = tr("**Scissors**, and **sticky tape** or a glue stick for the map.")
    if _short_mission(kit, job):
        return [tools]
    return [
        tools,
        tr(
            "**A table** for a map of {width} × {height} cm, with room beside it.",
            width=round(WIDTH / 10),
            height=round(HEIGHT / 10),
        ),
        tr("**Someone to play the Utilizers**: a friend, the solo deck, or the companion on a phone."),
        tr(
            "For another map, give any number on the companion's Print page, or to `{command}`. Start the table with "
            "the same number.",
            command="starfold print --map-seed",
        ),
    ]


def tagline(kit: Kit) -> str:
    return tr("Hold out for {count, plural, one {# round} other {# rounds}}", count=kit.rules.rounds)


EDITION = Edition(
    ID,
    TITLE,
    CREDIT,
    theme.THEME,
    load,
    parts,
    rulebook,
    cover,
    bring,
    tagline=tagline,
    most_players=lambda kit: MOST_OPPONENTS + 1,
    household=household,
    envelopes=envelopes,
    missions=lambda kit: [str(kit_text(mission.title)) for mission in kit.missions],
    has_guide=has_guide,
)
