"""Why a bot chose as it did."""

from typing import Literal

Why = Literal[
    "whim", "combination", "technology", "advanced", "repair", "destroy", "landing", "delegation", "blank",
    "salvage", "no-dice", "no-resource", "no-bargain", "poor-dice",
]  # fmt: skip
