"""All that it takes to play, short enough for one sheet."""

from collections.abc import Iterator, Mapping
from typing import TypeAlias

from tutor.engine.game import AnyGame
from tutor.i18n import Sentences, Words, msg
from tutor.learning.content.course import course
from tutor.wording.glossary import glossary
from tutor.wording.rulebook import Rule, rulebook

#: A heading, and the title and text of each entry under it.
Group: TypeAlias = tuple[Words, list[tuple[Words, Words]]]


def player_aid(game: AnyGame, house: Mapping[str, str]) -> Iterator[Group]:
    rules, lessons = rulebook(game.id), course(game.id)
    wanted = {"winning", "setup", *(f"{phase}-phase" for phase in game.phases), *lessons.aid}

    def entry(rule: Rule) -> tuple[Words, Words]:
        rulings = [ruling.text for ruling in rule.rulings[:1] if rule.id in lessons.aid_rulings]
        return rule.title, Sentences([rule.text, *rulings])

    def reading(switch: str, usual: str) -> Words:
        """A switch's own text says more, but only of the usual reading."""
        value = house.get(switch, usual)
        return rules[switch].text if value == usual and switch in wanted else rules[switch].readings[value]

    yield "", [entry(rule) for rule in rules.values() if rule.id in wanted and not rule.card_type and not rule.readings]
    yield (
        msg("Where the rules are unclear, we play"),
        [(rules[switch].title, reading(switch, values[0])) for switch, values in game.switches.items()],
    )
    for kind in dict.fromkeys(game.card_types.values()):
        if cards := [rule for rule in rules.values() if rule.card_type == kind and wanted & {kind, rule.id}]:
            yield glossary(game.id).heading(kind), [*map(entry, cards)]
