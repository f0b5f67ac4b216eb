"""Reading a whole board. A cell is sure only if what is on it is recognised: a token, or the cell's own picture."""

from collections.abc import Iterator, Mapping
from itertools import combinations
from math import dist

import cv2
import numpy as np

from companion.vision.flattening import Flat, flatten
from companion.vision.images import SCALE, decode, dot, patch
from companion.vision.matching import Match, TokenMatcher
from companion.vision.model import Design, Reading, UnreadableError
from companion.vision.scene import MIDDLE, Scene, bareness, scene_of
from companion.vision.silhouettes import Silhouettes, silhouettes
from companion.vision.stacks import stacks
from companion.vision.underlays import Surroundings

# A token's side, in millimetres.
SIDE = 18.0
# The correlation with the empty cell that is enough where no token is found.
EMPTY = 0.55
# If known tokens leave less than this share of a cell's middle in sight, no more can be asked of it.
LITTLE_IN_SIGHT = 0.45
# A face's likeness: from where it is taken for a token, and from where that is sure.
TOKEN, SURE_TOKEN = 0.62, 0.72
# It is sure only with at most this misfit, and if the next best face has so many times more.
MOST_MISFIT, CLEAR_LEAD = 0.25, 1.3
# A token between cells is sought at so many places, if they have this share of a face's slopes and the print has not.
MOST_STRAYS, STRAY = 4, 0.12
# With more than these, another photo is quicker than answering questions.
MOST_OUTSIDE, MOST_UNSURE = 6, 30


def read_board(data: bytes, design: Design) -> Reading:
    flat = flatten(decode(data), design)
    if len(flat.outside) > MOST_OUTSIDE:
        raise UnreadableError("part-missing")
    tokens, doubts = _read_cells(flat, design)
    unsure = [name for name in design.cells if name in doubts or name in flat.outside]
    uncovered = design.landmarks - set(tokens)
    # On another map, most planets are somewhere else, and the cells between them are as they were.
    if len(uncovered & doubts) > len(uncovered) / 2 and len(unsure) < len(design.cells) / 2:
        raise UnreadableError("other-map")
    if len(unsure) > MOST_UNSURE:
        raise UnreadableError("hidden")
    return Reading(tokens, unsure)


def _read_cells(flat: Flat, design: Design) -> tuple[dict[str, tuple[str, ...]], set[str]]:
    scene = scene_of(flat, design)
    matcher = TokenMatcher(scene.faces, scene.seen)
    empty = set(scene.plainly_empty())
    tried = {
        name: matcher.matches(centre, flat.viewpoint.lean(centre))
        for name, centre in scene.centres.items()
        if name not in empty
    }
    tops = {name: matches[0] for name, matches in tried.items() if _is_token(matches)}
    outlines = silhouettes(scene, flat.viewpoint, tops)
    under = stacks(outlines, tops, design, flat.ink)
    unsure = under.unsure | {name for name in tops if not _is_sure(tried[name], design)}
    unsure |= set(_not_seen_empty(scene, under.rest, [name for name in tried if name not in tops]))
    unsure |= set(_seen_twice(tops)) | set(_beside_strays(outlines, under.rest, matcher))
    tokens: dict[str, tuple[str, ...]] = {name: (match.pose.token,) for name, match in tops.items()}
    return tokens | {name: (*tokens[name], pose.token) for name, pose in under.lower.items()}, unsure


def _is_token(matches: list[Match]) -> bool:
    return bool(matches) and matches[0].likeness > TOKEN


def _is_sure(matches: list[Match], design: Design) -> bool:
    best, *rivals = matches
    # A token that belongs underneath may be hiding the one that belongs on top.
    if best.pose.token in design.may_stand_on.values():
        return False
    leads = all(rival.misfit > CLEAR_LEAD * best.misfit for rival in rivals)
    return leads and best.likeness > SURE_TOKEN and best.misfit < MOST_MISFIT


def _not_seen_empty(scene: Scene, rest: Surroundings, names: list[str]) -> Iterator[str]:
    """Of cells with no token. Their neighbours' tokens and the seams are left out of the comparison."""
    seen, bare = (slopes * cv2.merge([rest.in_sight] * 2) for slopes in (scene.seen_slopes, scene.bare_slopes))
    for name in names:
        centre = scene.centres[name]
        if patch(rest.in_sight, centre, MIDDLE / 2).mean() > LITTLE_IN_SIGHT and bareness(seen, bare, centre) < EMPTY:
            yield name


def _seen_twice(tops: Mapping[str, Match]) -> Iterator[str]:
    """Two cells for which the same token was found."""
    for (name, match), (other_name, other) in combinations(tops.items(), 2):
        if dist(match.pose.centre, other.pose.centre) < SIDE / 2:
            yield from (name, other_name)


def _beside_strays(outlines: Silhouettes, rest: Surroundings, matcher: TokenMatcher) -> Iterator[str]:
    """The two nearest cells to each token that lies too far from the middle of any."""
    scene = outlines.scene
    seen, bare, in_sight = (image[::SCALE, ::SCALE] for image in rest)
    surplus = (dot(seen, seen) - dot(bare, bare)) * in_sight
    unexplained = cv2.blur(surplus, (round(1.3 * SIDE),) * 2)
    for _ in range(MOST_STRAYS):
        _, most, _, (x, y) = cv2.minMaxLoc(unexplained)
        if most < STRAY * scene.face_energy:
            return
        cv2.circle(unexplained, (x, y), round(SIDE), 0, -1)
        matches = matcher.matches((x, y), np.zeros(2))
        is_token = matches and matches[0].likeness > SURE_TOKEN
        if is_token and patch(rest.in_sight, matches[0].pose.centre, MIDDLE).mean() > LITTLE_IN_SIGHT:
            foot = outlines.foot(matches[0].pose)
            yield from sorted(scene.centres, key=lambda name: dist(scene.centres[name], foot))[:2]
