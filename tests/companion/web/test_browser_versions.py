"""The pages use nothing that the browsers which docs/companion.md promises lack."""

import re
from pathlib import Path

PROMISED = "Safari 16.2 (iOS 16.2), Chrome 111 or Firefox 121"
# Some well-known features that came to at least one of them later.
TOO_NEW = {
    "*.css": r"light-dark\(|@scope|subgrid|text-wrap:|^\s*&|@media[^{]*[<>]",
    "*.js": r"\.(toSorted|toReversed|toSpliced|groupBy|withResolvers|canParse|checkVisibility|showPopover)\(|\(\?<[=!]",
}


def test_no_style_or_script_needs_a_later_browser():
    assert PROMISED in " ".join(Path("docs/companion.md").read_text("utf-8").split())
    found = [
        (file.name, match[0])
        for kind, pattern in TOO_NEW.items()
        for file in Path("companion/web").rglob(kind)
        for match in re.finditer(pattern, file.read_text("utf-8"), re.MULTILINE)
    ]
    assert found == []


def test_no_page_style_or_script_names_an_address_from_the_root():
    """The site serves the app under any path."""
    from_the_root = re.compile(
        r"""(?:["'`]|url\()/(?:api|static|tables|art|print|learn|rules)\b|(?:href|action|src)="/"""
    )
    files = [file for kind in ("*.css", "*.js", "*.html") for file in Path("companion/web").rglob(kind)]
    found = [file.name for file in files if from_the_root.search(file.read_text("utf-8").replace('~ "/', ""))]
    assert found == []
