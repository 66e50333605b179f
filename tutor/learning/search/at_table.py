"""Tells a question about the asker's own table, such as "what do I do now?", from one about the rules.

Every word must be a listed one, so "what do I do if the deck runs out?" is left to the rules.
"""

from collections.abc import Mapping
from typing import Literal, NamedTuple, TypeAlias

from tutor.files.typed_text import split_list
from tutor.games import load_game
from tutor.i18n import msg_in, shipped_languages, translator
from tutor.i18n.catalogue import cache_until_retranslated
from tutor.learning.search.asking import names_by_term
from tutor.learning.search.mending import in_full
from tutor.learning.search.terms import Key, key_of

Topic: TypeAlias = Literal["skill", "now", "refusal", "winning"]

_WORDS = {
    "": msg_in(
        "words that the lookup ignores",
        "a, an, the, is, are, am, s, m, re, to, of, for, in, on, at, as, it is, so, ok, okay, um, hey, please, again, "
        "even, just, exactly, actually, really, and, then, there, tell me, remind me, this game, the game, this round, "
        "this time, have, has, got, does, will, be, should, supposed, meant, must, any, with, from, up",
    ),
    "me": msg_in("synonyms", "i, me, my, mine, im, we, us, our, myself"),
    "what": msg_in("synonyms", "what, whats, which, forgot, forget"),
    "who": msg_in("synonyms", "who, whos, whose"),
    "how": msg_in("synonyms", "how"),
    "why": msg_in("synonyms", "why, how come, what is wrong, what's wrong, whats wrong"),
    "can": msg_in("synonyms", "can, could, may, able, allowed, options, choices"),
    "cannot": msg_in(
        "synonyms",
        "can't, cant, cannot, won't, wont, won't it let, wont it let, won't let, wont let, doesn't it let, "
        "doesn't let, not letting, unable, greyed out, grayed out, grey, gray, dimmed, locked, blocked, "
        "doesn't work, doesnt work, not working",
    ),
    "not": msg_in("synonyms", "not, isn't, isnt, aren't, doesn't, doesnt, don't, dont"),
    "skill": msg_in("synonyms", "skill, power, ability, special, superpower, character, role, animal, good at"),
    "do": msg_in("synonyms", "do, doing, work"),
    "now": msg_in("synonyms", "now, right now, next, here, yet, going on, happening, happens now, happens next"),
    "turn": msg_in("synonyms", "turn, go, phase, step"),
    "lost": msg_in("synonyms", "stuck, lost, confused, help, don't know, dont know, do not know, idk, no idea"),
    "play": msg_in("synonyms", "play, use, pick, choose, tap, click, press, select, put down, place"),
    "this": msg_in("synonyms", "this, that, it, these, them, this one, that one"),
    "card": msg_in("synonyms", "card, weapon, anything"),
    "many": msg_in("synonyms", "how many, how much, how far, how close"),
    "points": msg_in("synonyms", "points, score, total"),
    "need": msg_in("synonyms", "need, more, left, still, until, till, before, take, short, away, reach"),
    "win": msg_in("synonyms", "win, victory, target, goal, play to, play up to, ahead, in the lead, leading"),
}
#: For each topic: the sets of words that ask for it, and the others that may stand with them.
_SHAPES: Mapping[Topic, tuple[str, str]] = {
    "refusal": (
        "why cannot, why not play, why not can, cannot play, cannot this, how cannot, why not this do",
        "why how not cannot can me do now play this card named",
    ),
    "winning": (
        "many win, points win, what win, how win, who win, me win, points me, many points need, many me need",
        "many points win need what who how me do can now",
    ),
    "skill": ("me skill, who me", "me skill what who how can do now play card lost"),
    "now": (
        "what do, what now, how now, what can play, what me play, what me can, me turn, who turn, what turn now, "
        "what turn this, lost",
        "what who how me do now can play card turn lost need",
    ),
}
#: These ask for a topic only with nothing beside them.
_ALONE: Mapping[Topic, str] = {
    "skill": "what me, what me now, what me card, what me card do, what me card do can",
    "now": "now, who turn this, me turn this, what turn this",
}


class TableQuestion(NamedTuple):
    topic: Topic
    #: The card that it names, if any.
    card: str = ""


@cache_until_retranslated
def _vocabulary(game_id: str, language: str) -> dict[Key, str]:
    """A word's sort, or a card's id after an @."""
    say, called = translator(language), names_by_term(game_id, load_game(game_id).card_types, language)
    cards = {key_of(name): f"@{card}" for card in called for name in called[card]}
    return cards | {key_of(word): sort for sort, listed in _WORDS.items() for word in split_list(say(listed))}


def _sorts(key: Key, known: Mapping[Key, str]) -> set[str]:
    """Of the longest listed word at each place. There are none if a place has no such word."""
    found = set()
    while key:
        if not (size := next((size for size in range(len(key), 0, -1) if key[:size] in known), 0)):
            return set()
        found.add(known[key[:size]])
        key = key[size:]
    return found - {""}


def table_question(query: str, game_id: str) -> TableQuestion | None:
    key = key_of(in_full(query))
    languages = [each for each in shipped_languages() if each != "zh_Hans" and (each == "en" or not query.isascii())]
    found = _sorts(key, {word: sort for each in languages for word, sort in _vocabulary(game_id, each).items()})
    cards = [sort[1:] for sort in found if sort.startswith("@")]
    sorts = frozenset("named" if sort.startswith("@") else sort for sort in found)
    if sorts >= {"not", "cannot"}:
        return None
    for topic, asking in _ALONE.items():
        if any(sorts == set(words.split()) for words in asking.split(",")):
            return TableQuestion(topic)
    for topic, (asking, beside) in _SHAPES.items():
        fits = len(cards) < 2 and sorts <= set(beside.split())
        if fits and any(sorts >= set(words.split()) for words in asking.split(",")):
            return TableQuestion(topic, *cards)
    return None
