"""Which parts a job prints: the game's own, its boxes and envelopes, or a few lost pieces."""

from collections.abc import Sequence
from functools import cache, partial
from typing import Any

from components.errors import InputError
from components.housekit.problems import quoted
from components.language import Message, tr
from generator.build.lost_pieces import Listed, find, name_of
from generator.documents import box_labels, envelopes, sign
from generator.model import CARD_STOCK, PLAIN_PAPER, Booklet, Edition, Envelope, Job, Part, Piece

GUIDE, BOXES, LABELS, ENVELOPES, REPRINT = "guide", "boxes", "labels", "envelopes", "reprint"


def pieces_of(part: Part) -> Sequence[Piece]:
    content = part.make()
    return [] if isinstance(content, Booklet) else content


def all_parts(edition: Edition, kit: Any, job: Job) -> list[Part]:
    """Each is drawn at most once, though boxes and reprints look at the decks too."""
    _check_mission(edition, kit, job)
    parts = [part._replace(make=cache(part.make)) for part in edition.parts(kit, job)]
    if not job.companion_url:
        parts = [part for part in parts if part.name != sign.PART]
    if job.build == "full" and not job.mission:
        parts += _containers(edition, kit, job, [part for part in parts if part.deck])
    if not job.backs:
        # Only a deck's: the back of a board or an aid is part of the game.
        parts = [part._replace(make=cache(partial(_fronts, part))) if part.deck else part for part in parts]
    return parts


def _check_mission(edition: Edition, kit: Any, job: Job) -> None:
    count = len(edition.missions(kit))
    if job.mission is not None and not 1 <= job.mission <= count:
        raise InputError(
            Message(
                "{game} has {count, plural, =0 {no missions} one {only mission 1} other {missions 1 to #}}.",
                game=edition.title,
                count=count,
            )
        )


def _containers(edition: Edition, kit: Any, job: Job, decks: Sequence[Part]) -> list[Part]:
    parts = []
    if decks:
        parts.append(
            Part(BOXES, tr("Tuck boxes"), CARD_STOCK, cache(partial(_boxes, edition, decks, job)), optional=True)
        )
    labels = cache(partial(box_labels.box_labels, edition, kit))
    parts.append(
        Part(LABELS, tr("Labels for a box"), PLAIN_PAPER, labels, optional=True, mixed=True, how=str(box_labels.HOW))
    )
    if wanted := edition.envelopes(kit, job):
        make = cache(partial(_envelopes, edition, wanted))
        parts.append(
            Part(ENVELOPES, tr("Envelopes for the tokens"), PLAIN_PAPER, make, optional=True, how=str(envelopes.HOW))
        )
    return parts


def _envelopes(edition: Edition, wanted: Sequence[Envelope]) -> list[Piece]:
    return [envelopes.envelope_piece(edition, envelope, number) for number, envelope in enumerate(wanted, 1)]


def _fronts(part: Part) -> list[Piece]:
    return [piece._replace(back=None) for piece in pieces_of(part)]


def _boxes(edition: Edition, decks: Sequence[Part], job: Job) -> list[Piece]:
    from generator.documents.tuck_box import SMALLEST_DECK, tuck_box

    return [tuck_box(edition, deck, pieces_of(deck), job) for deck in decks if len(pieces_of(deck)) >= SMALLEST_DECK]


def named(edition: Edition, parts: Sequence[Part], only: Sequence[str]) -> list[Part]:
    names = [GUIDE, *(part.name for part in parts)]
    if unknown := [name for name in only if name not in names]:
        raise InputError(
            Message(
                "{game} has no part {name} in this build, for these players. Its parts are: {names}. "
                "For a single piece, give its id to {option}.",
                game=edition.title,
                name=quoted(unknown[0]),
                names=", ".join(names),
                option="--piece",
            )
        )
    return [part for part in parts if part.name in only or not (only or part.on_request)]


def listed_pieces(parts: Sequence[Part]) -> list[Listed]:
    return [Listed(part, piece, name_of(piece)) for part in parts for piece in pieces_of(part)]


def reprint(edition: Edition, parts: Sequence[Part], wanted: Sequence[str]) -> Part:
    """The pieces with these ids or names, as a part of their own."""
    listed: list[Listed] = []
    ids = {name.upper() for name in wanted}
    for part in parts:
        listed += listed_pieces([part])
        # The later parts need not be drawn.
        if ids <= {each.piece.id.upper() for each in listed}:
            break
    if not listed:
        raise InputError(Message("{game} has no pieces in the parts that were named.", game=edition.title))
    found = {each.piece.id: each for name in wanted for each in find(edition.title, listed, name)}
    pieces = sorted((each.piece for each in found.values()), key=lambda piece: piece.size)
    paper = next(iter(found.values())).part.paper
    return Part(REPRINT, tr("Replacement pieces"), paper, lambda: pieces, mixed=True)
