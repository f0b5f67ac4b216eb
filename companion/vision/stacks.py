"""What lies under the tokens that have been found: one that belongs there, or one that is covered by mistake."""

from collections.abc import Mapping
from typing import NamedTuple

import cv2
import numpy as np

from companion.vision.images import SCALE, Array, dot, patch
from companion.vision.matching import Match, Pose
from companion.vision.model import Design
from companion.vision.scene import Scene
from companion.vision.silhouettes import Silhouettes
from companion.vision.underlays import Method, Surroundings, Underlays, surroundings
from generator.model import Ink

# One that belongs underneath is known by the pattern of its border. Any other is known by its outline too.
BELONGING = Method(furthest=4, rim=-0.8, turn_step=4.5, least_area=25)
COVERED = Method(furthest=7, rim=1, turn_step=15, least_area=30)
# In millimetres: the margin round the known tokens that is left out when each of the two is sought.
NARROW, WIDE = 1.1, 2.0
# How far from the upper token's foot a covered one can show.
AROUND = 17
# A line is bold from this share of a face's squared slopes, and may lie so many millimetres off.
BOLD, LEEWAY = 0.6, 1.0
# Tokens that are thicker than this cast a shadow that needs so much more margin, in millimetres.
THICK, LONG_SHADOW = 3.8, 1.8
# From this lean on, a face's place tells how many tokens high it is. People's aim blurs the number.
TELLING_LEAN, LOW_FOR_TWO, HIGH_FOR_ONE = 0.7, 1.5, 1.9
# Evidence for a token that belongs underneath leaves the cell unsure between these.
ABSENT, PRESENT = -0.05, 0.42
# How much a covered token must explain. Line art on white paper has little to show.
LEAST_EXPLAINED: dict[Ink, float] = {"colour": 33, "low": 5.2}


class Stacks(NamedTuple):
    lower: dict[str, Pose]
    unsure: set[str]
    # With all the tokens out of sight.
    rest: Surroundings


def stacks(silhouettes: Silhouettes, tops: Mapping[str, Match], design: Design, ink: Ink) -> Stacks:
    scene = silhouettes.scene
    poses = [match.pose for match in tops.values()]
    around = surroundings(scene, silhouettes.in_sight(poses, NARROW))
    lower, unsure = _belonging(silhouettes, around, tops, design)
    is_thick = silhouettes.thickness > THICK
    if is_thick:
        unsure |= _at_odd_heights(silhouettes, tops, lower, design)
    margin = WIDE + (LONG_SHADOW if is_thick else 0)
    rest = around._replace(in_sight=silhouettes.in_sight([*poses, *lower.values()], margin))
    plain = rest._replace(in_sight=rest.in_sight * _plain_ground(scene))
    upper_faces = {name: face for name, face in scene.faces.items() if name not in design.may_stand_on.values()}
    any_token = Underlays(upper_faces, scene, COVERED)
    unexplained = _unexplained(plain) / scene.face_energy
    for name, match in tops.items():
        foot = silhouettes.foot(match.pose)
        if patch(unexplained, foot, AROUND).sum() / SCALE**2 < LEAST_EXPLAINED[ink] * match.contrast**2:
            continue
        covered = any_token.likeliest(plain, foot, match.contrast)
        if covered and covered.explained > LEAST_EXPLAINED[ink]:
            unsure.add(name)
    return Stacks(lower, unsure, rest)


def _at_odd_heights(
    silhouettes: Silhouettes, tops: Mapping[str, Match], lower: Mapping[str, Pose], design: Design
) -> set[str]:
    """Thick sides hide much of a lower token, but a face that is two tokens high leans twice as far."""
    odd = set()
    for name, match in tops.items():
        pose = match.pose
        if pose.token in design.may_stand_on and np.hypot(*silhouettes.viewpoint.lean(pose.centre)) > TELLING_LEAN:
            levels = silhouettes.height(name, pose) / silhouettes.thickness
            if levels < LOW_FOR_TWO if name in lower else levels > HIGH_FOR_ONE:
                odd.add(name)
    return odd


def _plain_ground(scene: Scene) -> Array:
    """1 away from the seams and the print's bold lines. One that lies a little off looks like the edge of a token."""
    bold = (dot(scene.bare_slopes, scene.bare_slopes) > BOLD * scene.face_energy) | scene.seams
    plain: Array = 1 - cv2.dilate(bold.astype(np.uint8), np.ones((round(2 * LEEWAY * SCALE) + 1,) * 2, np.uint8))
    return plain


def _unexplained(rest: Surroundings) -> Array:
    """The squared slopes that neither the print nor noise accounts for. A covered token can explain no more."""
    left = rest.seen - rest.bare
    squared = dot(left, left)
    beyond_noise: Array = np.maximum(squared - 3 * np.median(squared[::4, ::4]), 0) * rest.in_sight
    return beyond_noise


def _belonging(
    silhouettes: Silhouettes, around: Surroundings, tops: Mapping[str, Match], design: Design
) -> tuple[dict[str, Pose], set[str]]:
    scene = silhouettes.scene
    kinds = {name: Underlays({name: scene.faces[name]}, scene, BELONGING) for name in set(design.may_stand_on.values())}
    lower, unsure = {}, set()
    for name, match in tops.items():
        if match.pose.token not in design.may_stand_on:
            continue
        kind = kinds[design.may_stand_on[match.pose.token]]
        rough = kind.likeliest(around, silhouettes.foot(match.pose), match.contrast)
        found = kind.refined(around, rough, match.contrast) if rough else None
        if not found or ABSENT < found.evidence < PRESENT:
            unsure.add(name)
        if found and found.evidence > (ABSENT + PRESENT) / 2:
            lower[name] = found.pose
    return lower, unsure
