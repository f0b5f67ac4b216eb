"""Every route of the app, with its blanks filled in."""

from companion.games.registry import GAMES
from components.lessons import read_course


def routes(app, table, game="ashes", **values):
    """As (method, path). Routes that delete come last, so that the others find the table."""
    values = {
        "table_id": table.id,
        "game_id": game,
        "lesson_id": read_course(game).lessons[0].id,
        "seat": 0,
        "number": 1,
        "size": "small",
        "kind": "svg",
        "filename": "icon.svg",
    } | values
    found = [
        (method, rule.build({"name": name} | values, append_unknown=False)[1])
        for rule in app.url_map.iter_rules()
        for method in rule.methods - {"HEAD", "OPTIONS"}
        for name in (GAMES[game].calculators if "/calc/" in rule.rule else ["banner"])
    ]
    return sorted(found, key=lambda route: ("delete" in "".join(route).lower(), route))
