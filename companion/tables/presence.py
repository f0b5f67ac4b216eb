"""Which seats' phones are in touch. None of this is saved."""

from collections.abc import Sequence
from time import monotonic

# A phone asks for news at least every 18 seconds, so one that has not for this long is asleep or gone.
AWAY_AFTER = 25.0


class Presence:
    def __init__(self) -> None:
        self._last_seen: dict[int, float] = {}

    def seen(self, seats: Sequence[int]) -> None:
        self._last_seen.update(dict.fromkeys(seats, monotonic()))

    def away(self, seats: Sequence[int]) -> list[int]:
        limit = monotonic() - AWAY_AFTER
        return [seat for seat in seats if self._last_seen.get(seat, limit) <= limit]
