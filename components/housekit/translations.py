"""A house kit's translations.csv: the owner's own texts in the column `text`, and a column for each language."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from components.housekit.folder import read_kit_settings, versions_of
from components.housekit.grids import Row, headings_among, read_grid
from components.housekit.problems import KitError, Problem, UnreadableError, quoted, suggestion
from components.language import OwnTexts, languages

FILE = "translations.csv"
TEXT = "text"


def read_translations(kit: Path | None) -> Mapping[str, OwnTexts]:
    """By language."""
    files = versions_of(kit, Path(FILE)) if kit else []
    if not kit or not files:
        return {}
    name = files[0].name
    if len(files) > 1:
        raise KitError([Problem(name, f"there is also {files[1].name}. Keep only one of them.")])
    try:
        header, *rows = read_grid(files[0], headings_among([TEXT, *languages()]), read_kit_settings(kit).encoding)
    except UnreadableError as error:
        raise KitError([Problem(name, str(error), error.row)]) from error
    columns = {heading.lower(): column for column, heading in enumerate(header.cells) if heading}
    if problems := list(_problems(name, header, columns, rows)):
        raise KitError(problems)
    text = columns.pop(TEXT)
    return {
        language: tuple((row.prose(text), row.prose(column)) for row in rows if row.cell(text) and row.cell(column))
        for language, column in columns.items()
    }


def _problems(name: str, header: Row, columns: Mapping[str, int], rows: list[Row]) -> Iterator[Problem]:
    if TEXT not in columns:
        yield Problem(name, f"there is no column {TEXT!r}. Add one, with each text as the kit has it.", header.number)
        return
    for heading in sorted(columns.keys() - {TEXT, *languages()}):
        yield Problem(
            name, f"there is no language {quoted(heading)}. {suggestion(heading, languages())}", header.number
        )
    first_rows: dict[str, int] = {}
    for row in rows:
        text = row.cell(columns[TEXT])
        if text and first_rows.setdefault(text, row.number) != row.number:
            yield Problem(name, f"row {first_rows[text]} has the same text. Keep only one of them.", row.number, TEXT)
