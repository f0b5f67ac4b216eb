"""The lobby, the seats and their refusals, in the made-up language."""

import pytest

from components.language import MADE_UP
from tests.client import GUEST
from tests.companion.web.test_made_up_language import NAMES, Words
from tests.made_up import unmarked

SPEAKS = {"Accept-Language": MADE_UP}


@pytest.mark.slow
def test_no_english_is_left(client, host, finished, monkeypatch):
    ada, bo = NAMES[:2]
    owner, rival = client.phone(), client.phone()
    done = client.upload(finished("ashes", "assist")).json["id"]
    host.live_table(done).take_seats({0: ada, 1: bo}, "token")
    path = owner.post("/new/ashes", data={"name": [ada, bo], "bot": ["", ""]}).location
    owner.post(f"{path}/seats", data={"seat": 0})
    rival.post(f"{path}/seats", data={"seat": 1})
    pages = []

    def see(phone, address, **form):
        method = "POST" if form else "GET"
        pages.append(phone.open(address, method=method, data=form, headers=SPEAKS, environ_base=GUEST).text)

    see(rival, f"{path}/seats", seat=0)
    see(rival, f"{path}/seats/0/free", ask=1)
    for name in (ada, "\u200b", "é" * 30):
        see(rival, f"{path}/seats", seat=1, name=name)
    see(rival, f"{path}/delete", ask=1)
    see(rival, "/import", ask=1)
    see(rival, "/key", ask=1)
    monkeypatch.setattr("companion.tables.presence.AWAY_AFTER", 0)
    for route, form in (("/0/free", {}), ("/0/bot", {}), ("", {"seat": 0})):
        rival.post(f"{path}/seats{route}", data=form)
        see(rival, path)
        see(owner, path)
    owner.post(f"{path}/seats", data={"seat": 0})
    see(rival, path)
    owner.post(f"{path}/delete")
    see(rival, path)
    see(rival, f"/?deleted={path.rpartition('/')[2]}")
    see(rival, "/?deleted=0")
    see(client.app.test_client(), "/")
    assert {" ".join(text.split()) for page in pages for text in Words(page).text if unmarked(text)} == set()
