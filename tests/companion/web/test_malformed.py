"""Seeded junk, sent to every route in every game, never gets a 500 and changes nothing. Sound requests still work."""

import re
from collections import Counter
from itertools import islice
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import inspect

from companion.games.registry import GAMES
from tests.client import running
from tests.playing import TABLE_IDS, TABLES, moves
from tests.routes import routes

ODD = [-1, 0, 1, 2, 3, 7, 41, 999, 2**31, 2**63, -(2**70), 1.5, 1e300, "", "1", "²", "K9", "\0", "\ud800", None, True]
SMALL = st.sampled_from(ODD) | st.integers() | st.text(max_size=4)
JSON = st.recursive(
    SMALL, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=3)
)
TEXT = SMALL.map(lambda value: str(value).encode(errors="replace").decode())
FIELDS = "id prompt action revision correction place keep add dice game seats mode cards seed options"
FORM = "name bot side seat mode dice cards key since after data as peek file players paper x what part map"
CHOICES = re.compile(r"data-pick='([^']*)'")


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    with running(tmp_path_factory.mktemp("junk")) as opened:
        yield opened


def refused_politely(response):
    with response:
        assert response.status_code < 500, response.request.url
        assert response.status_code < 400 or not response.is_json or response.json["error"]


@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=15)
@given(
    body=JSON | st.fixed_dictionaries(dict.fromkeys(FIELDS.split(), JSON)),
    raw=st.binary(max_size=20),
    form=st.dictionaries(st.sampled_from(FORM.split()), TEXT),
    blank=st.sampled_from(["table_id", "game_id", "name", "seat", "number", "nothing"]),
)
@pytest.mark.slow
def test_junk_in_any_part_of_any_request(client, game, body, raw, form, blank):
    phone, table = client.phone(), client.table(game=game)
    phone.set_cookie("starfold-token", table.tokens[0])
    # A current revision would wait for news, and a paper that exists would start a build.
    query = form | {"since": form.get("since", "1").replace("0", "9"), "paper": "none"}
    for method, path in routes(client.app, table, game, **{blank: 2**70}):
        for content in ({"json": body}, {"data": raw}, {"data": form})[: 1 if method == "GET" else 3]:
            refused_politely(phone.open(path, method=method, query_string=query, **content))
    for path in ("/", f"/new/{game}", f"/rules/{game}"):
        assert phone.get(path, query_string={"unknown": raw.hex()}).status_code == 200


def nearly(kind, rng):
    """A value of the right shape, which only the rules can refuse, and now and then one of the wrong shape."""
    match kind if rng.random() < 0.95 else None:
        case inspect.StructType():
            tag = {kind.tag_field: kind.tag} if kind.tag else {}
            return tag | {field.encode_name: nearly(field.type, rng) for field in kind.fields}
        case inspect.UnionType():
            return nearly(rng.choice(kind.types), rng)
        case inspect.LiteralType():
            return rng.choice(kind.values)
        case inspect.CollectionType():
            return [nearly(kind.item_type, rng) for _ in range(rng.randrange(4))]
        case inspect.TupleType():
            return [nearly(each, rng) for each in kind.item_types]
        case inspect.DictType():
            return {str(nearly(kind.key_type, rng)): nearly(kind.value_type, rng)}
        case inspect.IntType():
            return rng.choice([-1, 0, 0, 1, 1, 2, 3, 5, 41, 2**31, 2**70])
        case inspect.BoolType():
            return rng.random() < 0.5
    return rng.choice(ODD)


@pytest.mark.parametrize(("game", "mode"), TABLES, ids=TABLE_IDS)
@pytest.mark.slow
def test_nearly_right_actions_and_corrections_throughout_a_game(client, game, mode):
    table = client.table(game=game, mode=mode, dice="real")
    rng = Random(1)
    live = client.host.live_table(table.id)
    referee = live.now.referee
    statuses = Counter()
    for seat, position, action in islice(moves(table), 30):
        spoilt = action | {rng.choice(list(action)): rng.choice(ODD)}
        answers = [spoilt, *(nearly(inspect.type_info(kind), rng) for kind in referee.action_types)]
        corrections = [nearly(inspect.type_info(kind), rng) for kind in referee.correction_types]
        for route, body in (
            *(("actions", {"action": answer}) for answer in answers),
            *(("corrections", {"correction": correction}) for correction in corrections),
        ):
            before = live.now
            response = table.send(seat, route, prompt=position["prompt"], **body)
            statuses[route, response.status_code] += 1
            if response.status_code == 200:
                table.page(seat)
                position = table.undo(seat).json
                assert live.now.saved == before.saved
            else:
                assert (response.status_code, live.now is before) == (400, True), response.json
                assert response.json["error"]
        table.act(seat, action)
    # The junk is near enough for the rules to take some of it, and they refuse more.
    assert 0 < statuses["actions", 200] < statuses["actions", 400]
    assert statuses["corrections", 400] > 0


@pytest.mark.parametrize(("game", "mode"), TABLES, ids=TABLE_IDS)
@pytest.mark.slow
def test_junk_for_the_choices_that_a_page_offers(client, game, mode):
    table, rng, offered = client.table(game=game, mode=mode), Random(2), {}
    phone = client.phone()

    def with_junk(path, page, **fixed):
        for choices in CHOICES.findall(page):
            offered.update(client.app.json.loads(choices))
        real = {name: value for name, value in offered.items() if value is not None and rng.random() < 0.4}
        junk = {name: ascii(rng.choice(ODD)).strip("'") for name in offered if rng.random() < 0.2}
        response = phone.get(path, query_string=real | junk | fixed)
        refused_politely(response)
        assert junk or response.status_code == 200, response.request.url
        return response.text

    for seat, _, action in islice(moves(table), 40):
        phone.set_cookie("starfold-token", table.tokens[seat])
        page = table.page(seat)
        for _ in range(2):
            page = with_junk(table.path, page)
        table.act(seat, action)
    page = ""
    for _ in range(20):
        page = with_junk(f"/calculator/{game}", page)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.slow
def test_nearly_right_calculations(client, game):
    rng = Random(3)
    for name in GAMES[game].calculators:
        refusals = set()
        for _ in range(20):
            # The refusals tell which fields there are, and of which types.
            body = {}
            for _ in range(30):
                refused_politely(response := client.post(f"/calc/{game}/{name}", body))
                refusals.add(response.json.get("error"))
                named = re.search(r"^(?:For |What was given for )?“(\w+)”", response.json.get("error", ""))
                if not named:
                    break
                body[named[1]] = rng.choice([*ODD, 1, 2, 4, [], [1], [6, 2**70], ["A1"], "ship", "lone"])
        assert len(refusals) > 3, "Each refusal names its own cause."


@settings(max_examples=40)
@given(game=st.sampled_from(list(GAMES)), name=SMALL, side=SMALL, seed=SMALL, option=JSON)
@pytest.mark.slow
def test_nearly_right_tables(client, game, name, side, seed, option):
    usual = {"game": game, "seats": [{"name": "Ada"}, {"name": "Bo"}]}
    for change in (
        {},
        {"seats": [{"name": name}, {"name": "Bo"}]},
        {"seats": [{"name": "Ada", "side": side}, {"name": "Bo"}]},
        {"seed": seed},
        *({"options": {each: option}} for each in ("advanced", "draw", "map_seed", "setup")),
    ):
        response = client.post("/tables", usual | change)
        assert response.status_code in ((201, 400) if change else (201,)), response.json
        if response.status_code == 201:
            client.host.delete(response.json["id"])
