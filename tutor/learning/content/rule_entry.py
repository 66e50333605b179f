"""A rule's entry, section by section, for any screen or page that shows one."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from tutor.games import load_game
from tutor.i18n import Sentences, Words, msg, plural
from tutor.wording.rulebook import Rule, rulebook


class Section(NamedTuple):
    heading: Words
    paragraphs: list[Words]


def house_sections(rule: Rule, rulings: Mapping[str, str]) -> Iterator[Section]:
    """Where this table plays the rule otherwise than its entry says."""
    readings: list[Words] = [
        switch.readings[value]
        for name, value in rulings.items()
        if (switch := rulebook(rule.game).get(name)) and value in list(switch.readings)[1:]
        if rule.id in (name, *switch.related) or name in rule.related
    ]
    if readings:
        yield Section(msg("This table's house rule"), readings)


def entry_sections(rule: Rule, example: Words = "") -> Iterator[Section]:
    ours = msg("Our ruling")
    other_readings = list(rule.readings.values())[1:]
    if rule.status == "printed":
        yield Section(msg("From a blogger's write-up"), [rule.text])
        if rule.reason:
            yield Section(msg("Other readings"), [*other_readings, rule.reason])
    else:
        yield Section(ours, [rule.text, msg("Why it is open: {reason}", reason=rule.reason or "")])
        yield Section(msg("Other readings"), [*other_readings])
    if example:
        yield Section(msg("Example"), [example])
    if rule.rulings:
        yield Section(ours, [Sentences([text, msg("Why: {reason}", reason=reason)]) for text, reason in rule.rulings])
    copies = load_game(rule.game).rule_facts(rule.id).get("copies")
    in_box = (
        plural("The box holds {count} of these.", "The box holds {count} of these.", copies)
        if isinstance(copies, int)
        else None
    )
    if notes := list[Words](filter(None, [rule.note, in_box])):
        yield Section(msg("Worth knowing"), notes)
