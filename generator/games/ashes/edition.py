"""The parts of the printed kit."""

from functools import partial

from components.ashes.fleet_dice import DICE_PER_PLAYER
from components.ashes.load import load
from components.ashes.model import ID, PLANETS, TITLE, Kit
from components.ashes.rulebook import rulebook_text
from components.ashes.words import CREDIT
from components.errors import InputError
from components.language import Message, tr
from generator.documents.sign import PART as SIGN
from generator.documents.sign import TITLE as SIGN_TITLE
from generator.games.ashes import advanced_cards, aids, planet_cards, sign, slips, star_chart, theme, tokens
from generator.games.ashes.cover import cover
from generator.games.ashes.figures import figures
from generator.model import CARD_STOCK, PLAIN_PAPER, Booklet, Build, Edition, Envelope, HouseholdPart, Job, Part

DYNASTIES_IN_AN_ENVELOPE = 4


def rulebook(kit: Kit, build: Build | None = None) -> Booklet:
    banner = partial(cover, tr("Rules of play"), height=52)
    return Booklet(rulebook_text(kit, build), figures(kit, build), banner, contents=True)


def _players(kit: Kit, job: Job) -> int:
    rules = kit.rules
    players = rules.players_per_deck if job.players is None else job.players
    if not 1 <= players <= rules.most_players:
        raise InputError(
            Message(
                "{game} is for 1 to {most} players, not {players}.",
                game=TITLE,
                most=rules.most_players,
                players=players,
            )
        )
    return players


def parts(kit: Kit, job: Job) -> list[Part]:
    players = _players(kit, job)
    title = tr("{count} planet cards", count=PLANETS)
    decks = [Part("planets", title, CARD_STOCK, lambda: planet_cards.deck(kit), deck=tr("Planets"))]
    if kit.rules.decks_for(players) > 1:
        second = partial(planet_cards.deck, kit, second=True)
        decks.append(Part("second-deck", tr("The second deck"), CARD_STOCK, second, deck=tr("Second deck")))
    book = Part("rulebook", tr("Rulebook"), PLAIN_PAPER, lambda: rulebook(kit, job.build))
    rule_cards = Part(
        "advanced",
        tr("Advanced-rule cards"),
        CARD_STOCK,
        lambda: advanced_cards.deck(kit),
        optional=True,
        deck=tr("Advanced", sense="rule"),
    )
    if job.build == "quick":
        title = tr("Player aids for {players}, odds and round track", players=players)
        return [
            *decks,
            Part("aids", title, CARD_STOCK, lambda: aids.one_sided_aids(kit, players)),
            book,
            rule_cards._replace(make=lambda: [card._replace(back=None) for card in advanced_cards.deck(kit)]),
        ]
    how = tr("They stand in for dice. Leave them uncut if each player has {count} dice.", count=DICE_PER_PLAYER)
    return [
        *decks,
        Part("counters", tr("Fleet counters"), CARD_STOCK, lambda: tokens.counters(players), how=how),
        Part("markers", tr("Markers"), CARD_STOCK, lambda: tokens.markers(kit, players)),
        Part("aids", tr("Player aids, for {players}", players=players), CARD_STOCK, lambda: aids.aids(kit, players)),
        book,
        Part("chart", tr("Star chart and round track"), PLAIN_PAPER, lambda: star_chart.charts(kit)),
        Part(SIGN, str(SIGN_TITLE), PLAIN_PAPER, lambda: sign.sign(job.companion_url), optional=True),
        rule_cards,
        Part("slips", tr("Order slips"), PLAIN_PAPER, lambda: slips.slips(kit, players), optional=True),
    ]


def household(kit: Kit, job: Job) -> list[HouseholdPart]:
    rolling = HouseholdPart(
        kit.rules.largest_attack, tr("ordinary dice"), tr("Rolling in battles, unless a phone rolls")
    )
    if job.build != "quick":
        return [rolling]
    coins = tokens.coin_stock(_players(kit, job))
    return [
        rolling,
        HouseholdPart(coins[1], tr("small coins, cubes or dried beans"), tr("1 ship each"), "ship-1"),
        HouseholdPart(coins[6], tr("large coins or buttons"), tr("6 ships each"), "ship-6"),
        HouseholdPart(2, tr("pawns"), tr("The round marker, and the first player in one advanced rule")),
    ]


def envelopes(kit: Kit, job: Job) -> list[Envelope]:
    counters = [tokens.counter(value) for value in tokens.SHIPS]
    markers = [tokens.marker(dynasty) for dynasty in kit.dynasties[: _players(kit, job)]]
    pockets = [
        Envelope(tr("Single ships"), tr("The fleet counters worth 1"), theme.NIGHT, counters[:1]),
        Envelope(tr("Squadrons"), tr("The fleet counters worth 3 and 6"), theme.NIGHT, counters[1:]),
    ]
    for first in range(0, len(markers), DYNASTIES_IN_AN_ENVELOPE):
        faces = markers[first : first + DYNASTIES_IN_AN_ENVELOPE]
        with_others = tr("The markers of these dynasties, and those for the round, the first player and the pirates")
        contents = tr("The markers of these dynasties") if first else with_others
        pockets.append(Envelope(tr("Markers"), contents, theme.OXBLOOD, faces))
    return pockets


def bring(kit: Kit, job: Job) -> list[str]:
    rules = kit.rules
    return [
        tr(
            "**{count} dice for each player**, if you have that many. Ships are pips on dice, and "
            "{build, select, quick {the coins} other {the counters}} only stand in for them: any mixture will do.",
            count=DICE_PER_PLAYER,
            build=job.build,
        ),
        tr(
            "**Scissors**, or a knife and a steel ruler. **Glue or sleeves** too, if the backs are on sheets of "
            "their own."
        ),
        tr("**A pencil and paper each**, only for the advanced rule *Simultaneous Orders*."),
        tr(
            "For more than {players} players you need the second deck: ask for {most} players on the companion's "
            "Print page, or with `{option}`.",
            players=rules.players_per_deck,
            most=rules.most_players,
            option=f"--players {rules.most_players}",
        ),
    ]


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
    tagline=lambda kit: tr("Conquer a letter or a digit"),
    most_players=lambda kit: kit.rules.most_players,
    household=household,
    envelopes=envelopes,
)
