"""Reading a table's board from a photo. It changes nothing, and the photo is not kept."""

from flask import Blueprint, Response, current_app, request

from companion.tables.errors import TooLargeError
from companion.vision.limits import MOST_BYTES, open_photo
from companion.vision.model import Reason, UnreadableError
from companion.web import access
from companion.web.games.photo_readers import PHOTO_READERS
from companion.web.routes.api import PREFIX, reply
from companion.web.worker_queue import WorkerQueue
from components.errors import InputError
from components.language import Message

photo = Blueprint("photo", __name__, url_prefix=PREFIX)

REFUSALS: dict[Reason, Message] = {
    "not-a-picture": Message("This is not a JPEG or PNG picture, or it is damaged. Take the photo again."),
    "no-board": Message(
        "There is no board to be found in this picture. Take it again from above, with the whole board in it."
    ),
    "part-missing": Message(
        "Part of the board is missing from the picture. Step back until the square marks on both long sides are in it."
    ),
    "marks-hidden": Message(
        "The square marks along the board's edges cannot be made out. Uncover them, avoid glare, and take it again."
    ),
    "blurred": Message("The picture is too blurred. Put on more light, hold the phone still, and take it again."),
    "other-map": Message(
        "This is not the map that the table plays on. Check the map's name, which is printed at its foot."
    ),
    "hidden": Message(
        "Too much of the board cannot be made out. Clear it of hands and dice, avoid glare, and take it again."
    ),
}
TOO_MANY_BYTES = Message(
    "A photo may have at most {most} MB. Set the camera to a smaller size.", most=MOST_BYTES // 10**6
)


def photo_queue() -> WorkerQueue:
    # The first photo takes some seconds on a slow laptop, since the worker has to start and draw the board.
    return WorkerQueue(most_waiting=3, seconds=30)


@photo.post("/tables/<table_id>/photo")
def read(table_id: str) -> Response:
    live, seat = access.sit(table_id)
    now = live.now
    if now.table.game not in PHOTO_READERS or now.table.mode != "tracked":
        raise InputError(Message("This table keeps no board that a photo could show."))
    if (request.content_length or 0) > MOST_BYTES:
        raise TooLargeError(TOO_MANY_BYTES)
    request.max_content_length = MOST_BYTES
    queue: WorkerQueue = current_app.extensions["photo_queue"]
    # The place comes first, or every upload would be in memory before most were refused.
    with queue.places.taken():
        picture = request.get_data()
        task = PHOTO_READERS[now.table.game](live.kit, now.referee.view(now.state, seat))
        try:
            # Refuses what is no picture, or too large a one, without a wait for the worker.
            open_photo(picture)
            return reply(queue.run_in_place(task, picture))
        except UnreadableError as error:
            raise InputError(REFUSALS[error.reason]) from error
