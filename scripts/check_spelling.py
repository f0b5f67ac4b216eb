"""List the words of a translation that Hunspell does not know. Run as `python -m scripts.check_spelling LANGUAGE`.

It needs Debian's hunspell and the language's dictionary. Right words that it lacks go in the language's words.txt.
"""

import re
import subprocess
import sys
from collections.abc import Iterator

import click
from babel.core import get_global
from pyicumessageformat import Parser

from components.language.catalogue import LOCALES, read_catalogue

MARKUP = re.compile(r"<[^>]*>|\]\([^)]*\)|`[^`]*`|\S*\d\S*|\S+\.(?:pdf|txt|csv|json)")
# A placeholder's own syntax may cut a word in two, as in "Schiff{n, plural, one {} other {e}}". Translators avoid that.
SYNTAX = " "


def texts(language: str) -> Iterator[str]:
    for entry in read_catalogue(LOCALES / language / "messages.po"):
        if entry.id:
            tokens: list[dict[str, str]] = []
            Parser().parse(entry.string, tokens)
            yield "".join(token["text"] if token["type"] == "text" else SYNTAX for token in tokens)


@click.command(help=__doc__)
@click.argument("language")
def main(language: str) -> None:
    territory = get_global("likely_subtags")[language].rpartition("_")[2]
    text = MARKUP.sub(" ", "\n".join(texts(language))).replace("\xad", "")
    command = ["hunspell", "-l", "-i", "utf-8", "-d", f"{language}_{territory}"]
    unknown = subprocess.run(command, input=text, capture_output=True, encoding="utf-8", check=True).stdout.split()
    known = (LOCALES / language / "words.txt").read_text("utf-8").lower().split()
    wrong = sorted({word for word in unknown if word.lower().strip(".-") not in known})
    click.echo(" ".join(wrong) or "Every word is known.")
    sys.exit(bool(wrong))


if __name__ == "__main__":
    main()
