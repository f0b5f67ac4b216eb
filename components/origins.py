"""The closing page of a rulebook, which says from the register what is original and what is ours."""

from collections.abc import Sequence

from components.language import Message, kit_text, tr
from components.register import Rule, Standing, read_register
from components.rulebook import PAGE_BREAK, Markdown, literal, marked_up

LISTS: dict[Standing, tuple[Message, Message]] = {
    "departs": (
        Message("Where we depart from it"),
        Message("The description says otherwise, and we changed these on purpose."),
    ),
    "reading": (
        Message("Our readings"),
        Message("The description can be taken in several ways, and this is how we take it."),
    ),
    "house": (Message("Our house rules"), Message("These are not in the description that we worked from.")),
}


def closing_page(game_id: str) -> Markdown:
    """To end a rulebook with."""
    return page_from(read_register(game_id))


def page_from(rules: Sequence[Rule]) -> Markdown:
    title = tr("Where the rules come from")
    opening = tr(
        "We worked from a public description of the original game. **Every rule that is not listed on this page is "
        "original**: {original} of the {total} in this edition. The wording and the pictures are all ours.",
        original=sum(rule.standing == "original" for rule in rules),
        total=len(rules),
    )
    blocks = [PAGE_BREAK, f"## {title}", opening]
    for standing, (heading, meaning) in LISTS.items():
        lines = [f"- {_entry(rule)}" for rule in rules if rule.standing == standing]
        if lines:
            blocks += [f"#### {heading}", str(meaning), "\n".join(lines)]
    return Markdown("\n\n".join(blocks) + "\n")


def printed_texts(rule: Rule) -> list[str]:
    """What the page says of a rule, and so what the catalogue needs of it."""
    if rule.standing == "original":
        return []
    texts = [rule.text, rule.reason] if rule.standing == "departs" else [rule.short or rule.text]
    return [" ".join(text.split()) for text in texts]


def _entry(rule: Rule) -> str:
    text, *reason = map(kit_text, printed_texts(rule))
    if reason:
        return marked_up(Message("{rule} *Why: {reason}*", rule=text, reason=reason[0]))
    return literal(text)
