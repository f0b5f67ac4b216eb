"""The parts of the printed kit."""

from functools import partial

from components.black_angel.load import load
from components.black_angel.model import COLOURS, CREDIT, ID, TITLE, Kit
from components.black_angel.rulebook import rulebook_text
from generator.documents import tiled_boards
from generator.documents.sign import sign
from generator.games.black_angel import aids, cards, dice, strips, tiles, tokens
from generator.games.black_angel.figures.registry import figures
from generator.games.black_angel.frigate import banner
from generator.games.black_angel.frigate_board import frigate_board
from generator.games.black_angel.household import envelopes, household, players_for
from generator.games.black_angel.player_boards import player_boards
from generator.games.black_angel.quick_boards import quick_boards
from generator.games.black_angel.quick_player_boards import quick_player_boards
from generator.games.black_angel.quick_strips import quick_strips
from generator.games.black_angel.theme import THEME
from generator.model import CARD_STOCK, PLAIN_PAPER, Booklet, Edition, Job, Part

STRIP_BACKS = "The strips need their backs, as side B is another map."


def rulebook(kit: Kit) -> Booklet:
    return Booklet(rulebook_text(kit), figures(kit), partial(banner, "Rules of play", height=42), contents=True)


def _decks(kit: Kit) -> list[Part]:
    return [
        Part(
            "delegations",
            f"{len(kit.delegations)} delegation cards",
            CARD_STOCK,
            lambda: cards.delegations(kit),
            deck=True,
        ),
        Part("ravagers", f"{len(kit.ravagers)} Ravager cards", CARD_STOCK, lambda: cards.ravagers(kit), deck=True),
    ]


def _full_parts(kit: Kit, job: Job) -> list[Part]:
    rules = kit.rules
    players = players_for(kit, job)
    return [
        Part(
            "frigate-board",
            "Frigate board",
            CARD_STOCK,
            lambda: tiled_boards.board_tiles("frigate-board", frigate_board(kit), job.printer.paper),
            how=f"It is one row of tiles. {tiled_boards.HOW}",
        ),
        Part(
            "strips",
            "Space strips",
            CARD_STOCK,
            lambda: strips.strips(kit),
            how=f"{STRIP_BACKS} Cut along the outer edges of the hexes.",
        ),
        Part("player-boards", f"Player boards, for {players}", CARD_STOCK, lambda: player_boards(kit, players)),
        *_decks(kit),
        Part("technologies", "All the technologies", CARD_STOCK, lambda: tiles.technologies(kit, players)),
        Part("tokens", "Robots and other tokens", CARD_STOCK, lambda: tokens.tokens(kit, players)),
        Part("markers", "The frigate, Spes and markers", CARD_STOCK, tokens.markers, mixed=True),
        Part(
            "dice",
            "Dice to fold",
            CARD_STOCK,
            lambda: dice.nets(rules),
            how="Fold the nets and glue their pale tabs inside. It is far quicker to put the stickers on "
            f"{rules.dice * len(COLOURS)} ordinary dice, with 0 opposite 2 and 1 opposite 3.",
        ),
        Part("aids", f"Player aids, for {players}", CARD_STOCK, lambda: aids.aids(kit, players)),
        Part("rulebook", "Rulebook", PLAIN_PAPER, lambda: rulebook(kit)),
        Part("stickers", "Stickers for dice", PLAIN_PAPER, lambda: dice.stickers(rules), optional=True),
        Part("sign", "Table sign", PLAIN_PAPER, lambda: sign(job.companion_url, THEME, banner), optional=True),
    ]


def _quick_parts(kit: Kit, job: Job) -> list[Part]:
    players = players_for(kit, job)
    return [
        Part(
            "frigate-board",
            "Frigate board",
            CARD_STOCK,
            lambda: quick_boards(kit),
            how="Its two sheets lie side by side. They need no glue, and no trimming unless you like.",
        ),
        Part(
            "strips",
            "Space strips, the frigate and Spes",
            CARD_STOCK,
            lambda: [*quick_strips(kit), *tokens.markers(quick=True)],
            mixed=True,
            how=STRIP_BACKS,
        ),
        Part(
            "player-boards",
            f"Player boards, for {players}",
            CARD_STOCK,
            lambda: quick_player_boards(kit, players),
            how="Only the left and bottom edges need trimming, as cards are played against them.",
        ),
        *_decks(kit),
        Part("technologies", "All the technologies", CARD_STOCK, lambda: tiles.quick_technologies(kit, players)),
        Part("aids", "Player aids, one for two players", PLAIN_PAPER, lambda: aids.quick_aids(kit, players)),
        Part("rulebook", "Rulebook", PLAIN_PAPER, lambda: rulebook(kit)),
    ]


def parts(kit: Kit, job: Job) -> list[Part]:
    return _quick_parts(kit, job) if job.build == "quick" else _full_parts(kit, job)


def bring(kit: Kit) -> str:
    return """
- **Scissors**, or a knife and a steel ruler.
- **A table of 120 × 80 cm**. With the quick build, three or four players need 120 × 100 cm.
"""


EDITION = Edition(ID, TITLE, CREDIT, THEME, load, parts, rulebook, banner, bring, household, envelopes)
