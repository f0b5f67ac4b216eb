"""The special dice and their compartments, in both modes (B3, B11, B21, B22)."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random

from msgspec import Struct
from msgspec.structs import asdict

from companion.engine.events import Event
from companion.engine.protocol import Action, RuleError
from companion.games.black_angel.clock import check_range
from companion.games.black_angel.events import (
    Bought,
    DiceSet,
    DiceShort,
    DieChosen,
    Guarded,
    Rolled,
    StationSet,
    Took,
    TurnedOver,
)
from companion.games.black_angel.why import Why
from components.black_angel.effects import Amounts
from components.black_angel.model import COLOURS, Colour, Rules, turned_over
from components.black_angel.words import die_name
from components.language import Message


class Aim(Struct, frozen=True, forbid_unknown_fields=True):
    """What a bot takes a die for. Its next step shows all of this, so it is no secret."""

    piece: str | None = None
    amounts: Amounts = ()


class Die(Struct, frozen=True, order=True):
    colour: Colour
    face: int
    guarded: bool = False


class DiceHolder(Struct, kw_only=True):
    """What both modes know of a player: their compartment, and their robots on each station."""

    dice: list[Die] = []
    stations: dict[Colour, int]


class Rolling(Struct, tag="rolling"):
    """Dice to roll one by one, and the faces so far."""

    seat: int
    colours: list[Colour]
    faces: list[int] = []

    @property
    def colour(self) -> Colour:
        return self.colours[len(self.faces)]


class Shows(Action, frozen=True, tag="shows"):
    face: int


class Take(Action, frozen=True, tag="take"):
    """A die from the compartment of `owner`, as it lies there."""

    owner: int
    colour: Colour
    face: int
    guarded: bool = False
    turn_over: bool = False
    why: Why | None = None
    aim: Aim | None = None

    @property
    def die(self) -> Die:
        return Die(self.colour, self.face, self.guarded)

    @property
    def pips(self) -> int:
        return turned_over(self.face) if self.turn_over else self.face


class Reset(Action, frozen=True, tag="reset"):
    """Sequence B."""

    why: Why | None = None


class Guard(Action, frozen=True, tag="guard"):
    colour: Colour
    face: int


class Done(Action, frozen=True, tag="done"):
    """Leave the rest of an optional step."""


class SetDie(Action, frozen=True, tag="set-die"):
    """The die `old` in this compartment is really `new`. Either may be None, for a die too few or too many."""

    seat: int
    old: Die | None
    new: Die | None


class SetStation(Action, frozen=True, tag="set-station"):
    seat: int
    colour: Colour
    robots: int

    labels = {"robots": Message("Robots")}


def starting_stations() -> dict[Colour, int]:
    """One robot on each (B8)."""
    return dict.fromkeys(COLOURS, 1)


def first_rolls(crews: Sequence[DiceHolder]) -> list[Rolling]:
    """Each seat starts with a die for each of its robots on a station (B8)."""
    return [
        Rolling(seat, [colour for colour in COLOURS for _ in range(crew.stations[colour])])
        for seat, crew in enumerate(crews)
    ]


def check_seat(crews: Sequence[DiceHolder], seat: int) -> None:
    if not 0 <= seat < len(crews):
        raise RuleError("There is no seat {seat} at this table.", seat=seat)


def check_face(rules: Rules, face: int) -> None:
    if face not in rules.faces:
        raise RuleError("These dice show 0 to {most}, not {face}.", most=max(rules.faces), face=face)


def supply(rules: Rules, crews: Sequence[DiceHolder], colour: Colour) -> int:
    return rules.dice - sum(die.colour == colour for crew in crews for die in crew.dice)


def start_roll(rules: Rules, crews: Sequence[DiceHolder], seat: int, events: list[Event]) -> Rolling | None:
    """A die for each robot on a station, as far as the supply goes."""
    wanted: Mapping[Colour, int] = crews[seat].stations
    colours = [colour for colour in COLOURS for _ in range(min(wanted[colour], supply(rules, crews, colour)))]
    if short := sum(wanted.values()) - len(colours):
        events.append(DiceShort(seat, short))
    return Rolling(seat, colours) if colours else None


def possible_faces(rules: Rules) -> list[Action]:
    return [Shows(face) for face in sorted(set(rules.faces))]


def roll(rules: Rules, rng: Random) -> Shows:
    return Shows(rng.choice(rules.faces))


def read_face(rules: Rules, crews: Sequence[DiceHolder], rolling: Rolling, action: Action, events: list[Event]) -> bool:
    """Whether that was the last die. Then they all go to the open zone."""
    if not isinstance(action, Shows):
        raise RuleError("The dice must be rolled first.")
    check_face(rules, action.face)
    rolling.faces.append(action.face)
    if len(rolling.faces) < len(rolling.colours):
        return False
    rolled = list(zip(rolling.colours, rolling.faces, strict=True))
    crews[rolling.seat].dice += [Die(*die) for die in rolled]
    events.append(Rolled(rolling.seat, rolled))
    return True


def takes(crews: Sequence[DiceHolder], seat: int, can_buy: bool = True, can_turn: bool = True) -> Iterator[Take]:
    for owner, crew in enumerate(crews):
        for die in dict.fromkeys(crew.dice):
            if owner == seat or (can_buy and not die.guarded):
                yield Take(owner, die.colour, die.face, die.guarded)
            if owner == seat and can_turn:
                yield Take(owner, die.colour, die.face, die.guarded, turn_over=True)


def check_take(crews: Sequence[DiceHolder], seat: int, take: Take) -> None:
    check_seat(crews, take.owner)
    dice = crews[take.owner].dice
    only_guarded = take.die not in dice and Die(take.colour, take.face, guarded=True) in dice
    if take.owner != seat and (take.guarded or only_guarded):
        raise RuleError("A guarded die cannot be bought.")
    if take.die not in dice:
        raise RuleError("There is no {die} in that zone.", die=die_name(take.colour, take.face))
    if take.owner != seat and take.turn_over:
        raise RuleError("Only your own die may be turned over.")


def price_of(rules: Rules, seat: int, take: Take) -> Amounts:
    if take.owner != seat:
        return (("resource", rules.die_price),)
    if take.turn_over:
        return (("debris", rules.turn_over_price),)
    return ()


def take_die(
    rules: Rules, crews: Sequence[DiceHolder], seat: int, take: Take, from_rival: bool, events: list[Event]
) -> None:
    crews[take.owner].dice.remove(take.die)
    aim = take.aim or Aim()
    chosen = asdict(
        DieChosen(
            seat=seat,
            die=(take.colour, take.face),
            guarded=take.guarded,
            why=take.why,
            aim=aim.piece,
            amounts=aim.amounts,
        )
    )
    if take.owner != seat:
        events.append(Bought(take.owner, rules.die_price, from_rival, **chosen))
    elif take.turn_over:
        events.append(TurnedOver(take.pips, rules.turn_over_price, **chosen))
    else:
        events.append(Took(**chosen))


def unused_pips(crew: DiceHolder) -> int:
    return sum(die.face for die in crew.dice)


def guards(crew: DiceHolder) -> list[Action]:
    """The guarded zone holds one die (B22a)."""
    if any(die.guarded for die in crew.dice):
        return []
    return [Guard(die.colour, die.face) for die in dict.fromkeys(crew.dice)]


def guard(rules: Rules, crew: DiceHolder, seat: int, chosen: Guard, events: list[Event]) -> None:
    die = Die(chosen.colour, chosen.face)
    if die not in crew.dice:
        raise RuleError("There is no {die} in your open zone.", die=die_name(die.colour, die.face))
    if not guards(crew):
        raise RuleError("The guarded zone holds one die.")
    crew.dice[crew.dice.index(die)] = Die(die.colour, die.face, guarded=True)
    events.append(Guarded(seat, (die.colour, die.face), rules.guard_price))


def set_die(rules: Rules, crews: Sequence[DiceHolder], change: SetDie) -> Event:
    check_seat(crews, change.seat)
    old = change.old
    new = change.new
    dice = list(crews[change.seat].dice)
    if old:
        if old not in dice:
            raise RuleError("The app has no {die} there.", die=die_name(old.colour, old.face))
        dice.remove(old)
    if new:
        check_face(rules, new.face)
        dice.append(new)
    crews[change.seat].dice = dice
    return dice_event(crews[change.seat], change.seat)


def set_station(rules: Rules, crews: Sequence[DiceHolder], seat: int, colour: Colour, robots: int) -> Event:
    check_seat(crews, seat)
    check_range(Message("Robots"), robots, 1, rules.station_limit)
    crews[seat].stations[colour] = robots
    return station_event(crews[seat], seat, colour)


def dice_event(crew: DiceHolder, seat: int) -> Event:
    held = sorted(crew.dice)
    dice = [(die.colour, die.face) for die in held]
    guarded = [(die.colour, die.face) for die in held if die.guarded]
    return DiceSet(seat, dice, guarded)


def station_event(crew: DiceHolder, seat: int, colour: Colour) -> Event:
    return StationSet(seat, colour, crew.stations[colour])


def check_compartments(rules: Rules, crews: Sequence[DiceHolder], rolls: Sequence[Rolling]) -> None:
    """The limits that hold for all the dice together, those about to be rolled among them."""
    for colour in COLOURS:
        if supply(rules, crews, colour) < sum(rolling.colours.count(colour) for rolling in rolls):
            raise RuleError(
                "The game has only {count, plural, one {# die} other {# dice}} of each colour.", count=rules.dice
            )
    if any(sum(die.guarded for die in crew.dice) > 1 for crew in crews):
        raise RuleError("The guarded zone holds one die.")
