"""The parts of the printed kit."""

from functools import partial

from components.black_angel.load import load
from components.black_angel.model import COLOURS, ID, TITLE, Kit
from components.black_angel.rulebook import rulebook_text
from components.black_angel.words import CREDIT
from components.language import Message, tr
from generator.documents import sign, tiled_boards
from generator.games.black_angel import aids, cards, dice, rival_cards, strips, tiles, tokens
from generator.games.black_angel.cover import cover
from generator.games.black_angel.figures.registry import figures
from generator.games.black_angel.frigate_board import frigate_board
from generator.games.black_angel.household import envelopes, household, players_for
from generator.games.black_angel.player_boards import player_boards
from generator.games.black_angel.quick_boards import quick_boards
from generator.games.black_angel.quick_player_boards import quick_player_boards
from generator.games.black_angel.quick_strips import quick_strips
from generator.games.black_angel.theme import THEME
from generator.model import CARD_STOCK, PLAIN_PAPER, Booklet, Build, Edition, Job, Part, Piece

STRIP_BACKS = Message("The strips need their backs, as side B is another map.")


def rulebook(kit: Kit, build: Build | None = None) -> Booklet:
    top = partial(cover, tr("Rules of play"), height=52)
    return Booklet(rulebook_text(kit, build), figures(kit, build), top, contents=True)


def _decks(kit: Kit, job: Job) -> list[Part]:
    return [
        Part(
            "delegations",
            tr("{count} delegation cards", count=len(kit.delegations)),
            CARD_STOCK,
            lambda: cards.delegations(kit),
            deck=tr("Delegations"),
        ),
        Part(
            "ravagers",
            tr("{count} Ravager cards", count=len(kit.ravagers)),
            CARD_STOCK,
            lambda: cards.ravagers(kit),
            deck=tr("Ravagers"),
        ),
        Part(
            "automa",
            tr("The rival, for playing alone"),
            CARD_STOCK,
            lambda: rival_cards.pieces(kit),
            optional=job.players != 1,
            deck=tr("The rival"),
            mixed=True,
            how=tr(
                "Its aid folds to the size of the cards. It uses the board and counters of a spare mind, so for two "
                "people and the rival, print for three."
            ),
        ),
    ]


def _full_parts(kit: Kit, job: Job) -> list[Part]:
    rules = kit.rules
    players = players_for(kit, job)
    return [
        Part(
            "frigate-board",
            tr("Frigate board"),
            CARD_STOCK,
            lambda: tiled_boards.board_tiles("frigate-board", frigate_board(kit), job.printer.paper),
            how=" ".join([tr("It is one row of tiles."), tiled_boards.how_to_join()]),
            in_one_piece=lambda: Piece("frigate-board", "board", frigate_board(kit)),
        ),
        Part(
            "strips",
            tr("Space strips"),
            CARD_STOCK,
            lambda: strips.strips(kit),
            how=" ".join([str(STRIP_BACKS), tr("Cut along the outer edges of the hexes.")]),
        ),
        Part(
            "player-boards",
            tr("Player boards, for {players}", players=players),
            CARD_STOCK,
            lambda: player_boards(kit, players),
        ),
        *_decks(kit, job),
        Part("technologies", tr("All the technologies"), CARD_STOCK, lambda: tiles.technologies(kit, players)),
        Part("tokens", tr("Robots and other tokens"), CARD_STOCK, lambda: tokens.tokens(kit, players)),
        Part("markers", tr("The frigate, Spes and markers"), CARD_STOCK, tokens.markers, mixed=True),
        Part(
            "dice",
            tr("Dice to fold"),
            CARD_STOCK,
            lambda: dice.nets(rules),
            optional=True,
            on_request=True,
            how=tr("Fold the nets and glue their pale tabs inside. They take the place of the dice's counters."),
        ),
        Part("aids", tr("Player aids, for {players}", players=players), CARD_STOCK, lambda: aids.aids(kit, players)),
        Part("rulebook", tr("Rulebook"), PLAIN_PAPER, lambda: rulebook(kit, job.build)),
        Part(
            "stickers",
            tr("Stickers for dice"),
            PLAIN_PAPER,
            lambda: dice.stickers(rules),
            optional=True,
            how=tr(
                "To roll real dice in place of the counters, stick these on {count} ordinary ones, with 0 opposite 2 "
                "and 1 opposite 3. Dice to fold are printed only if you choose that part.",
                count=rules.dice * len(COLOURS),
            ),
        ),
        Part(
            sign.PART, str(sign.TITLE), PLAIN_PAPER, lambda: sign.sign(job.companion_url, THEME, cover), optional=True
        ),
    ]


def _quick_parts(kit: Kit, job: Job) -> list[Part]:
    players = players_for(kit, job)
    return [
        Part(
            "frigate-board",
            tr("Frigate board"),
            CARD_STOCK,
            lambda: quick_boards(kit),
            how=tr("Its two sheets lie side by side. They need no glue, and no trimming unless you like."),
        ),
        Part(
            "strips",
            tr("Space strips and counters"),
            CARD_STOCK,
            lambda: [*quick_strips(kit), *tokens.markers(quick=True), *tokens.quick_tokens(kit, players)],
            mixed=True,
            how=str(STRIP_BACKS),
        ),
        Part(
            "player-boards",
            tr("Player boards, for {players}", players=players),
            CARD_STOCK,
            lambda: quick_player_boards(kit, players),
            how=tr("Only the left and bottom edges need trimming, as cards are played against them."),
        ),
        *_decks(kit, job),
        Part("technologies", tr("All the technologies"), CARD_STOCK, lambda: tiles.quick_technologies(kit, players)),
        Part("aids", tr("Player aids, one for two players"), PLAIN_PAPER, lambda: aids.quick_aids(kit, players)),
        Part("rulebook", tr("Rulebook"), PLAIN_PAPER, lambda: rulebook(kit, job.build)),
    ]


def parts(kit: Kit, job: Job) -> list[Part]:
    return _quick_parts(kit, job) if job.build == "quick" else _full_parts(kit, job)


def bring(kit: Kit, job: Job) -> list[str]:
    is_wide = job.build == "quick" and players_for(kit, job) > 2
    return [
        tr("**Scissors**, or a knife and a steel ruler."),
        tr("**A table of 120 × {depth} cm**.", depth=100 if is_wide else 80),
    ]


EDITION = Edition(
    ID,
    TITLE,
    CREDIT,
    THEME,
    load,
    parts,
    rulebook,
    cover,
    bring,
    tagline=lambda kit: tr("Carry the sleepers to Spes"),
    most_players=lambda kit: kit.rules.most_players,
    household=household,
    envelopes=envelopes,
)
