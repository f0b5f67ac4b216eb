"""Between NumPy's arrays and the matrices of OpenCV.js, which has a memory of its own and frees nothing unasked."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
import shell
from numpy.typing import NDArray

from companion.browser.packs import fetched

Array = NDArray[Any]
# In the order of OpenCV's depths.
DEPTHS = [np.dtype(name) for name in ("uint8", "int8", "uint16", "int16", "int32", "float32", "float64")]

cv: Any = fetched("OpenCV.js", shell.load_opencv).cv


def to_mat(array: Array) -> Any:
    array = np.ascontiguousarray(np.atleast_3d(array), np.int32 if array.dtype == np.int64 else None)
    rows, columns, channels = array.shape
    mat = cv.Mat.new(rows, columns, DEPTHS.index(array.dtype) + 8 * (channels - 1))
    mat.data.assign(array.reshape(-1).view(np.uint8))
    return mat


def to_array(mat: Any) -> Array:
    channels = mat.channels()
    array = np.empty((mat.rows, mat.cols, channels), DEPTHS[mat.depth()])
    if array.size:
        mat.data.assign_to(array.reshape(-1).view(np.uint8))
    return array.reshape(array.shape[:2]) if channels == 1 else array


@contextmanager
def freed(*owned: Any) -> Iterator[tuple[Any, ...]]:
    try:
        yield owned
    finally:
        for each in owned:
            each.delete()


def call(function: Any, *args: Any) -> Any:
    """With a matrix in the place of each array."""
    mats = {place: to_mat(each) for place, each in enumerate(args) if isinstance(each, np.ndarray)}
    with freed(*mats.values()):
        return function(*(mats.get(place, each) for place, each in enumerate(args)))


def filtered(function: Any, image: Array, *args: Any) -> Array:
    """For the usual function, which writes to its second argument."""
    with freed(cv.Mat.new()) as (result,):
        call(function, image, result, *args)
        return to_array(result)


def returned(function: Any, *args: Any) -> Array:
    with freed(call(function, *args)) as (result,):
        return to_array(result)


def draw(function: Any, image: Array, *args: Any) -> None:
    with freed(to_mat(image)) as (mat,):
        call(function, mat, *args)
        image[...] = to_array(mat)
