"""The print services and cutting machines that an export can be made for."""

from pathlib import PurePath
from typing import Literal, NamedTuple, get_args

Service = Literal["any", "makeplayingcards", "thegamecrafter"]
Cutter = Literal["any", "silhouette", "cricut"]
SERVICES: tuple[Service, ...] = get_args(Service)
CUTTERS: tuple[Cutter, ...] = get_args(Cutter)


class Target(NamedTuple):
    """Each field is for one format, and the others ignore it."""

    service: Service = "any"
    cutter: Cutter = "any"
    # For Tabletop Simulator: the URL that the export's folder will have, and what follows a folder's name in it.
    address: str = ""
    separator: str = "/"


def on_disk(folder: PurePath) -> Target:
    """Tabletop Simulator's own saves have "file:///" and then the path as the system writes it, with no escapes."""
    separator = str(folder / "x")[-2]
    return Target(address=f"file:///{folder}{separator}", separator=separator)
