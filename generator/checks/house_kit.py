"""What a house kit's text, pictures and numbers would do on paper, traced back to their cells and settings."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import structs

from components.errors import InputError
from components.housekit.data_files import CellPlace, locate
from components.housekit.problems import Problem
from generator.art.faults import DrawingError, gathering
from generator.build.render_part import UnprintableError, lay_out, render_part
from generator.build.select_parts import GUIDE, all_parts
from generator.checks.faces import picture_warnings, piece_faults
from generator.documents.guide import render_guide
from generator.model import Booklet, Build, Edition, Job, Part

# What drawing code may raise when a number is far from those that it was made for.
FAILURES = (InputError, LookupError, ValueError, ArithmeticError, StopIteration)
RULES = "rules.toml"
BUILDS: tuple[Build, ...] = ("full", "quick")


class Fault(NamedTuple):
    error: DrawingError
    part: str
    job: Job


class Findings(NamedTuple):
    problems: list[Problem]
    warnings: list[str]


def check_drawing(edition: Edition, kit: Any, job: Job, folder: Path) -> Findings:
    """Draws both builds and each mission. `folder` is the game's folder in the house kit."""
    faults: dict[str, Fault] = {}
    warnings: list[str] = []
    jobs = [replace(job, build=build) for build in BUILDS]
    # A mission's pieces are those of the builds, so only its own parts are drawn.
    shared = {GUIDE, *(part.name for each in jobs for part in all_parts(edition, kit, each))}
    jobs += [replace(job, mission=number) for number in range(1, len(edition.missions(kit)) + 1)]
    for this_job in jobs:
        for name, draw in _draws(edition, kit, this_job).items():
            if this_job.mission and name in shared:
                continue
            drawn = _gathered(draw)
            for error in drawn.errors:
                faults.setdefault(str(error), Fault(error, name, this_job))
            warnings += drawn.warnings
    problems = list(_problems(edition, kit, list(faults.values()), folder))
    return Findings(problems, list(dict.fromkeys(warnings)))


class _Drawn(NamedTuple):
    errors: list[DrawingError]
    warnings: list[str]


def _draws(edition: Edition, kit: Any, job: Job) -> dict[str, Callable[[], _Drawn]]:
    """By the name of each part that `print` makes. A poster shows nothing that its tiles do not."""
    draws = {
        part.name: partial(_draw_part, edition, part, job) for part in all_parts(edition, kit, job) if not part.poster
    }
    return {**draws, GUIDE: partial(_draw_guide, edition, kit, job)}


def _gathered(draw: Callable[[], _Drawn]) -> _Drawn:
    with gathering() as errors:
        try:
            drawn = draw()
        except UnprintableError as error:
            drawn = _Drawn([DrawingError(fault) for fault in error.faults], [])
        except InputError as error:
            drawn = _Drawn([DrawingError(str(error), getattr(error, "subject", ""))], [])
    return drawn._replace(errors=errors + drawn.errors)


def _draw_guide(edition: Edition, kit: Any, job: Job) -> _Drawn:
    render_guide(edition, kit, [], job, pages=1)
    return _Drawn([], [])


def _draw_part(edition: Edition, part: Part, job: Job) -> _Drawn:
    content = part.make()
    if isinstance(content, Booklet):
        render_part(edition, part, job)
        return _Drawn([], [])
    errors = list(piece_faults(content))
    if content and not errors:
        lay_out(edition, part, content, job)
    return _Drawn(errors, picture_warnings(content))


def _problems(edition: Edition, kit: Any, faults: Sequence[Fault], folder: Path) -> Iterator[Problem]:
    """One problem for each cell or setting at fault, though it may spoil several pieces."""
    cells: set[CellPlace] = set()
    subjects: set[str] = set()
    unplaced = []
    # Shortest first, so that a sentence which quotes a faulty name is known for a repeat.
    for fault in sorted(faults, key=lambda fault: len(fault.error.subject)):
        subject = fault.error.subject
        # A number is in many cells, and comes from a setting as often as from any of them.
        cell = None if subject.isdigit() else locate(folder, subject)
        if cell and cell not in cells:
            cells.add(cell)
            yield Problem(cell.file, str(fault.error), cell.row, cell.column)
        elif not cell and not any(earlier in subject for earlier in subjects):
            unplaced.append(fault)
        if subject and not subject.isdigit():
            subjects.add(subject)
    yield from _traced_to_settings(edition, kit, unplaced, folder)


def _traced_to_settings(edition: Edition, kit: Any, faults: list[Fault], folder: Path) -> Iterator[Problem]:
    """A setting is to blame for the faults that go away when it has our value again."""
    # A folder that is not there stands for our files, as they were in this kit's format.
    ours = edition.load_kit(folder.with_name(f".{folder.name}")).rules
    changed = [name for name in ours.__struct_fields__ if getattr(kit.rules, name) != getattr(ours, name)]
    for name in changed:
        with_ours = structs.replace(kit, rules=structs.replace(kit.rules, **{name: getattr(ours, name)}))
        cured = _cured(edition, with_ours, faults)
        if cured:
            text = f"this value cannot be printed. Bring it nearer to ours. {cured[0].error}"
            yield Problem(f"{folder.name}/{RULES}", text, None, name)
            faults = [fault for fault in faults if fault not in cured]
    for fault in faults:
        yield Problem(folder.name, str(fault.error))


def _cured(edition: Edition, kit: Any, faults: Sequence[Fault]) -> list[Fault]:
    remaining: set[str] = set()
    try:
        for name, job in {(fault.part, fault.job) for fault in faults}:
            if draw := _draws(edition, kit, job).get(name):
                remaining.update(map(str, _gathered(draw).errors))
    except FAILURES:
        # Our value does not go with the owner's other ones.
        return []
    # A fault that only moves, or changes its figure, is not cured.
    if len(remaining) >= len(faults):
        return []
    return [fault for fault in faults if str(fault.error) not in remaining]
