"""Pictures as plain bytes, a row after a row. The browser decodes files."""

import struct
import zlib
from dataclasses import dataclass
from typing import IO, Any, Self

from companion.browser.waiting import awaited

Size = tuple[int, int]
PNG_COLOUR_TYPES = {"L": 0, "RGB": 2, "RGBA": 6}
INCHES_PER_METRE = 1000 / 25.4


class DecompressionBombError(Exception):
    """Never raised: the browser has limits of its own."""


def _in_order(pixels: bytes | bytearray, channels: str, wanted: str) -> bytearray:
    """From channels such as "BGRX" to others such as "RGB". One that is new is opaque."""
    result = bytearray(b"\xff") * (len(pixels) // len(channels) * len(wanted))
    for place, channel in enumerate(wanted):
        if channel in channels:
            result[place :: len(wanted)] = pixels[channels.index(channel) :: len(channels)]
    return result


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


@dataclass
class _Sized:
    mode: str
    size: Size

    @property
    def width(self) -> int:
        return self.size[0]

    @property
    def height(self) -> int:
        return self.size[1]


@dataclass
class Image(_Sized):
    pixels: bytearray

    @property
    def __array_interface__(self) -> dict[str, Any]:
        shape = (self.height, self.width, len(self.mode))
        return {"version": 3, "shape": shape, "typestr": "|u1", "data": self.pixels}

    def convert(self, mode: str) -> "Self | Image":
        return self if mode == self.mode else Image(mode, self.size, _in_order(self.pixels, self.mode, mode))

    def putalpha(self, alpha: "Image") -> None:
        self.mode, self.pixels = "RGBA", _in_order(self.pixels, self.mode, "RGBA")
        self.pixels[3::4] = alpha.pixels

    def save(self, file: IO[bytes], kind: str, dpi: tuple[float, float] = (72, 72), **_: object) -> None:
        """Always as PNG. The JPEGs that are asked for are previews, and a browser knows a picture by its content."""
        length = self.width * len(self.mode)
        rows = b"".join(b"\0" + self.pixels[start : start + length] for start in range(0, len(self.pixels), length))
        file.write(b"\x89PNG\r\n\x1a\n")
        file.write(_chunk(b"IHDR", struct.pack(">IIBB3x", *self.size, 8, PNG_COLOUR_TYPES[self.mode])))
        file.write(_chunk(b"pHYs", struct.pack(">IIB", *(round(each * INCHES_PER_METRE) for each in dpi), 1)))
        file.write(_chunk(b"IDAT", zlib.compress(rows, 3)))
        file.write(_chunk(b"IEND", b""))


@dataclass
class _Opened(_Sized):
    """Its pixels stay with the browser until they are wanted."""

    decoded: Any

    def draft(self, mode: str, size: Size) -> None:
        """The page has shrunk the photo already."""

    def convert(self, mode: str) -> Image:
        return Image(mode, self.size, _in_order(self.decoded.pixels().to_bytes(), self.mode, mode))


def new(mode: str, size: Size) -> Image:
    return Image(mode, size, bytearray(size[0] * size[1] * len(mode)))


def frombuffer(mode: str, size: Size, buffer: Any, decoder: str, channels: str, stride: int, direction: int) -> Image:
    data = memoryview(buffer).cast("B")
    length = size[0] * len(channels)
    rows = b"".join(data[row * stride : row * stride + length] for row in range(size[1]))
    return Image(mode, size, _in_order(rows, channels, mode))


def open(file: IO[bytes], formats: object = None) -> _Opened:
    from pyodide.ffi import JsException, to_js
    from shell import decode_picture

    data = file.read()
    try:
        decoded = awaited(data, lambda: decode_picture(to_js(data)))
    except JsException as error:
        raise OSError("The browser cannot decode this picture.") from error
    return _Opened("RGBA", (decoded.width, decoded.height), decoded)
