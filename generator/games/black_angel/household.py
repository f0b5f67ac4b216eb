"""What a home adds to each build, and the envelopes of the full one."""

from components.black_angel.model import BAYS, COLOURS, Kit
from components.black_angel.words import amount
from components.language import kit_text, tr
from generator.games.black_angel import tokens
from generator.games.black_angel.glyphs import GOOD_COLOURS
from generator.games.black_angel.quick_player_boards import TRACKS
from generator.games.black_angel.theme import TEAL
from generator.model import Envelope, HouseholdPart, Job


def players_for(kit: Kit, job: Job) -> int:
    """One `--players` serves all the games, so a number that this one cannot seat gets the nearest box."""
    rules = kit.rules
    return min(max(job.players or rules.most_players, rules.fewest_players), rules.most_players)


def household(kit: Kit, job: Job) -> list[HouseholdPart]:
    die = HouseholdPart(1, tr("ordinary die"), tr("Every roll"), "ordinary-die")
    if job.build != "quick":
        return [die]
    rules = kit.rules
    players = players_for(kit, job)
    # A cube comes aboard only at the set-up, or with a card from the Ravager deck.
    damage = len(BAYS) * rules.start_damage + max(
        kit.ravager_deck(n) - rules.dealt_ravagers(n) for n in rules.players if n <= players
    )
    small = tr("coins, beans or buttons")
    return [
        die,
        HouseholdPart(damage, small, tr("Damage"), "cube"),
        HouseholdPart(players * (len(TRACKS) + len(COLOURS)), small, tr("The player boards' tracks"), "track-marker"),
    ]


def envelopes(kit: Kit, job: Job) -> list[Envelope]:
    rules = kit.rules
    own = tr("{robots} robots, {discs} discs and the starting technologies", robots=rules.robots, discs=rules.discs)
    return [
        *(
            Envelope(str(kit_text(mind.name)), own, mind.colour, [tokens.robot(mind), tokens.disc(mind)])
            for mind in kit.minds[: players_for(kit, job)]
        ),
        Envelope(tr("Ships"), str(amount("ship", rules.ships)), GOOD_COLOURS["ship"], [tokens.counter("ship")]),
        Envelope(
            tr("Resources"),
            str(amount("resource", rules.resources)),
            GOOD_COLOURS["resource"],
            [tokens.counter("resource")],
        ),
        Envelope(
            tr("Cubes"),
            tr("{count} cubes, for damage and debris", count=rules.cubes),
            GOOD_COLOURS["debris"],
            [tokens.counter("debris")],
        ),
        Envelope(
            tr("Markers"),
            tr("The dice, Spes and the other markers"),
            TEAL,
            [*map(tokens.die_counter, COLOURS), tokens.voyage_marker()],
        ),
    ]
