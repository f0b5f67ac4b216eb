"""The HTTP interface as a script would use it, without a socket."""

from contextlib import closing, contextmanager
from uuid import uuid4

from jinja2 import BytecodeCache

from companion.tables.bots import InlineBots
from companion.tables.data_folder import open_host
from companion.tables.host import Host
from companion.tables.keys import LobbyKey
from companion.tables.kits import Kits
from companion.web.app import close_queues, create_app
from tests.server import KEY

JOIN_URLS = [f"http://192.168.1.20:8740/?key={KEY}", f"http://10.8.0.2:8740/?key={KEY}"]
# What a request needs to come from a guest's phone, and not from the laptop.
GUEST = {"REMOTE_ADDR": "192.168.1.30"}


class Compiled(BytecodeCache):
    """Each test has an app of its own, and compiling the templates again would take most of its time."""

    def __init__(self):
        self.code = {}

    def load_bytecode(self, bucket):
        bucket.code = self.code.get(bucket.key)

    def dump_bytecode(self, bucket):
        self.code[bucket.key] = bucket.code


_compiled = Compiled()


@contextmanager
def _serving(host):
    with closing(host):
        app = create_app(host, lambda: JOIN_URLS)
        app.testing, app.jinja_env.bytecode_cache = True, _compiled
        try:
            yield Client(app)
        finally:
            close_queues(app)


def running(folder, kit=None, key=KEY):
    return _serving(open_host(folder, key, kit))


def running_on(store):
    """With bots that have played by the time that a request returns."""
    return _serving(Host(store, InlineBots(), Kits(), LobbyKey(KEY)))


class Client:
    def __init__(self, app):
        self.app, self.host = app, app.extensions["host"]
        self.http = app.test_client(use_cookies=False)

    def get(self, path, token=KEY):
        return self.http.get(f"/api/v1{path}", headers={"Authorization": f"Bearer {token}"})

    def post(self, path, body, token=KEY):
        return self.http.post(f"/api/v1{path}", json=body, headers={"Authorization": f"Bearer {token}"})

    def table(self, seats=("Ada", "Bo"), **fields):
        seats = [{"name": seat} if isinstance(seat, str) else seat for seat in seats]
        body = {"game": "ashes", "mode": "tracked", "dice": "app", "seed": 1, "seats": seats} | fields
        response = self.post("/tables", body)
        assert response.status_code == 201, response.json
        return Table(self, response.json)

    def upload(self, data):
        return self.http.post("/api/v1/tables/import", data=data, headers={"Authorization": f"Bearer {KEY}"})

    def sit_at(self, table_id):
        """Take a table's free seats, each with a token of its own."""
        live = self.host.live_table(table_id)
        for seat in live.now.table.people:
            live.take_seats({seat: live.now.table.seats[seat].name}, f"token-{seat}")
        return self.seated_at(table_id)

    def seated_at(self, table_id):
        seats = self.host.live_table(table_id).now.table.seats
        tokens = [{"token": None if seat.bot else f"token-{number}"} for number, seat in enumerate(seats)]
        return Table(self, {"id": table_id, "seats": tokens})

    def phone(self):
        """A browser that has scanned the join code."""
        browser = self.app.test_client()
        browser.get(f"/?key={KEY}")
        return browser


class Table:
    def __init__(self, client, opened):
        self.client, self.id, self.path = client, opened["id"], f"/tables/{opened['id']}"
        self.tokens = [seat["token"] for seat in opened["seats"]]

    def see(self, seat, query=""):
        return self.client.get(self.path + query, self.tokens[seat]).json

    def send(self, seat, route, **body):
        return self.client.post(f"{self.path}/{route}", {"id": uuid4().hex} | body, self.tokens[seat])

    def attempt(self, seat, action, **body):
        return self.send(seat, "actions", **{"prompt": self.see(seat)["prompt"], "action": action} | body)

    def act(self, seat, action):
        response = self.attempt(seat, action)
        assert response.status_code == 200, response.json
        return response.json

    def undo(self, seat):
        return self.send(seat, "undo", revision=self.see(seat)["revision"])

    def history(self, seat):
        return self.client.get(f"{self.path}/history", self.tokens[seat]).json["steps"]

    def page(self, seat, path="", **query):
        response = self.client.http.get(
            self.path + path, query_string=query, headers={"Authorization": f"Bearer {self.tokens[seat]}"}
        )
        assert response.status_code == 200
        return response.text

    def next_up(self):
        """A person's seat that has something to do, once the bots have thought, or any seat if the game is over."""
        people = [seat for seat, token in enumerate(self.tokens) if token]
        for _ in range(200):
            seen = {seat: self.see(seat) for seat in people}
            for seat, position in seen.items():
                if position["actions"] or position["over"]:
                    return seat, position
            self.see(people[0], f"?since={seen[people[0]]['revision']}")
        raise AssertionError("Nobody has anything to do.")
