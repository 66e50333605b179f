"""Finds the written questions that are nearest to one typed. Names must agree, and the other words give the point."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import chain, pairwise
from typing import NamedTuple

from tutor.i18n import translator
from tutor.i18n.catalogue import PLACEHOLDER, cache_until_retranslated
from tutor.i18n.translator import is_han
from tutor.learning.search.terms import Key, simplify, stems_of
from tutor.learning.search.written.entries import Entry, entries
from tutor.learning.search.written.reading import lexicon
from tutor.wording.glossary import glossary
from tutor.wording.rulebook import rulebook

#: How many entries have their ways of asking compared.
SHORTLIST = 30
W = dict(  # noqa: C408
    name=4.0, han=0.7, open=0.6, turning=0.7, number=0.6, pair=0.35, unknown=0.5, implied=0.7, spare=0.7,
    way=0.5, cover=0.35, second=0.15, rule=0.2, missing=0.15, clash=0.15, unfilled=0.2, kind=0.05,
    unnamed=0.05, power=1.0,
)  # fmt: skip
_WAYS, _SLOT = re.compile("[;；]"), re.compile(r"0(\D+)0")
_POLARITY = {"=": True, "＝": True, "!": False, "！": False}


class Way(NamedTuple):
    stems: Key
    tokens: Sequence[str]
    #: Whether its reply is that of the entry's question, if it has one.
    polarity: bool | None


class Near(NamedTuple):
    #: About 1 for the very same question.
    score: float
    entry: Entry
    rule: str
    slots: Mapping[str, str]
    #: Whether the question gave every name that is needed, and no other in the place of one.
    is_whole: bool
    #: Whether the words typed have the reply of the entry's question. None unless that is sure.
    polarity: bool | None
    features: object = None


class Asked(NamedTuple):
    stems: Key
    tokens: Sequence[str]
    #: The asker's own role, which a question need not name.
    asker: str = ""

    @property
    def names(self) -> list[str]:
        return [token[1:] for token in dict.fromkeys(self.tokens) if token[0] == "@"]


class Questions:
    """One game's written questions in one language."""

    def __init__(self, game_id: str, language: str) -> None:
        self._say, self._game = translator(language), game_id
        self.lexicon, self._entries = lexicon(game_id, language), entries(game_id)
        self._texts = {
            name: f"={self._say(entry.asks)};{self._say(entry.ways) if entry.ways.source else ''}"
            for name, entry in self._entries.items()
        }
        self._ways = {name: list(self._read(text)) for name, text in self._texts.items()}
        self._held = {name: set[str]().union(*(way.tokens for way in ways)) for name, ways in self._ways.items()}
        self.holders = Counter(chain.from_iterable(self._held.values()))
        self._weights: dict[str, float] = {}

    @cached_property
    def text(self) -> str:
        return simplify(";".join(self._texts.values()))

    def _read(self, text: str) -> Iterator[Way]:
        text = PLACEHOLDER.sub(lambda slot: f" 0{slot[1].removeprefix('at_').replace('_', '')}0 ", text)
        for way in filter(None, map(str.strip, _WAYS.split(text))):
            stems = stems_of(way)
            yield Way(stems, self.lexicon.tokens(stems), _POLARITY.get(way[0]))

    def weight(self, token: str) -> float:
        if token not in self._weights:
            holders = self.holders[token]
            rarity = math.log(1 + len(self._held) / (holders + 1)) ** W["power"]
            kind = "open" if token[0] == "?" else "turning" if token[0] == "!" else "han" if is_han(token) else ""
            share = W[kind] if kind else W["number"] if token.isdigit() else 1
            self._weights[token] = W["name"] if token[0] == "@" else rarity * share * (1 if holders else W["unknown"])
        return self._weights[token]

    def _terms(self, tokens: Sequence[str]) -> dict[str, float]:
        weights = {token: self.weight(token) for token in tokens}
        pairs = {f"{one} {other}": W["pair"] * min(weights[one], weights[other]) for one, other in pairwise(tokens)}
        return weights | pairs

    def _implied(self, names: Sequence[str]) -> set[str]:
        """A question that names the Clinic is about a location."""
        rules, words = rulebook(self._game), glossary(self._game)
        types = {kind for name in names if name in rules and (kind := rules[name].card_type)}
        return {token for kind in types for token in self.lexicon.tokens(stems_of(self._say(words.heading(kind))))}

    def nearest(self, asked: Asked, rules: Mapping[str, float]) -> list[Near]:
        """The best first. `rules` says how well each rule's own text fits, from 0 to 1."""
        weights, names, covers = {token: self.weight(token) for token in asked.tokens}, asked.names, {}
        total = sum(weights.values())
        for name, held in self._held.items():
            slots = self._entries[name].slots
            fitting = [f"@{each}" for each in names if any(each in choices for choices in slots.values())]
            if shared := held.intersection(weights).union(fitting[: len(slots)]):
                covers[name] = sum(weights[token] for token in sorted(shared)) / total
        order = sorted(covers, key=lambda name: -covers[name] - W["rule"] * rules.get(self._entries[name].rule, 0))
        terms, implied = self._terms(asked.tokens), self._implied(names)
        found = [
            self._compare(self._entries[name], asked, terms, implied, covers[name], rules) for name in order[:SHORTLIST]
        ]
        return sorted(found, key=lambda near: -near.score)

    def _compare(
        self,
        entry: Entry,
        asked: Asked,
        terms: Mapping[str, float],
        implied: set[str],
        cover: float,
        rules: Mapping[str, float],
    ) -> Near:
        cards, found = rulebook(self._game), []
        names, total = asked.names, sum(terms.values())
        is_open = any(token[0] == "?" for token in asked.tokens)
        for way in self._ways[entry.id]:
            slots, tokens = _filled(entry, way, [*names, asked.asker])
            own = self._terms(tokens)
            named = {token[1:] for token in tokens if token[0] == "@"}
            spare = [name for name in names if name not in named]
            missing = [name for name in named if name not in (*names, asked.asker)]
            shared = sum(weight for term, weight in own.items() if term in terms)
            hinted = sum(
                own[term] for term in sorted(implied | {f"@{asked.asker}"}) if term in own and term not in terms
            )
            of_asked = shared / (total - (1 - W["spare"]) * W["name"] * len(spare))
            likeness = math.sqrt(of_asked * (shared + W["implied"] * hinted) / (sum(own.values()) or 1))
            types = [{cards[name].card_type if name in cards else "" for name in each} for each in (spare, missing)]
            clashes, unfilled = bool(types[0] & types[1]), len(entry.slots) - len(slots)
            likeness -= W["missing"] * len(missing) + W["clash"] * clashes + W["unfilled"] * unfilled
            likeness -= W["kind"] * (is_open != any(token[0] == "?" for token in tokens)) + W["unnamed"] * len(spare)
            point = [token for token in tokens if token[0] not in "@?!"]
            has_point = not point or any(token in terms for token in point)
            found.append((likeness, way, tokens, slots, has_point and not clashes and not unfilled))
        found.sort(key=lambda each: -each[0])
        likeness, _, _, slots, is_whole = found[0]
        polarities = {
            way.polarity
            for _, way, tokens, filled, _ in found
            if way.polarity is not None and filled == slots and self._is_same(asked, way, tokens)
        }
        for slot, choices in entry.slots.items():
            slots.setdefault(slot, next((name for name in choices if name not in slots.values()), choices[0]))
        rule = entry.rule.format_map(slots)
        score = W["way"] * likeness + W["second"] * found[len(found) > 1][0] + W["cover"] * cover
        polarity = polarities.pop() if len(polarities) == 1 else None
        return Near(score + W["rule"] * rules.get(rule, 0), entry, rule, slots, is_whole, polarity)

    def _is_same(self, asked: Asked, way: Way, tokens: Sequence[str]) -> bool:
        """The same names and ideas in the same order, and no word that could turn the reply."""
        if list(asked.tokens) != list(tokens):
            return False
        turns = self.lexicon.turns(asked.stems)
        return turns == self.lexicon.turns(way.stems) and not any(turn[0] == "?" for turn in turns)


def _filled(entry: Entry, way: Way, names: Sequence[str]) -> tuple[dict[str, str], Sequence[str]]:
    """The slots that those names fill, in the order of this way of asking, and its tokens with them put in."""
    if not entry.slots:
        return {}, way.tokens
    by_token = {f"0{slot.replace('_', '')}0": slot for slot in entry.slots}
    slots: dict[str, str] = {}
    free = [name for name in names if f"@{name}" not in way.tokens]
    for slot in dict.fromkeys([*(by_token[token] for token in way.tokens if token in by_token), *entry.slots]):
        if name := next((name for name in free if name in entry.slots[slot] and name not in slots.values()), ""):
            slots[slot] = name
    put = {token: f"@{slots[slot]}" for token, slot in by_token.items() if slot in slots}
    return slots, [put.get(token, token) for token in way.tokens]


@cache_until_retranslated
def questions(game_id: str, language: str) -> Questions:
    return Questions(game_id, language)
