"""Finds the written questions that are nearest to one typed. Names must agree, and the other words give the point."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, cached_property, lru_cache
from itertools import chain, filterfalse
from typing import NamedTuple

from tutor.i18n import translator
from tutor.i18n.catalogue import PLACEHOLDER, cache_until_retranslated
from tutor.i18n.translator import is_han
from tutor.learning.search.terms import Key, pieces_of, simplify, stem, stems_of
from tutor.learning.search.written.entries import Entry, entries
from tutor.learning.search.written.fit import Fit, Typed, Wordings, kinds_of
from tutor.learning.search.written.reading import AGENT, LACKED, PASSIVE, in_active_voice, lexicon, turns_of
from tutor.wording.glossary import glossary
from tutor.wording.rulebook import rulebook

#: How many entries have their ways of asking compared, and how many of those have their answers read too.
SHORTLIST, FINALISTS = 24, 8
#: What a name weighs. Any other token weighs its rarity, times a share for its kind.
NAME, HAN, OPEN, TURNING, NUMBER, UNKNOWN = 4.0, 0.7, 0.6, 0.7, 0.6, 0.5
#: What its rule's fit counts for in choosing the shortlist, beside the share of the question that an entry has.
BY_RULE = 0.2
_WAYS, _STOPS = re.compile("[;；]"), frozenset(",.:!?、。")
_POLARITY = {"=": True, "＝": True, "!": False, "！": False}


class Way(NamedTuple):
    stems: Key
    tokens: Sequence[str]
    #: Whether its reply is that of the entry's question, if it has one.
    polarity: bool | None


class Near(NamedTuple):
    fit: Fit
    entry: Entry
    rule: str
    slots: Mapping[str, str]
    #: Whether the question gave every name that is needed, and no other in the place of one.
    is_whole: bool
    #: Whether the words typed have the reply of the entry's question. None unless that is sure.
    polarity: bool | None

    @property
    def score(self) -> float:
        return self.fit.score


class Asked(NamedTuple):
    stems: Key
    tokens: Sequence[str]
    #: The asker's own role, which a question need not name.
    asker: str = ""

    @property
    def names(self) -> list[str]:
        """One that a story comes back to is what it asks about, so it is first."""
        return [token[1:] for token, _ in Counter(self.tokens).most_common() if token[0] == "@"]


class Questions:
    """One game's written questions in one language."""

    def __init__(self, game_id: str, language: str) -> None:
        self._say, self._game = translator(language), game_id
        self.lexicon, self._entries = lexicon(game_id, language), entries(game_id)
        self._texts = {
            name: f"={self._say(entry.asks)};{self._say(entry.ways) if entry.ways.source else ''}"
            for name, entry in self._entries.items()
        }
        # An entry is read whole, and way by way only if it is shortlisted.
        self._held = {name: {*self.lexicon.tokens(_stems(text))} - {";"} for name, text in self._texts.items()}
        self.holders = Counter(chain.from_iterable(self._held.values()))
        self.weight, self._ways, self._told = cache(self._weigh), cache(self._read_ways), cache(self._read_answer)
        # Each key that is typed brings up much the same entries, with the same names.
        self._filled = lru_cache(4 * SHORTLIST)(self._fill)

    @cached_property
    def text(self) -> str:
        return simplify(";".join(self._texts.values()))

    def _read_ways(self, entry: Entry) -> list[Way]:
        ways = filter(None, map(str.strip, _WAYS.split(self._texts[entry.id])))
        return [
            Way(stems := _stems(way), in_active_voice(self.lexicon.tokens(stems)), _POLARITY.get(way[0]))
            for way in ways
        ]

    def _fill(self, entry: Entry, names: Sequence[str]) -> tuple[list[dict[str, str]], Wordings]:
        filled = [_filled(entry, way, names) for way in self._ways(entry)]
        return [slots for slots, _ in filled], Wordings([tokens for _, tokens in filled], self.weight)

    def _read_answer(self, entry: Entry) -> set[str]:
        return set(self.lexicon.tokens(stems_of(PLACEHOLDER.sub(" ", " ".join(map(self._say, entry.answers()))))))

    def _weigh(self, token: str) -> float:
        if token[0] == "@":
            return NAME
        holders = self.holders[token]
        share = {"?": OPEN, "!": TURNING}.get(token[0], HAN if is_han(token) else NUMBER if token.isdigit() else 1)
        return math.log(1 + len(self._held) / (holders + 1)) * share * (1 if holders else UNKNOWN)

    def _types(self, names: Sequence[str]) -> dict[str, set[str]]:
        rules, words = rulebook(self._game), glossary(self._game)
        kinds = {name: kind for name in names if name in rules and (kind := rules[name].card_type)}
        return {
            f"@{name}": set(self.lexicon.tokens(stems_of(self._say(words.heading(kind)))))
            for name, kind in kinds.items()
        }

    def nearest(self, asked: Asked, rules: Mapping[str, float]) -> list[Near]:
        """The best first. `rules` says how well each rule's own text fits, from 0 to 1."""
        names, rough = asked.names, {}
        typed = Typed(asked.tokens, self._types(names), f"@{asked.asker}", self.weight)
        lacked = {token for token in asked.tokens if token.startswith(LACKED)}
        for name, held in self._held.items():
            entry = self._entries[name]
            if lacked and lacked.isdisjoint(held):
                continue
            if names and entry.slots and (fitting := _fitting(entry, names)):
                rule = max(rules.get(each, 0) for each in (fitting if "{" in entry.rule else [entry.rule]))
                rough[entry] = typed.share(held | _named(fitting[: len(entry.slots)])) + BY_RULE * rule
            elif not held.isdisjoint(typed.words):
                rough[entry] = typed.share(held) + BY_RULE * rules.get(entry.rule, 0)
        shortlist = sorted(rough, key=lambda entry: -rough[entry])[:SHORTLIST]
        found = sorted((self._compare(entry, asked, typed, rules) for entry in shortlist), key=_rank)
        return sorted((self._with_answer(near, typed) for near in found[:FINALISTS]), key=_rank)

    def _with_answer(self, near: Near, typed: Typed) -> Near:
        told = typed.share(self._told(near.entry) | _named(near.slots.values()))
        return near._replace(fit=near.fit._replace(told=told))

    def _compare(self, entry: Entry, asked: Asked, typed: Typed, rules: Mapping[str, float]) -> Near:
        names, ways = asked.names, self._ways(entry)
        fillings, wordings = self._filled(entry, _fitting(entry, [*names, asked.asker]) if entry.slots else ())
        likeness = list(map(typed.likeness, wordings.ways))
        best, *others = sorted(range(len(ways)), key=likeness.__getitem__, reverse=True)
        slots, tokens = dict(fillings[best]), wordings.ways[best].tokens
        named = {token[1:] for token in tokens if token[0] == "@"} | {*slots.values()}
        spare = [name for name in names if name not in named and f"@{name}" not in self._held[entry.id]]
        missing = named - {*names, asked.asker}
        cards = rulebook(self._game)
        # A name that is only in a way of asking is an example, for which another will do.
        shown = wordings.ways[0].tokens
        absent = [name for name in missing if f"@{name}" in shown]
        types = [{cards[name].card_type if name in cards else "" for name in each} for each in (spare, absent)]
        clashes = bool(types[0] & types[1]) or self._is_swapped(asked, shown)
        unfilled = len(entry.slots) - len(slots)
        same = [at for at, way in enumerate(wordings.ways) if way.tokens == asked.tokens]
        polarities = {ways[at].polarity for at in same if fillings[at] == slots and self._turns_alike(asked, ways[at])}
        polarities.discard(None)
        for slot, choices in entry.slots.items():
            slots.setdefault(slot, next((name for name in choices if name not in slots.values()), choices[0]))
        rule = entry.rule.format_map(slots)
        fit = Fit(
            way=likeness[best],
            next_way=likeness[[*others, best][0]],
            shown=likeness[0],
            verbatim=any(_is_verbatim(asked, ways[at]) for at in same),
            told=0,
            rule=rules.get(rule, 0),
            spare=len(spare),
            missing=len(missing),
            unfilled=unfilled,
            off_subject=len(names) > 1 and f"@{names[0]}" not in shown,
            clash=clashes,
            family=bool(entry.slots),
            **typed.wording(wordings, wordings.ways[best]),
        )
        polarity = polarities.pop() if len(polarities) == 1 else None
        return Near(fit, entry, rule, slots, not clashes and not unfilled, polarity)

    def _is_swapped(self, asked: Asked, shown: Sequence[str]) -> bool:
        """Whether it asks if the Goose eats the Wolf, where the question shown is if the Wolf eats the Goose."""
        turned = {(last, deed, first) for first, deed, last in _deeds(asked.tokens)}
        if turned.isdisjoint(_deeds(shown)):
            return False
        # "Can the Cop be killed with a gun?" was not put into the active voice.
        return AGENT in self.lexicon.tokens(asked.stems) or PASSIVE not in turns_of(asked.stems, self._say.language)

    def _turns_alike(self, asked: Asked, way: Way) -> bool:
        """Whether they have the same small words that could turn the reply."""
        turns = turns_of(asked.stems, self._say.language)
        return turns == turns_of(way.stems, self._say.language) and not kinds_of(turns)


def _stems(text: str) -> Key:
    """With a word for each slot, and a semicolon between two ways."""
    marked = PLACEHOLDER.sub(lambda slot: f" 0{slot[1].removeprefix('at_').replace('_', '')}0 ", text)
    return tuple(map(stem, filterfalse(_STOPS.__contains__, pieces_of(marked))))


def _is_verbatim(asked: Asked, way: Way) -> bool:
    """Of a way that has the same tokens, once its slots are filled."""
    if asked.tokens == way.tokens:
        return way.stems == asked.stems
    return all(word in asked.stems or word in way.tokens for word in way.stems)


def _deeds(tokens: Sequence[str]) -> list[tuple[str, str, str]]:
    """Each two names with one word between them."""
    threes = zip(tokens, tokens[1:], tokens[2:], strict=False)
    return [(one, deed, other) for one, deed, other in threes if one[0] == other[0] == "@" != deed[0] and one != other]


def _rank(near: Near) -> float:
    return -near.score


def _named(names: Iterable[str]) -> set[str]:
    return {f"@{name}" for name in names}


def _fitting(entry: Entry, names: Sequence[str]) -> tuple[str, ...]:
    return tuple([name for name in names if any(name in choices for choices in entry.slots.values())])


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
