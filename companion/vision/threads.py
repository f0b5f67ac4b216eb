"""The other cores belong to the tables. On a busy laptop, threads that wait for each other also take far longer."""

from functools import cache

import cv2
from threadpoolctl import threadpool_limits


@cache
def keep_to_one_thread() -> None:
    """In OpenCV, and in every library for linear algebra that it or NumPy has loaded."""
    cv2.setNumThreads(1)
    threadpool_limits(1)
