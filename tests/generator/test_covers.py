"""Each game's cover is on its boxes, its labels, its rulebook and its place in the lobby."""

import gzip

import pytest

from generator.art.scene import Group, Text, walk
from generator.build import select_parts
from generator.games.registry import EDITIONS
from generator.model import TEXT_WIDTH, Job
from generator.sheets.paper import Printer
from tests.pdfs import URL

MOST_BYTES_IN_THE_LOBBY = 21_000


def groups(shapes):
    for shape in shapes:
        if isinstance(shape, Group):
            yield shape
            yield from groups(shape.shapes)


def paintings(picture):
    return {id(group) for group in groups(picture.shapes) if group.role == "painting"}


@pytest.mark.parametrize("game", EDITIONS)
def test_the_same_scene_is_on_every_box_and_label_and_on_the_rulebook(game):
    edition = EDITIONS[game]
    kit = edition.load_kit()
    parts = select_parts.all_parts(edition, kit, Job(Printer(), URL, players=2))
    boxes, labels = (part.make() for part in select_parts.named(edition, parts, ["boxes", "labels"]))
    scene = edition.cover("", 100, 100)
    faces = [piece.front for piece in (*boxes, *labels)] + [edition.rulebook(kit, "full").banner(TEXT_WIDTH)]
    assert boxes
    assert paintings(scene)
    assert all(paintings(scene) <= paintings(face) for face in faces)
    words = [shape.text for shape in walk(labels[0].front.shapes) if isinstance(shape, Text)]
    assert f"1 to {16 if game == 'ashes' else 4} players" in words


def test_the_lobbys_covers_are_light(client):
    covers = [client.http.get(f"/art/{game}/banner.svg") for game in EDITIONS]
    assert [cover.status_code for cover in covers] == [200] * 3
    assert sum(len(gzip.compress(cover.data)) for cover in covers) < MOST_BYTES_IN_THE_LOBBY
