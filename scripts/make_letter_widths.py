"""Record the width of each letter of each font. Run as `python -m scripts.make_letter_widths` when a font changes."""

import json

from generator.art.type import FONTS, WIDTHS, load_font


def letter_widths(font: str) -> dict[str, float]:
    face = load_font(font).face
    return {chr(code): face.getCharWidth(code) for code in sorted(face.charToGlyph)}


def main() -> None:
    lines = (f'"{font}":{json.dumps(letter_widths(font), separators=(",", ":"))}' for font in FONTS)
    WIDTHS.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="ascii")


if __name__ == "__main__":
    main()
