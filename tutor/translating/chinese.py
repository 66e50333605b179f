"""The games are Taiwanese, so a translator is shown the Traditional Chinese and the cards' own names."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from tutor.games import game_ids
from tutor.i18n import SOURCE_LANGUAGE, Message, translator
from tutor.i18n.catalogue import Key, load_catalogue
from tutor.wording.glossary import glossary
from tutor.wording.rulebook import rulebook

SIMPLIFIED, TRADITIONAL = "zh_Hans", "zh_Hant"


class CardName(NamedTuple):
    english: str
    chinese: str
    #: In the translator's language, or "" until the glossary has it.
    own: str


def traditional(domain: str, key: Key) -> str:
    return _translation(TRADITIONAL, domain, key)


def _translation(language: str, domain: str, key: Key) -> str:
    found = load_catalogue(language, domain).get(key)
    return found.forms[0] if found else ""


@cache
def _cards(game: str) -> list[tuple[str, Message]]:
    """The longest name first, since it may hold a shorter one."""
    names = [(rule.id, rule.title) for rule in rulebook(game).values() if rule.card_type]
    return sorted(names, key=lambda each: -len(each[1].source))


def cards_in(domain: str, source: str) -> Iterator[tuple[str, str, Message]]:
    """The game, id and name of each card that a sentence names."""
    for game in (game for game in game_ids() if domain.startswith(game) and domain != glossary(game).domain):
        for card, name in _cards(game):
            if name.source in source:
                source, used = re.subn(rf"\b{re.escape(name.source)}s?\b", "", source)
                if used:
                    yield game, card, name


def card_names(domain: str, source: str, language: str) -> tuple[CardName, ...]:
    return tuple(
        CardName(
            translator(SOURCE_LANGUAGE)(name),
            *(_translation(code, name.domain, (name.context, name.source)) for code in (TRADITIONAL, language)),
        )
        for _, _, name in cards_in(domain, source)
    )


def chinese_notes(domain: str, key: Key, language: str) -> Iterator[str]:
    """Without the translator's own names, which would put every catalogue out of date as they changed."""
    if language in (SIMPLIFIED, TRADITIONAL):
        return
    if text := traditional(domain, key):
        yield f"中文: {text}"
    if names := card_names(domain, key[1], TRADITIONAL):
        yield "Cards: " + ", ".join(f"{name.english} = {name.chinese}" for name in names)
