"""Pillow, as far as PDFium's pictures, the exports and a photo need it."""

# pypdf asks for it.
__version__ = "0"
