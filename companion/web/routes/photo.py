"""Reading a table's board from a photo. It changes nothing, and the photo is not kept."""

from flask import Blueprint, Response, current_app, request

from companion.tables.errors import TooLargeError
from companion.vision.limits import MOST_BYTES, open_photo
from companion.web import access
from companion.web.games.photo_readers import PHOTO_READERS
from companion.web.routes.api import PREFIX, reply
from companion.web.worker_queue import WorkerQueue
from components.errors import InputError

photo = Blueprint("photo", __name__, url_prefix=PREFIX)


def photo_queue() -> WorkerQueue:
    # The first photo takes some seconds on a slow laptop, since the worker has to start and draw the board.
    return WorkerQueue(most_waiting=3, seconds=30)


@photo.post("/tables/<table_id>/photo")
def read(table_id: str) -> Response:
    live, seat = access.sit(table_id)
    now = live.now
    if now.table.game not in PHOTO_READERS or now.table.mode != "tracked":
        raise InputError("This table keeps no board that a photo could show.")
    if (request.content_length or 0) > MOST_BYTES:
        raise TooLargeError(f"A photo may have at most {MOST_BYTES // 10**6} MB. Set the camera to a smaller size.")
    request.max_content_length = MOST_BYTES
    queue: WorkerQueue = current_app.extensions["photo_queue"]
    # The place comes first, or every upload would be in memory before most were refused.
    with queue.places.taken():
        picture = request.get_data()
        # Refuses what is no picture, or too large a one, without a wait for the worker.
        open_photo(picture)
        task = PHOTO_READERS[now.table.game](live.kit, now.referee.view(now.state, seat))
        return reply(queue.run_in_place(task, picture))
