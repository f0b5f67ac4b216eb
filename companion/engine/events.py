"""Things that happen in a game. Each kind is a typed record, and all are stored in one form."""

from collections.abc import Iterable
from typing import Any, ClassVar

from msgspec import Struct, convert, to_builtins


class Event(Struct, frozen=True, kw_only=True, tag_field="kind", omit_defaults=True, forbid_unknown_fields=True):
    """Facts and ids, for the web layer to put into words. A subclass's tag is its kind."""

    # The fields that only its own seat is told. Others find their defaults there.
    secret_fields: ClassVar[tuple[str, ...]] = ()
    # Whether it shows people a secret, such as a sealed order. An undo past it tells the table so.
    reveals: ClassVar[bool] = False

    seat: int | None = None

    @property
    def kind(self) -> str:
        return kind_of(type(self))


def kind_of(event_type: type[Event]) -> str:
    return str(event_type.__struct_config__.tag)


class RoundBegins(Event, frozen=True, tag="round"):
    round: int


class StoredEvent(Struct, frozen=True, omit_defaults=True):
    """An event as it is saved, and as the HTTP interface gives it."""

    kind: str
    seat: int | None = None
    facts: dict[str, Any] = {}
    secret: dict[str, Any] = {}

    def told_to(self, seat: int | None) -> "StoredEvent":
        """The one filter between the history and a phone."""
        if not self.secret:
            return self
        is_own = seat is not None and self.seat == seat
        return StoredEvent(self.kind, self.seat, self.facts | self.secret if is_own else self.facts)


def stored(event: Event) -> StoredEvent:
    facts = to_builtins(event, str_keys=True)
    del facts["kind"]
    facts.pop("seat", None)
    secret = {name: facts.pop(name) for name in event.secret_fields if name in facts}
    return StoredEvent(event.kind, event.seat, facts, secret)


class EventReader:
    """From stored events to typed ones, as one seat may know them."""

    def __init__(self, types: Iterable[type[Event]]) -> None:
        self._types = {kind_of(each): each for each in types}

    def __call__(self, event: StoredEvent, viewer: int | None) -> Event:
        facts = event.told_to(viewer).facts | {"seat": event.seat}
        return convert(facts, self._types[event.kind], str_keys=True)
