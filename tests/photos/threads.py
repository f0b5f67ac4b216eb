"""A job for a worker, which has to be in a module that the worker can import."""

import cv2
from threadpoolctl import threadpool_info


def threads_after(task, photo):
    """How many each library would use."""
    task(photo)
    return [cv2.getNumThreads(), *(library["num_threads"] for library in threadpool_info())]
