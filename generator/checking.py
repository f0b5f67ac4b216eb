"""What a house kit's text and pictures would do on paper, traced back to their cells."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from components.datafiles import locate
from components.errors import InputError
from components.problems import Problem
from generator.art.faults import DrawingError, gathering
from generator.parts import Booklet, Edition, Job
from generator.printed import print_part
from generator.proof import piece_faults


def drawing_problems(edition: Edition, kit: Any, job: Job, folder: Path) -> Iterator[Problem]:
    """One problem for each cell at fault, though its text may be on several pieces."""
    told: set[object] = set()
    for fault in _faults(edition, kit, job):
        cell = locate(folder, fault.subject)
        if (key := cell or fault.subject or str(fault)) not in told:
            told.add(key)
            yield Problem(cell[0], str(fault), *cell[1:]) if cell else Problem(folder.name, str(fault))


def _faults(edition: Edition, kit: Any, job: Job) -> list[DrawingError]:
    with gathering() as faults:
        for part in edition.parts(kit, job):
            try:
                content = part.make()
                if isinstance(content, Booklet):
                    print_part(edition, part, job)
                else:
                    faults += piece_faults(content)
            except InputError as error:
                faults.append(DrawingError(str(error)))
    return faults
