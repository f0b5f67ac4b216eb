"""Answers as gzip, the one compression that browsers ask for over plain http."""

import gzip
from functools import lru_cache

from flask import Response, request

KINDS = ("text/html", "text/css", "text/javascript", "image/svg+xml", "application/json")
# Less fits in one packet anyway.
SMALLEST = 1400


@lru_cache(maxsize=256)
def _lasting(data: bytes) -> bytes:
    return gzip.compress(data, 9, mtime=0)


def compress(response: Response) -> Response:
    """Pictures and static files, which have an ETag, are packed hard and once. Pages are packed quickly."""
    if response.status_code != 200 or response.mimetype not in KINDS:
        return response
    response.vary.add("Accept-Encoding")
    if request.accept_encodings["gzip"] and (response.content_length or 0) >= SMALLEST:
        response.direct_passthrough = False
        data, (tag, _) = response.get_data(), response.get_etag()
        response.set_data(_lasting(data) if tag else gzip.compress(data, 1, mtime=0))
        response.content_encoding = "gzip"
        if tag:
            response.set_etag(tag, weak=True)
    return response
