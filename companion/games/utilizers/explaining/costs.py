"""How unlikely each thing is that an account of a turn may need. The account with the least sum is given.

A slip costs more than all else together, so a legal turn is never objected to.
"""

FLIGHT, EACH_CELL = 0.1, 0.01
ORDER = 0.1
# A new ship that has flown on, and a ship that has left its cell to another.
FLOWN_ON, RELAY = 0.4, 1.0
HOP, BLUE_JUMP, RED_JUMP, LOSS = 0.6, 2.0, 2.6, 4.0
RESEARCH = 1.5
HIT = 1.0

SLIP = 100.0
EXTRA_MOVE = SLIP + 1
# People miscount by a cell or two, so the cost grows with the square of the cells too many.
LONG_FLIGHT, TOO_FAR, FURTHEST = SLIP + 1, 0.25, 7.0
EXTRA_ORDER = SLIP + 1.5
# For a new ship that is not where ships are built.
OFF_SITE = 5.0
MISSING = SLIP + 2
# More than a move too many that ended in a portal, since the players can be asked about that.
MISSING_SHIP = EXTRA_MOVE + LOSS + 0.5
NUDGED, EACH_CELL_NUDGED = SLIP, 0.5
ADDED = SLIP + 7
