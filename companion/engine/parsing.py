"""Turning JSON from outside into typed records, or into a sentence that says what to give instead."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import TypeVar

import msgspec
from msgspec import inspect

from companion.engine.protocol import Action
from components.errors import InputError
from components.language import Message

T = TypeVar("T")
# Of msgspec's message only the place is used, and the field or the value that it names.
PLACE = re.compile(r" - at `(?:key` in `)?\$(.*)`$")
STEP = re.compile(r"\.(\w+)|\[")
FIELD = re.compile(r"Object (missing required|contains unknown) field `(.*?)`", re.DOTALL)
CHOICE = re.compile(r"Invalid enum value ['\"](.*)['\"] - at `", re.DOTALL)
LONGEST_QUOTE = 40


def parse(raw: object, record: type[T], what: str = "request") -> T:
    """A record may have `labels`: for a field, the words that a form asks for it with."""
    try:
        return msgspec.convert(raw, record)
    except UnicodeError as error:
        raise InputError(Message("That text has a character that cannot be stored. Type it again.")) from error
    except msgspec.ValidationError as error:
        raise InputError(_refusal(str(error), record, what)) from error


def parse_action(raw: object, types: Sequence[type[Action]], what: str = "action") -> Action:
    by_name = {str(kind.__struct_config__.tag): kind for kind in types}
    name = raw.get("type") if isinstance(raw, dict) else None
    if not by_name:
        raise InputError(f"This table takes no {what}s. Use undo instead.")
    if not isinstance(name, str) or name not in by_name:
        raise InputError(f"The {what} must be an object whose type is one of: {', '.join(by_name)}.")
    return parse(raw, by_name[name], what)


def _refusal(fault: str, record: type, what: str) -> Message | str:
    place = PLACE.search(fault)
    steps: list[str] = STEP.findall(place[1]) if place else []
    named = FIELD.match(fault)
    if named and named[1] == "contains unknown":
        return f"The {what} has no field “{named[2][:LONGEST_QUOTE]}”."
    if named:
        return Message("“{field}” is missing.", field=named[2])
    field, kinds = _follow(record, steps)
    if not field:
        return f"The {what} must be a JSON object."
    if (choice := CHOICE.match(fault)) and kinds and isinstance(kinds[0], inspect.LiteralType):
        sentence = Message("For “{field}”, give {values, list, or}, and not “{given}”.")
        return sentence(field=field, values=kinds[0].values, given=choice[1][:LONGEST_QUOTE])
    return _wanted(kinds)(field=field)


def _alternatives(kinds: Sequence[inspect.Type]) -> Iterator[inspect.Type]:
    for kind in kinds:
        if isinstance(kind, inspect.UnionType):
            yield from _alternatives(kind.types)
        elif isinstance(kind, inspect.Metadata):
            yield from _alternatives([kind.type])
        elif not isinstance(kind, inspect.NoneType):
            yield kind


def _follow(record: type, steps: Sequence[str]) -> tuple[Message | str, list[inspect.Type]]:
    """The last field on that path, and the types that may stand at its end. An empty step enters a collection."""
    field: Message | str = ""
    kinds = list(_alternatives([inspect.type_info(record)]))
    for step in steps:
        field = _label(kinds, step) or field
        kinds = list(_alternatives([inner for kind in kinds for inner in _inside(kind, step)]))
    return field, kinds


def _label(kinds: Sequence[inspect.Type], name: str) -> Message | str:
    records = [kind.cls for kind in kinds if isinstance(kind, inspect.StructType)]
    labels: Mapping[str, Message] = getattr(records[0], "labels", {}) if records else {}
    return labels.get(name, name)


def _inside(kind: inspect.Type, step: str) -> Sequence[inspect.Type]:
    match kind:
        case inspect.StructType():
            return [field.type for field in kind.fields if field.encode_name == step]
        case inspect.CollectionType():
            return [kind.item_type]
        case inspect.TupleType():
            return kind.item_types
        case inspect.DictType():
            return [kind.value_type]
    return []


def _wanted(kinds: Sequence[inspect.Type]) -> Message:
    match kinds[0] if kinds else None:
        case inspect.IntType(ge=int(least), le=int(most)):
            return Message("For “{field}”, give a whole number from {least} to {most}.", least=least, most=most)
        case inspect.IntType(ge=int(least)):
            return Message("For “{field}”, give a whole number of {least} or more.", least=least)
        case inspect.IntType():
            return Message("For “{field}”, give a whole number.")
        case inspect.StrType(min_length=least, max_length=int(most)):
            sentence = Message("For “{field}”, give a text of {least} to {most} characters.")
            return sentence(least=least or 0, most=most)
        case inspect.StrType(min_length=None, pattern=None):
            return Message("For “{field}”, give a text.")
        case inspect.BoolType():
            return Message("For “{field}”, give true or false.")
        case inspect.LiteralType(values=values):
            return Message("For “{field}”, give {values, list, or}.", values=values)
        case inspect.CollectionType(min_length=least, max_length=int(most)):
            return Message("For “{field}”, give a list of {least} to {most} items.", least=least or 0, most=most)
        case inspect.CollectionType(min_length=None):
            return Message("For “{field}”, give a list.")
    return Message("What was given for “{field}” cannot be used.")
