"""The parts of one mission. Whatever the build, coins and dice are its markers, as in the quick one."""

from functools import partial

from msgspec.structs import replace

from components.errors import InputError
from components.language import Message, kit_text, tr
from components.utilizers.campaign import mission_numbered
from components.utilizers.hexes import SHEET_COLUMNS
from components.utilizers.missions import Mission
from components.utilizers.model import Kit
from generator.art.faults import naming
from generator.documents import tiled_boards
from generator.games.utilizers import aids, automa_aid, automa_cards, cards, mat, star_map, tokens
from generator.games.utilizers.board_layout import SEAMS
from generator.games.utilizers.missions.briefing import briefing
from generator.games.utilizers.missions.log_sheet import log_sheet
from generator.games.utilizers.missions.needs import Needs, needs, new_needs
from generator.games.utilizers.missions.pages import booklet_of
from generator.games.utilizers.missions.rules_pages import earlier_rules, new_rules
from generator.model import CARD_STOCK, PLAIN_PAPER, Booklet, Job, Part, Piece
from generator.sheets.paper import PAPERS

HOW_TO_JOIN = Message(
    "Lay the sheets edge to edge so that their cells meet, with A1 at the top left, and tape them on the back."
)


def has_backs(job: Job) -> bool:
    return job.backs and job.build == "full"


def parts(kit: Kit, job: Job, opponents: int, rulebook: Part) -> list[Part]:
    assert job.mission
    mission = mission_numbered(kit, job.mission)
    if mission.set_ups and job.map_seed is not None:
        raise InputError(Message("This mission has its own set-up, on the standard map."))
    wanted = (new_needs if job.only_new else needs)(kit, mission.number, opponents)
    title = tr("Mission {number}: {title}", number=mission.number, title=kit_text(mission.title))
    solo_cards = partial(_solo_cards, kit, wanted, has_backs(job))

    def pieces() -> list[Piece]:
        """Cards with no backs share their sheets with the rest."""
        boards = [mat.mat(kit), aids.shared_aid(kit), automa_aid.aid(kit)] if "episode" in wanted.others else []
        return [*([] if has_backs(job) else solo_cards()), *boards, *_tokens(wanted)]

    civilizations = partial(cards.deck, kit, backs=False)
    tiles = partial(_tiles, kit, mission, wanted)
    offered = [
        (True, Part("mission", title, PLAIN_PAPER, partial(_pages, kit, mission, opponents, job.only_new))),
        ("log" in wanted.others, Part("log", tr("Campaign log"), PLAIN_PAPER, lambda: booklet_of(log_sheet(kit)))),
        (wanted.sheets, Part("map", tr("The map"), CARD_STOCK, tiles, mixed=True, how=str(HOW_TO_JOIN))),
        (True, Part("tokens", tr("Cards and tokens"), CARD_STOCK, pieces, mixed=True)),
        (has_backs(job) and wanted.solo_cards, Part("automa", tr("The solo deck"), CARD_STOCK, solo_cards, mixed=True)),
        ("cards" in wanted.others, Part("civilizations", tr("Civilization cards"), CARD_STOCK, civilizations)),
        ("episode" in wanted.others, rulebook),
    ]
    return [part for is_wanted, part in offered if is_wanted]


def _pages(kit: Kit, mission: Mission, opponents: int, only_new: bool) -> Booklet:
    """The whole episode has the rulebook for what earlier missions taught."""
    with naming(f"Mission {mission.number}"):
        earlier = earlier_rules(kit, mission, opponents) if mission.set_ups and not only_new else []
        return booklet_of([*briefing(kit, mission, opponents), *new_rules(kit, mission, opponents), *earlier])


def _solo_cards(kit: Kit, wanted: Needs, backs: bool) -> list[Piece]:
    chosen = replace(kit, automa=tuple(card for card in kit.all_solo_cards if card.id in wanted.solo_cards))
    return [card if backs else card._replace(back=None) for card in automa_cards.pieces(chosen)]


def _tokens(wanted: Needs) -> list[Piece]:
    found = [tokens.token(piece, colour, number) for (piece, colour), number in wanted.tokens]
    return sorted(found, key=lambda piece: (piece.size, piece.id), reverse=True)


def _tiles(kit: Kit, mission: Mission, wanted: Needs) -> list[Piece]:
    """The same six on any paper, so that each mission adds whole ones."""
    board = star_map.board(replace(kit, sites=kit.sites_of(mission)))
    all_tiles = tiled_boards.board_tiles("map", board, PAPERS["a4"], SEAMS, hinged=True)
    columns = {SHEET_COLUMNS.index(column) for column, _ in wanted.sheets}
    chosen = [tile for index, tile in enumerate(all_tiles) if index % len(SHEET_COLUMNS) in columns]
    # Each is taped to one other, but for the first of a new map.
    is_new_map = len(columns) == len(mission.sheets)
    return [tile._replace(joints=int(index > 0 or not is_new_map)) for index, tile in enumerate(chosen)]
