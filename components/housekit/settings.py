"""From rules.toml to a typed record. A setting that is left out keeps our value."""

import re
import tomllib
from collections.abc import Mapping
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import inspect

from components.housekit.cells import key, value_of
from components.housekit.decoding import EMPTY, decode, read_bytes
from components.housekit.problems import UnreadableError, quoted, suggestion
from components.housekit.source import Source

T = TypeVar("T")
MOST_BAD_LINES = 20
# A line such as "rate = 2,5", as much of Europe types it.
DECIMAL_COMMA = re.compile(r"(?m)^([\w -]+= *\d+),(\d+ *(#.*)?)$")


def parsed_settings(source: Source) -> tuple[dict[str, Any], list[str]]:
    """With the lines. One that is not TOML is reported and left out, so that the others are still checked."""
    text = decode(read_bytes(source.path), source.encoding).replace("\xa0", " ")
    if not text.strip():
        raise UnreadableError(EMPTY)
    lines = DECIMAL_COMMA.sub(r"\1.\2", text).split("\n")
    for _ in range(MOST_BAD_LINES):
        try:
            return tomllib.loads("\n".join(lines)), lines
        except (ValueError, RecursionError) as error:
            cause, _, place = str(error).partition(" (at ")
            found = re.match(r"line (\d+)", place)
            number = int(found[1]) if found else len(lines)
            if not found or not lines[number - 1]:
                raise UnreadableError(f"this is not valid TOML: {cause.lower()[:80]}.", number) from error
            fix = "It is set twice: keep one" if "overwrite" in cause else "Write it as name = 3"
            source.complain(f"{quoted(lines[number - 1])} cannot be read. {fix}.", number)
            lines[number - 1] = ""
    raise UnreadableError("this is not a file of settings. Start again from a new kit's copy.")


class Settings(Generic[T]):
    def __init__(self, source: Source, record: type[T], ours: T | None = None) -> None:
        self.source = source
        written, self._lines = parsed_settings(source)
        own = source.upgrade.settings(written) if source.upgrade else written
        raw = self._merged(own, inspect.type_info(record), msgspec.to_builtins(ours), "")
        try:
            self.values = msgspec.convert(raw, record, strict=False)
        except msgspec.ValidationError as error:
            raise UnreadableError(f"{error}.") from error

    def complain(self, setting: str, text: str) -> None:
        """`setting` is a name, or a path such as "supply.blocks"."""
        line = 0
        for name in setting.split("."):
            written = re.compile(rf"\s*\[*[\w.\"]*?\b{re.escape(name)}\"?\s*[=\].]", re.IGNORECASE)
            line = next((at for at, row in enumerate(self._lines, 1) if at >= line and written.match(row)), line)
        self.source.complain(text, line or None, setting)

    def at_most(self, limits: Mapping[str, int]) -> None:
        for name, most in limits.items():
            value = getattr(self.values, name)
            if value > most:
                self.complain(name, f"{value} is too large. Make it at most {most}.")

    def _merged(self, raw: Any, kind: inspect.Type, ours: Any, setting: str) -> Any:
        try:
            match kind, raw:
                case inspect.StructType(), dict():
                    return self._table(raw, {field.encode_name: field.type for field in kind.fields}, ours, setting)
                case inspect.DictType(), dict():
                    return self._table(raw, dict.fromkeys(map(str, ours or raw), kind.value_type), ours, setting)
                case inspect.CollectionType() | inspect.TupleType(), list():
                    return self._list(raw, kind, ours, setting)
                case inspect.CollectionType() | inspect.TupleType(), _:
                    raise UnreadableError(f"this must be a list in square brackets. Ours is {_shown(ours)}.")
                case inspect.StructType() | inspect.DictType(), _:
                    raise UnreadableError(f"this must be a table of settings, under the heading [{setting}].")
                case _, list() | dict():
                    raise UnreadableError(f"this must be a single value. Ours is {_shown(ours)}.")
            return value_of(str(raw), kind)
        except UnreadableError as error:
            self.complain(setting, str(error))
            return ours

    def _table(self, raw: dict[str, Any], kinds: Mapping[str, inspect.Type], ours: Any, setting: str) -> Any:
        merged = {str(name): value for name, value in (ours or {}).items()}
        names = {key(name): name for name in kinds}
        seen = set()
        for written, value in raw.items():
            path = f"{setting}.{written}".lstrip(".")
            name = names.get(key(written))
            if name is None:
                self.complain(path, f"there is no such setting. {suggestion(written, kinds)}")
            elif name in seen:
                self.complain(path, "it is set twice: keep one.")
            else:
                seen.add(name)
                merged[name] = self._merged(value, kinds[name], merged.get(name), path)
        return merged

    def _list(self, raw: list[Any], kind: inspect.CollectionType | inspect.TupleType, ours: Any, setting: str) -> Any:
        if isinstance(kind, inspect.TupleType):
            kinds = list(kind.item_types)
            least = most = len(kinds)
        else:
            kinds = [kind.item_type] * len(raw)
            least = kind.min_length or (1 if ours else 0)
            most = kind.max_length or len(raw)
        if not least <= len(raw) <= most:
            raise UnreadableError(f"the list is too {'short' if len(raw) < least else 'long'}. Ours is {_shown(ours)}.")
        return [
            self._merged(item, each, ours[min(at, len(ours) - 1)] if ours else None, setting)
            for at, (item, each) in enumerate(zip(raw, kinds, strict=True))
        ]


def _shown(value: object) -> str:
    return msgspec.json.format(msgspec.json.encode(value), indent=0).decode()
