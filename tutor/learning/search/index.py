"""Ranks one game's rules: BM25 over each rule's names, words, text and ways of asking."""

import difflib
import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, cached_property
from itertools import chain

from tutor.files.typed_text import split_list
from tutor.i18n import Translator, translator
from tutor.i18n.catalogue import cache_until_retranslated
from tutor.learning.search.asking import nicknames, ways_of_asking
from tutor.learning.search.terms import FILLER, Segmenter, Term, key_of, pieces_of, stem
from tutor.wording.glossary import glossary
from tutor.wording.rulebook import Rule, rulebook, synonyms

#: What a term counts for in each part of an entry.
NAME, OTHER_WORDS, ASKED, TEXT, DETAILS = 3.0, 1.8, 0.7, 1.0, 0.4
SATURATION, LENGTH_PENALTY, WEAK_TERM = 2.2, 0.3, 0.55
#: What a rule gains for being named in the query, beside a best BM25 score of 1.
MENTION = 0.3
EXACT_NAME = 1000
#: A query is about the games only if more than this share of it is in their vocabulary.
#: Less is needed when it has a word that the catalogue lists for a rule.
LEAST_UNDERSTOOD, LEAST_UNDERSTOOD_IF_LISTED = 0.4, 0.25


class Documents:
    def __init__(self, parts: Mapping[str, Sequence[tuple[float, Sequence[str]]]]) -> None:
        """Each document is given as its parts: a weight, and terms."""
        self._parts, self._scored = parts, cache(self._score)
        self._terms = {name: set[str]().union(*[terms for _, terms in own]) for name, own in parts.items()}
        self._all = set[str]().union(*self._terms.values())
        lengths = {name: sum(weight * len(terms) for weight, terms in own) for name, own in parts.items()}
        average = sum(lengths.values()) / len(lengths)
        self._damping = {
            name: SATURATION * (1 - LENGTH_PENALTY + LENGTH_PENALTY * length / average)
            for name, length in lengths.items()
        }

    def __contains__(self, term: str) -> bool:
        return term in self._all

    def bm25(self, term: str) -> Mapping[str, float]:
        """What a term scores for each document that has it."""
        return self._scored(term) if term in self else {}

    def _score(self, term: str) -> dict[str, float]:
        counts = {
            name: sum(weight * terms.count(term) for weight, terms in parts)
            for name, parts in self._parts.items()
            if term in self._terms[name]
        }
        rarity = math.log(1 + (len(self._parts) - len(counts) + 0.5) / (len(counts) + 0.5))
        return {name: rarity * count / (count + self._damping[name]) for name, count in counts.items()}


def _names(rule: Rule, say: Translator) -> list[str]:
    spellings = glossary(rule.game).spellings(rule.id, say.language) if rule.card_type else []
    return list(dict.fromkeys([say(rule.title), *spellings]))


def _texts(rule: Rule, say: Translator) -> Iterator[tuple[float, str]]:
    yield from ((NAME / (1 + index), name) for index, name in enumerate(_names(rule, say)))
    yield OTHER_WORDS, say(rule.words or "")
    yield TEXT, say(rule.text)
    if rule.card_type:
        yield TEXT, say(glossary(rule.game).heading(rule.card_type))
    yield DETAILS, ". ".join(map(say, rule.details))


