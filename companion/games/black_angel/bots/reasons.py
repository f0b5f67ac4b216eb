"""What a bot says of its choice. Nothing here changes what it does."""

from msgspec.structs import replace

from companion.games.black_angel.bots.die_uses import best_plan
from companion.games.black_angel.bots.effect_values import EffectValues
from companion.games.black_angel.bots.grid_values import GridValues
from companion.games.black_angel.dice import Aim, Reset, Take, takes
from companion.games.black_angel.tracked import delegations
from companion.games.black_angel.tracked.actions import Command, Salvage, Use
from companion.games.black_angel.tracked.foresight import after_taking
from companion.games.black_angel.tracked.state import Spending
from companion.games.black_angel.why import Why
from components.black_angel.model import ABOARD


def explained(values: EffectValues, take: Take) -> Take:
    after, die = after_taking(values.kit, values.view, take)
    why, aim = _purpose(EffectValues(values.kit, after, values.weights), die)
    return replace(take, why=why, aim=aim)


def reset(values: EffectValues) -> Reset:
    if values.player.dice:
        return Reset("poor-dice")
    if not any(takes(values.view.players, values.seat)):
        return Reset("no-dice")
    return Reset("no-resource" if values.held["resource"] < values.kit.rules.die_price else "no-bargain")


def _purpose(values: EffectValues, die: Spending) -> tuple[Why, Aim]:
    kit = values.kit
    view = values.view
    grid_values = GridValues(values)
    match best_plan(values, grid_values, die).action:
        case Salvage(good):
            return "salvage" if die.pips else "blank", Aim(amounts=((good, kit.rules.salvage),))
        case Command(hex=site):
            far = delegations.sites(kit, view, die.colour, die.pips)[site]
            return "landing", Aim(amounts=(("point", kit.rules.landing(far)),))
        case Use(site, times):
            card = kit.delegations[view.landings[site].card]
            return "delegation", Aim(card.id, tuple((good, count * times) for good, count in card.effect.gain))
    bay = ABOARD[die.colour]
    if bay == "research":
        install = grid_values.best_research(die.pips)[1]
        tile = install.tile if install else None
        return "advanced" if tile in kit.advanced else "technology", Aim(tile)
    if bay == "repair":
        count = min(die.pips, sum(view.damage.values()))
        return "repair", Aim(amounts=(("debris", count), ("point", count * kit.rules.repair_points)))
    return "destroy", Aim(amounts=(("point", min(die.pips, len(view.aboard)) * kit.rules.destroy_points),))
