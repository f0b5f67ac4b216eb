"""Make the saved games and the house kit of a release, which every later version must open.

    python scripts/make_saved_games.py CHECKOUT [--after EARLIER_RELEASE]

CHECKOUT holds that release's code, in a folder named after the release, and only that code plays. Beside each file
goes a record of what the release showed for it. Files that exist are never written again.
"""

import argparse
import json
import lzma
import shutil
import sqlite3
import sys
import tempfile
import tomllib
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from importlib import import_module
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from msgspec import inspect

TESTS = Path(__file__).resolve().parents[1] / "tests"
SAVED = TESTS / "companion" / "tables" / "saved"
SAVED_KITS = TESTS / "components" / "saved"
DATABASE = "tables.sqlite3"
TO_THE_END = 20_000

ADA, LUCJA, BO = {"name": "Ada"}, {"name": "Łucja"}, {"name": "Bo"}
BOT = {"name": "Brass", "bot": "easy"}
RAIDING_BOT = {**BOT, "side": "utilizers"}
DECK = {"name": "Deck", "bot": "deck", "side": "utilizers"}
ALL_ADVANCED = {"advanced": ["long-range", "simultaneous", "pirates", "morale"]}


class Plan(NamedTuple):
    name: str
    game: str
    mode: str
    seats: list[dict[str, str]]
    moves: int
    fields: Mapping[str, Any] = {}


def plans() -> Iterator[Plan]:
    for game in ("ashes", "black-angel", "utilizers"):
        for mode, seats in (("assist", [ADA, LUCJA]), ("tracked", [ADA, LUCJA, BOT])):
            yield Plan(f"{game}-{mode}-running", game, mode, seats, 24)
            yield Plan(f"{game}-{mode}-finished", game, mode, seats, TO_THE_END)
        real = {"dice": "real", "cards": "real"}
        yield Plan(f"{game}-tracked-real-running", game, "tracked", [ADA, LUCJA], 70, real)
    for mode in ("assist", "tracked"):
        yield Plan(f"ashes-{mode}-advanced-running", "ashes", mode, [ADA, LUCJA, BO], 45, {"options": ALL_ADVANCED})
        yield Plan(f"utilizers-{mode}-deck-running", "utilizers", mode, [DECK, ADA], 30)
        yield Plan(f"utilizers-{mode}-deck-finished", "utilizers", mode, [DECK, ADA], TO_THE_END)
    yield Plan("ashes-tracked-solo-running", "ashes", "tracked", [ADA], 8)
    yield Plan("utilizers-tracked-solo-running", "utilizers", "tracked", [RAIDING_BOT, ADA], 20)
    yield Plan("utilizers-tracked-solo-finished", "utilizers", "tracked", [RAIDING_BOT, ADA], TO_THE_END)


# An owner's changes, by file: a text of ours and what takes its place. A release that lacks the text goes without.
EDITS = {
    "ashes/rules.toml": {
        "largest_attack = 6": "largest_attack = 5",
        "home_fleet_limit = 18": "home_fleet_limit = 12",
        "exchange_draws = 3": "exchange_draws = 2",
    },
    "ashes/planets.csv": {"1,Avarenne,A1,3,3": "1,Łódź Prime,A1,3,4"},
    "black-angel/rules.toml": {
        "start_points = 5": "start_points = 7",
        "hand_limit = 6": "hand_limit = 5",
        "old_tiles = 0": "old_tiles = 1",
    },
    "black-angel/delegations.csv": {"D01,Veiled Oracle,": "D01,Größe Oracle,"},
    "black-angel/technologies.csv": {"T01,Crystal Seed,orange,,2 resource": "T01,Crystal Seed,orange,,3 resource"},
    "utilizers/rules.toml": {"rounds = 16": "rounds = 14", "guard_defence = 1": "guard_defence = 0"},
    "utilizers/civilizations.csv": {"Many worlds and one wall.": "One wall is enough."},
    "utilizers/prices.csv": {"federation,3,6,": "federation,2,6,"},
}