class Index:
    """One game's rules in one language."""

    def __init__(self, game_id: str, language: str) -> None:
        say, rules = translator(language), rulebook(game_id)
        titles = {key_of(name): rule.id for rule in rules.values() for name in _names(rule, say)}
        self._titled = set(chain(*titles))
        self.names = {
            key_of(name): term
            for term, names in nicknames(game_id).items()
            for name in split_list(say(names))
            if term in rules
        } | titles
        self.named = {piece for key in self.names for piece in key}
        concepts = {key: f"@{rule}" for key, rule in self.names.items() if rules[rule].card_type}
        for concept, words in synonyms(game_id).items():
            concepts = {key_of(word): f"#{concept}" for word in split_list(say(words))} | concepts
        phrases = {key_of(phrase) for rule in rules.values() for phrase in split_list(say(rule.words or ""))}
        self.segmenter = Segmenter(concepts, split_list(say(FILLER)), phrases)
        self._written = [*map(say, (*synonyms(game_id).values(), *nicknames(game_id).values()))]
        self._filler = say(FILLER)
        asked = ways_of_asking(game_id)
        parts: dict[str, list[tuple[float, list[str]]]] = {rule: [] for rule in rules}
        for rule in rules.values():
            for weight, text in (*_texts(rule, say), (ASKED, say(asked.get(rule.id, "")))):
                self._written.append(text)
                parts[rule.id].append((weight, self.segmenter.texts(pieces_of(text))))
        self._documents = Documents(parts)

    @cached_property
    def spelled(self) -> set[str]:
        """Only typos need it, and Chinese has none."""
        return set(pieces_of(" ".join(self._written)))

    @cached_property
    def stems(self) -> set[str]:
        return set(map(stem, [*self.spelled, *pieces_of(self._filler)]))

    def has(self, term: str) -> bool:
        return term in self._documents

    def respelled(self, pieces: Sequence[str]) -> list[str]:
        """Unknown words become the known word that they are a typo of, or, if still being typed, the start of."""
        return [self._respell(piece, last=at == len(pieces) - 1) for at, piece in enumerate(pieces)]

    def _respell(self, word: str, *, last: bool) -> str:
        if len(word) < 3 or not word.isalpha() or stem(word) in self.stems:
            return word
        begun = sorted(
            (known for known in self.spelled if last and known.startswith(word)),
            key=lambda known: (stem(known) not in self.named, len(known), known),
        )
        alike = sorted(
            known for known in self.spelled if known[0] == word[0] and (len(word) > 6 or stem(known) in self.named)
        )
        # There are so many nicknames that one letter's difference is mostly another word: castle is not cattle.
        close = (
            known
            for known in difflib.get_close_matches(word, alike, cutoff=0.8)
            if len(known) != len(word) or len(word) > 6 or stem(known) in self._titled
        )
        return next(chain(begun, close), word)

    def _understanding(self, terms: Sequence[Term], known: Sequence[Term]) -> float:
        """How much of a query is in this game's vocabulary, or 0 if too little for it to be about the game."""
        understood = {at: 0.0 for term in terms if len(term.span) == 1 or term.listed for at in term.span}
        for term in known:
            understood |= {
                at: max(understood[at], WEAK_TERM if term.weak else 1) for at in term.span if at in understood
            }
        share = sum(understood.values()) / max(1, len(understood))
        least = LEAST_UNDERSTOOD_IF_LISTED if any(term.listed for term in known) else LEAST_UNDERSTOOD
        return share if share > least or len(understood) == 1 or any(term.text[0] == "@" for term in known) else 0

    def scores(self, pieces: Sequence[str]) -> Counter[str]:
        pieces = self.respelled(pieces)
        terms = list(self.segmenter.terms(pieces))
        scores: Counter[str] = Counter()
        postings = {text: self._documents.bm25(text) for text in {term.text for term in terms}}
        if share := self._understanding(terms, [term for term in terms if postings[term.text]]):
            for text, weak in sorted({(term.text, term.weak) for term in terms}):
                weight = share * (WEAK_TERM if weak else 1)
                scores.update({rule: score * weight for rule, score in postings[text].items()})
            best = max(scores.values())
            scores.update({text[1:]: best * MENTION for text in postings if text[0] == "@"})
        if named := self.names.get(tuple(stem(piece) for piece in pieces if piece.isalnum())):
            scores[named] += EXACT_NAME
        return scores


@cache_until_retranslated
def index(game_id: str, language: str) -> Index:
    return Index(game_id, language)
