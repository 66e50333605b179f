"""Which game a teacher's lesson is about."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from tutor.files.problems import InvalidFile, Problem
from tutor.files.reading import unknown
from tutor.files.typed_text import fold
from tutor.games import game_ids, load_game, load_teaching
from tutor.i18n import shipped_languages
from tutor.i18n.catalogue import plain_links
from tutor.learning.content.lessons.typed import read_typing
from tutor.wording.glossary import glossary
from tutor.wording.rulebook import rulebook

_LINK = re.compile(r"(?:\]\(|\]: *)(rule|scenario):([^\s()]+)")
_FENCE = re.compile(r"(?:```|~~~) *(example|cards)\b(.*?)(?:```|~~~)", re.S | re.I)


def _spellings() -> dict[str, str]:
    return {game: game for game in game_ids("teaching")} | {
        fold(name): game
        for game in game_ids("teaching")
        for language in shipped_languages()
        for name in glossary(game).game_spellings(language)
    }


def named_game(source: str, path: Path | None = None) -> str | None:
    """The one in its front matter. Raises InvalidFile if there is no such game."""
    setting = read_typing(source).settings.get("game")
    if setting is None or not setting.value:
        return None
    if (name := fold(setting.value)) in game_ids("teaching"):
        return name
    if name not in (spellings := _spellings()):
        raise InvalidFile(str(path or ""), [Problem(unknown(setting.value, spellings), setting.line, ("game",))])
    return spellings[name]


def _signs(markdown: str, scenarios: Mapping[str, str]) -> Iterator[set[str]]:
    """The games that fit each sort of evidence, the surest first."""
    links = _LINK.findall(plain_links(markdown))
    ids = {name for kind, name in links if kind == "rule"}
    ids |= {word for _, fence in _FENCE.findall(markdown) for word in re.findall(r"[\w-]+", fence.lower())}
    known = {
        game: ids & {*rulebook(game), *load_teaching(game).charts, *load_game(game).card_types.values()}
        for game in game_ids("teaching")
    }
    yield {game for game, own in known.items() if own == set().union(*known.values())}
    yield {scenarios[name] for kind, name in links if kind == "scenario" and name in scenarios}
    text = fold(markdown)
    yield {game for name, game in _spellings().items() if name in text}


def evident_game(source: str, scenarios: Mapping[str, str]) -> str | None:
    """The only game with the rules, cards or scenarios that it cites, or the only one that it mentions.

    `scenarios` gives the game of each in its pack, by stem.
    """
    return next((games.pop() for games in _signs(read_typing(source).markdown, scenarios) if len(games) == 1), None)