def make_edited_kit(new: Path) -> Path:
    import_module("tests.kits").run("kit", "new", new)
    kit = SAVED_KITS / f"house-kit-{tomllib.loads((new / 'kit.toml').read_text())['format']}-edited"
    if kit.exists():
        return kit
    shutil.copytree(new, kit)
    for name, edits in EDITS.items():
        with suppress(FileNotFoundError):
            data = (kit / name).read_bytes()
            for ours, theirs in edits.items():
                data = data.replace(ours.encode(), theirs.encode(), 1)
            (kit / name).write_bytes(data)
    return kit


@contextmanager
def serving(folder: Path, kit: Path | None = None) -> Iterator[Any]:
    with import_module("tests.client").running(folder, kit) as client:
        yield client


def live_table(client: Any, table_id: str) -> Any:
    """The first release had other names for these."""
    return client.host.live_table(table_id) if hasattr(client, "host") else client.house.room(table_id)


def keeper(client: Any) -> Any:
    return client.host if hasattr(client, "host") else client.house


def play(table: Any, moves: int, seed: int) -> None:
    import_module("tests.playing").play(table, moves, seed).next_up()


def leaves(data: Any) -> Iterator[Any]:
    if isinstance(data, dict | list):
        for part in data.values() if isinstance(data, dict) else data:
            yield from leaves(part)
    else:
        yield data


def any_value(kind: inspect.Type, seen: list[Any], rng: Random) -> Any:
    """JSON of that type, made of small numbers and of what the position holds."""
    match kind:
        case inspect.StructType():
            wanted = [field for field in kind.fields if field.required or rng.random() < 0.6]
            fields = {field.encode_name: any_value(field.type, seen, rng) for field in wanted}
            return {kind.tag_field: kind.tag, **fields} if kind.tag_field else fields
        case inspect.UnionType():
            return any_value(rng.choice(kind.types), seen, rng)
        case inspect.LiteralType():
            return rng.choice(kind.values)
        case inspect.BoolType():
            return rng.random() < 0.5
        case inspect.IntType():
            return rng.choice([rng.randrange(4), rng.choice([leaf for leaf in seen if type(leaf) is int])])
        case inspect.StrType():
            return rng.choice([leaf for leaf in seen if isinstance(leaf, str)])
        case inspect.ListType() | inspect.VarTupleType():
            return [any_value(kind.item_type, seen, rng) for _ in range(rng.randrange(3))]
        case inspect.TupleType():
            return [any_value(item, seen, rng) for item in kind.item_types]
    return None


def send_correction(table: Any, kind: type, route: str, rng: Random) -> bool:
    """Try corrections of that type until the rules take one."""
    seat, position = table.next_up()
    seen = list(leaves(position["view"]))
    for _ in range(40):
        correction = any_value(inspect.type_info(kind), seen, rng)
        body = {"keep": 0, "add": [correction]} if route == "draft" else {"correction": correction}
        if table.send(seat, route, **body).status_code == 200:
            return True
    return False


