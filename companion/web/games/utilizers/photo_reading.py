"""The Utilizers' board for the photo reader, and the reader's answer in the names of a table's view."""

from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache

import msgspec

from companion.games.utilizers.sides import kit_in_play
from companion.games.utilizers.tracked.view import View
from companion.vision.model import Design, Mark, Reading
from companion.vision.parts import part_of
from companion.web.games.utilizers.art import colour_of, missions_map
from components.utilizers.hexes import ALL, Cells, names
from components.utilizers.maps import with_map
from components.utilizers.model import MOST_OPPONENTS, MOTHERSHIPS, Kit
from generator.games.utilizers import star_map, tokens
from generator.games.utilizers.board_layout import CAMERA_MARKS, CELL_CENTRES, MARK_SIZE, SEAMS

ON_PLANETS = ("colony", "headquarters")
OWNED = ("ship", "cruiser", *ON_PLANETS, "base")
COLOURS = range(MOST_OPPONENTS)


@dataclass(frozen=True)
class PhotoTask:
    """All that a worker needs to know of a table. The position is no part of it, so it cannot sway the reading."""

    kit: Kit
    map_seed: int | None
    # From the name of each token in play to its piece's name in the view.
    pieces: dict[str, str]
    # The cells that are played on. Only their sheets need be on the table.
    region: Cells = ALL

    def __call__(self, photo: bytes) -> dict[str, object]:
        # Imported here because this runs in the worker, and the server has no need of OpenCV.
        from companion.vision.reading import read_board
        from companion.vision.threads import keep_to_one_thread

        keep_to_one_thread()
        return self._answer(read_board(photo, _design(msgspec.json.encode(self.kit), self.map_seed, self.region)))

    def _answer(self, reading: Reading) -> dict[str, object]:
        unsure = set(reading.unsure)
        cells: defaultdict[str, list[str]] = defaultdict(list)
        for cell, stack in reading.tokens.items():
            for token in stack:
                if token in self.pieces:
                    cells[self.pieces[token]].append(cell)
                else:
                    unsure.add(cell)
        for kind in MOTHERSHIPS:
            if len(cells[kind]) > 1:
                unsure.update(cells[kind])
        # As in the view, a mothership is listed only while it is on the map.
        listed = [piece for piece in self.pieces.values() if cells[piece] or piece not in MOTHERSHIPS]
        return {
            "pieces": {piece: cells[piece] for piece in listed},
            "unsure": [cell for cell in CELL_CENTRES if cell in unsure],
        }


def photo_task(kit: Kit, view: View) -> PhotoTask:
    pieces = {piece: piece for piece in ("ship", "block", *MOTHERSHIPS)}
    for civilization in view.civilizations:
        colour = colour_of(civilization.seat, view.utilizers)
        pieces |= {f"{piece}-{colour}": f"{piece}-{civilization.seat}" for piece in OWNED}
    played = kit_in_play(kit, view)
    has_own_set_up = played.mission and played.mission.set_ups
    return PhotoTask(missions_map(kit) if has_own_set_up else kit, view.map_seed, pieces, played.region)


@lru_cache(maxsize=4)
def _design(kit_json: bytes, map_seed: int | None, region: Cells) -> Design:
    """The kit comes as JSON, which can be a key."""
    kit = with_map(msgspec.json.decode(kit_json, type=Kit), map_seed)
    faces = {piece: tokens.printed_face(piece) for piece in ("ship", "block", *MOTHERSHIPS)}
    faces |= {f"{piece}-{colour}": tokens.printed_face(piece, colour) for piece in OWNED for colour in COLOURS}
    whole = Design(
        board=star_map.board(kit),
        marks=[Mark((mark.x, mark.y), MARK_SIZE, mark.pattern) for mark in CAMERA_MARKS],
        seams=SEAMS,
        cells=CELL_CENTRES,
        landmarks=frozenset(site.cell for site in kit.sites),
        tokens=faces,
        may_stand_on={f"{piece}-{colour}": f"base-{colour}" for piece in ON_PLANETS for colour in COLOURS},
    )
    return part_of(whole, names(region))
