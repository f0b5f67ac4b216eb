"""How a simulated photo is taken."""

from typing import NamedTuple

import numpy as np


class Conditions(NamedTuple):
    """The defaults give a clean photo. Lengths are in millimetres on the board, and angles in degrees."""

    megapixels: float = 2
    # Round the table, from the south.
    side: float = 0
    tilt: float = 10
    # How much of the picture the board fills, the way that it is tightest.
    fill: float = 0.94
    # As a share of the picture's width.
    focal_length: float = 0.78

    token_error: float = 2
    thickness: float = 0.3
    # How far each tile is shifted, and how far its corners are turned.
    tile_error: float = 0
    # Loose tiles show the table in their gaps. Glued ones show the picture that runs on underneath.
    loose: bool = False
    # How high a tile's edges rise, and a fold.
    curl: float = 0
    fold_height: float = 0
    # How far the printer's inks are off, and how much colour they keep.
    ink_error: float = 0
    saturation: float = 1
    die: bool = False
    hand: bool = False

    # From -1 for a cold lamp to 1 for a warm one.
    warmth: float = 0
    second_lamp: float = 0
    exposure: float = 1
    # The share of the light that the shadow of the phone and its arm takes, and the width of its edge.
    shadow: float = 0
    penumbra: float = 10
    # The lamp's reflection in the toner, as a share of the light that white paper gives back.
    sheen: float = 0

    blur: float = 0.2
    shake: float = 0
    barrel: float = 0
    # The share of the light that is lost in the picture's corners.
    vignette: float = 0
    # How far red and blue part at the picture's edge.
    fringe: float = 0
    # Of 255.
    noise: float = 2
    # A phone's noise reduction, which wipes out small things.
    smoothing: bool = False
    sharpening: float = 0
    contrast: float = 0
    quality: int = 88


def evening(rng, greyscale=False):
    """Everything at once, in the 3 megapixels that the page sends."""
    return Conditions(
        megapixels=3,
        side=90 * rng.integers(4) + rng.uniform(-10, 10),
        tilt=rng.uniform(20, 35),
        fill=rng.uniform(0.8, 0.97),
        focal_length=rng.uniform(0.68, 0.9),
        token_error=4,
        thickness=1.5 if rng.uniform() < 0.8 else rng.uniform(2, 3),
        tile_error=rng.uniform(1, 2),
        loose=rng.uniform() < 0.7,
        curl=rng.uniform(1.5, 5),
        fold_height=max(0, rng.uniform(-4, 4)),
        ink_error=rng.uniform(0.2, 1),
        saturation=0 if greyscale else rng.uniform(0.6, 1.05),
        warmth=rng.uniform(0.5, 1.2),
        second_lamp=rng.uniform(0, 0.1),
        exposure=rng.uniform(0.4, 1.05),
        shadow=rng.uniform(0.55, 0.85),
        penumbra=rng.uniform(4, 16),
        sheen=rng.uniform(0.03, 0.2),
        blur=rng.uniform(0.2, 0.5),
        shake=rng.uniform(0.4, 1.6),
        barrel=rng.uniform(-0.02, 0.03),
        vignette=rng.uniform(0, 0.5),
        fringe=rng.uniform(0, 0.4),
        noise=rng.uniform(3, 8),
        smoothing=rng.uniform() < 0.3,
        sharpening=rng.uniform(0, 0.6),
        contrast=rng.uniform(0, 0.4),
        quality=int(rng.integers(70, 91)),
    )


def daylight(rng, greyscale=False):
    """Thin tokens on a glued board, under a soft shadow. One photo in ten has a die or a hand on the map."""
    clutter = rng.uniform()
    return evening(rng, greyscale)._replace(
        megapixels=float(np.exp(rng.uniform(np.log(2), np.log(12)))),
        tilt=rng.uniform(0, 35),
        thickness=0.3,
        loose=False,
        curl=0,
        fold_height=rng.uniform(0, 8),
        die=0.05 < clutter < 0.1,
        hand=clutter < 0.05,
        warmth=rng.uniform(-0.4, 0.4),
        shadow=rng.uniform(0, 0.6),
        penumbra=rng.uniform(10, 40),
        sheen=max(0, rng.uniform(-0.2, 0.3)),
        blur=rng.uniform(0.1, 0.7),
        shake=max(0, rng.uniform(-1.5, 2)),
        noise=rng.uniform(1, 6),
    )