def play_out(client: Any, plan: Plan, seed: int) -> Any:
    """With an undo, a correction of each type that is then undone, and one that stays."""
    rng = Random(f"{plan.name}/{seed}")
    table = client.table(plan.seats, game=plan.game, mode=plan.mode, seed=seed, **plan.fields)
    kinds = list(live_table(client, table.id).now.referee.correction_types)
    play(table, min(plan.moves // 2, 12), seed)
    table.undo(table.next_up()[0])
    for kind in kinds:
        if send_correction(table, kind, "corrections", rng):
            table.undo(table.next_up()[0])
    any(send_correction(table, kind, "corrections", rng) for kind in rng.sample(kinds, len(kinds)))
    play(table, plan.moves // 2, seed)
    if plan.moves != TO_THE_END:
        any(send_correction(table, kind, "draft", rng) for kind in rng.sample(kinds, len(kinds)))
    return table


def make_table(client: Any, plan: Plan) -> dict[str, Any]:
    """A seed is passed over if its game ends too soon, or not at all."""
    for seed in range(1, 20):
        table = play_out(client, plan, seed)
        if table.next_up()[1]["over"] == (plan.moves == TO_THE_END):
            print(plan.name, table.next_up()[1]["revision"], flush=True)
            return {"id": table.id, "tokens": table.tokens}
        keeper(client).delete(table.id)
    raise SystemExit(f"No seed suits {plan.name}.")


def at_table(client: Any, known: dict[str, Any]) -> Any:
    seats = [{"token": token} for token in known["tokens"]]
    return import_module("tests.client").Table(client, {"id": known["id"], "seats": seats})


def shown(client: Any, table: Any) -> dict[str, Any]:
    """What the release shows each person's seat over HTTP, and the whole position behind it."""
    now = live_table(client, table.id).now
    people = [seat for seat, token in enumerate(table.tokens) if token]
    return {
        "id": table.id,
        "tokens": table.tokens,
        "game": now.table.game,
        "mode": now.table.mode,
        "seats": [{"name": seat.name, "bot": seat.bot, "side": seat.side} for seat in now.table.seats],
        "state": json.loads(now.saved),
        "positions": {seat: table.see(seat) for seat in people},
        "histories": {seat: table.history(seat) for seat in people},
    }


def write_packed(path: Path, data: bytes) -> None:
    with path.open("xb") as file:
        file.write(lzma.compress(data))


def carry_on(earlier: str, folder: Path) -> dict[str, Any]:
    """Begin with the earlier release's running games, as a user's database does, and play them a little further."""
    (folder / DATABASE).write_bytes(lzma.decompress((SAVED / earlier / f"{DATABASE}.xz").read_bytes()))
    carried = {}
    with serving(folder) as client:
        for name, known in json.loads(lzma.decompress((SAVED / earlier / "shown.json.xz").read_bytes())).items():
            if name.endswith(("assist-running", "tracked-running")):
                play(at_table(client, known), 4, 0)
                carried[f"{name}-begun-in-{earlier}"] = known
            else:
                keeper(client).delete(known["id"])
    return carried


def make_release(release: str, earlier: str | None, folder: Path) -> None:
    kit = make_edited_kit(folder / "kit")
    games = import_module("companion.games.registry").GAMES
    tables = carry_on(earlier, folder) if earlier else {}
    with serving(folder) as client:
        for plan in plans():
            if DECK not in plan.seats or getattr(games[plan.game], "own_levels", ()):
                tables[plan.name] = make_table(client, plan)
    with serving(folder, kit) as client:
        for game in games:
            plan = Plan(f"{game}-tracked-edited-kit-running", game, "tracked", [ADA, LUCJA], 24)
            tables[plan.name] = make_table(client, plan)
    out = SAVED / release
    (out / "exports").mkdir(parents=True)
    with serving(folder) as client:
        record = {name: shown(client, at_table(client, known)) for name, known in tables.items()}
        for name, known in tables.items():
            write_packed(out / "exports" / f"{name}.json.xz", keeper(client).export_table(known["id"]))
    with closing(sqlite3.connect(folder / DATABASE)) as db:
        db.execute("VACUUM")
    write_packed(out / f"{DATABASE}.xz", (folder / DATABASE).read_bytes())
    write_packed(out / "shown.json.xz", json.dumps(record).encode())


def record_loose_files(release: str, folder: Path) -> None:
    """The files that lie in SAVED itself were made before records were kept. The first release made the exports."""
    number = 1 if release == "f7a3eb1" else 2
    record_path = SAVED / f"format-{number}.shown.json.xz"
    if record_path.exists():
        return
    shutil.copyfile(SAVED / f"format-{number}.sqlite3", folder / DATABASE)
    with serving(folder) as client:
        tables = {f"{table.game}-{table.mode}": table.id for table, _ in keeper(client).tables()}
        record = {name: shown(client, client.seated_at(table_id)) for name, table_id in tables.items()}
    write_packed(record_path, json.dumps(record).encode())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path)
    parser.add_argument("--after", metavar="EARLIER_RELEASE")
    arguments = parser.parse_args()
    sys.path.insert(0, str(arguments.checkout.resolve()))
    release = arguments.checkout.resolve().name
    with tempfile.TemporaryDirectory() as loose, tempfile.TemporaryDirectory() as folder:
        record_loose_files(release, Path(loose))
        make_release(release, arguments.after, Path(folder))


if __name__ == "__main__":
    main()
