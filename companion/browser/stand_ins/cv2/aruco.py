"""Finding square marks."""

from types import SimpleNamespace
from typing import Any, NamedTuple

from .mats import Array, cv, freed, returned, to_array, to_mat


class DetectorParameters(SimpleNamespace):
    """What is not set keeps OpenCV's usual value."""


class Dictionary(NamedTuple):
    codes: Array
    side: int
    most_wrong: int

    @staticmethod
    def getByteListFromBits(bits: Array) -> Array:
        # OpenCV.js wants a dictionary as well, and does not look at it.
        with freed(cv.aruco_Dictionary.new()) as (unused,):
            return returned(cv.aruco_Dictionary.getByteListFromBits, unused, bits)


class ArucoDetector(NamedTuple):
    dictionary: Dictionary
    options: DetectorParameters

    def detectMarkers(self, grey: Array) -> tuple[list[Array], Array | None, None]:
        codes = to_mat(self.dictionary.codes)
        dictionary = cv.aruco_Dictionary.new(codes, self.dictionary.side, self.dictionary.most_wrong)
        options = cv.aruco_DetectorParameters.new()
        for name, value in vars(self.options).items():
            setattr(options, name, value)
        # The constructor asks for these, and finding marks does not use them.
        refining = cv.aruco_RefineParameters.new(10, 3, True)
        detector = cv.aruco_ArucoDetector.new(dictionary, options, refining)
        with (
            freed(codes, dictionary, options, refining, detector),
            freed(to_mat(grey), cv.MatVector.new(), cv.Mat.new()) as (image, corners, numbers),
        ):
            detector.detectMarkers(image, corners, numbers)
            return _arrays(corners), to_array(numbers) if numbers.rows else None, None


def _arrays(vector: Any) -> list[Array]:
    with freed(*(vector.get(place) for place in range(vector.size()))) as mats:
        return [to_array(mat) for mat in mats]
