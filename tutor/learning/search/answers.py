"""Reads a question word by word and has the engine answer it.

Every word must be a listed one. That is what keeps a verdict from a question with a "not", an "only" or a "twice".
A word is dropped only if it cannot turn the meaning: "must", "should" and "still" are sorts, which a game has to place.
"""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from tutor.engine.questions import Query
from tutor.engine.records import Record
from tutor.files.typed_text import split_list
from tutor.games import load_game
from tutor.i18n import SOURCE_LANGUAGE, Sentences, Words, msg, msg_in, translator
from tutor.i18n.catalogue import cache_until_retranslated
from tutor.learning.search.asking import answer_sentences, names_by_term, question_sentences, question_words, sorts
from tutor.learning.search.terms import Key, key_of, pieces_of, stem
from tutor.wording.glossary import glossary
from tutor.wording.narrator import Narrator
from tutor.wording.rulebook import Rule

NUMBERS = msg_in("synonyms", "one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve")
#: Signs that change a question's meaning, but are dropped when it is cut into words.
_SIGNS = re.compile(r"[-−–]\s*\d+(?!\d*-)|[+<>=≠¬~%/×❌🚫]")
_IGNORED, _UNCLEAR = ("ignored", ""), ("unclear", "")


@dataclass(frozen=True)
class TableContext:
    """What is known of the asker's own table. Its players are those of the game that the lookup was opened in."""

    rulings: Mapping[str, str] = field(default_factory=dict)
    players: int | None = None
    #: Each player's name, and the id of their character, or "" where that is unknown or secret.
    roles: Mapping[str, str] = field(default_factory=dict)
    #: The life that each of those characters has now.
    lives: Mapping[str, int] = field(default_factory=dict)
    #: The asker's own character, if they have a seat.
    asker: str = ""


class Slot(NamedTuple):
    """A name in a question that can be changed."""

    name: str
    value: str
    choices: Sequence[str]


class Verdict(NamedTuple):
    game: str
    rule: str
    #: What was understood, which is shown with the answer.
    question: Words
    text: Words
    #: The answer to the words that were typed, if they ask for a yes or a no and the engine is sure of it.
    yes: bool | None
    #: Whether the question named a card, so that it cannot have been about another game.
    is_specific: bool
    #: "rules", "ruling", "advice", "unsaid" or "absent". The text says so too.
    basis: str = "rules"
    #: The id of the written answer, if it is one.
    entry: str = ""
    slots: Sequence[Slot] = ()
    has_position: bool = False
    #: The cards and roles that an answer read word by word is about.
    named: frozenset[str] = frozenset()

    @property
    def names(self) -> dict[str, str]:
        return {slot.name: slot.value for slot in self.slots}


@cache_until_retranslated
def vocabulary(game_id: str, language: str) -> dict[Key, tuple[str, str]]:
    say, names = translator(language), glossary(game_id)
    words = {
        key_of(word): (sort, "") for sort, listed in question_words(game_id).items() for word in split_list(say(listed))
    }
    words[key_of(say(names.game()))] = _IGNORED
    for number, spellings in enumerate(split_list(say(NUMBERS)), 1):
        words |= {key_of(spelling): ("number", str(number)) for spelling in spellings.split("/")}
    named = sorts(game_id)
    for term, called in names_by_term(game_id, named, language).items():
        words |= {key_of(name): (named[term], term) for name in (term, *called)}
    return words


def _read(query: str, known: Mapping[Key, tuple[str, str]]) -> list[tuple[str, str]] | None:
    """The longest listed word at each place, or None if there is a place with none."""
    key, typed = key_of(query), [piece for piece in pieces_of(query) if piece.isalnum()]
    words: list[tuple[str, str]] = []
    at, longest = 0, max(map(len, known))
    while at < len(key):
        size = next((size for size in range(min(longest, len(key) - at), 0, -1) if key[at : at + size] in known), 0)
        if not size and not key[at].isdecimal():
            return None
        word = known[key[at : at + size]] if size else ("number", key[at])
        at += size or 1
        # "The Cops" and "my Cops" are more than one, though their stem does not show it.
        is_plural = typed[at - 1].endswith("s") and stem(typed[at - 1][:-1]) == key[at - 1]
        if word[1] and is_plural and words and words[-1][0] in ("ignored", "my"):
            words.append(("several", ""))
        words.append(word)
    return [word for word in words if word[0] != _IGNORED[0]]


def verdict(query: str, game_id: str, languages: Sequence[str], table: TableContext) -> Verdict | None:
    if _SIGNS.search(unicodedata.normalize("NFKC", query)):
        return None
    game, named = load_game(game_id), sorts(game_id)
    spoken = languages or [SOURCE_LANGUAGE]
    known = {key: word for language in spoken for key, word in vocabulary(game_id, language).items()}
    for name, role in table.roles.items():
        # A name that is also a word, or two players' name, could be either.
        word = (named[role], role) if role in game.roles else _UNCLEAR
        if known.setdefault(key_of(name), word) != word:
            known[key_of(name)] = _UNCLEAR
    if not (words := _read(query, known)):
        return None
    rulings = game.with_defaults(table.rulings)
    answer = game.answer(Query(words, rulings, table.players or len(table.roles) or None, table.lives, table.asker))
    if answer is None:
        return None
    narrator, sentences = Narrator(game_id), answer_sentences(game_id)
    asked, facts = question_sentences(game_id, answer.question.key), answer.question.facts
    wording = asked.get("asks-for", asked["asks"]) if "role" in facts else asked["asks"]
    parts: list[Words] = [asked[answer.reply]] if answer.reply else []
    parts += [
        Narrator(game_id, [narrator.fact(part.facts["role"])]).because(part)
        if isinstance(part, Record)
        else narrator.fill(sentences[part.key], part.facts)
        for part in answer.parts
    ]
    parts += [
        msg("At this table, {name} is the {role}.", name=name, role=narrator.fact(role))
        for name, role in table.roles.items()
        if role and _read(query, known | {key_of(name): _UNCLEAR}) != words
    ]
    if facts.get("role") == table.asker and all(value != table.asker for _, value in words):
        parts.append(msg("You are the {role}.", role=narrator.fact(table.asker)))
    yes, is_specific = answer.reply != "no" if answer.reply else None, any(value in named for _, value in words)
    about = frozenset(value for _, value in words if value in named) | {str(facts.get("role", ""))} - {""}
    return Verdict(game_id, answer.rule, narrator.fill(wording, facts), Sentences(parts), yes, is_specific, named=about)


def house_rules(found: Sequence[Rule], table: TableContext) -> Verdict | None:
    """Where this table plays the best rule, or one found close to it, otherwise than its entry says."""
    best = found[0]
    readings = [
        rule.readings[value]
        for rule in found
        if rule.game == best.game and (rule is best or rule.id in best.related or best.id in rule.related)
        if (value := table.rulings.get(rule.id, "")) in list(rule.readings)[1:]
    ]
    if not readings:
        return None
    question = msg("How does this table play “{rule}”?", rule=best.title)
    text = Sentences([msg("This table has a house rule for that."), *readings])
    return Verdict(best.game, best.id, question, text, None, True)
