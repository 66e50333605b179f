"""Finds rules by id or by name."""

from collections.abc import Sequence

from tutor.i18n import shipped_languages, translator
from tutor.tables.rulebook import Rule, rulebook
from tutor.tables.typed_text import fold


def find_rules(query: str, games: Sequence[str], favoured: str | None = None) -> list[Rule]:
    rules = [rule for game in games for rule in rulebook(game).values()]

    def names(rule: Rule) -> set[str]:
        return {rule.id, rule.full_id, *(fold(translator(code)(rule.title)) for code in shipped_languages())}

    return [rule for rule in rules if not query.strip() or fold(query) in names(rule)]
