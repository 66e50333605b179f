"""Finds rules by id, name, typo or plain question: BM25 over each rule's names, other words and text."""

import difflib
import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache

from tutor.files.typed_text import fold, split_list
from tutor.i18n import Translator, shipped_languages, translator
from tutor.i18n.translator import is_han
from tutor.learning.search.terms import FILLER, Segmenter, Term, key_of, pieces_of, stem
from tutor.wording.glossary import glossary
from tutor.wording.rulebook import Rule, rulebook, synonyms

MAX_QUERY_LENGTH = 200
MOST_RESULTS = 10
#: What a term counts for in each part of an entry.
NAME, OTHER_WORDS, TEXT, DETAILS = 3.0, 2.5, 1.0, 0.5
SATURATION, LENGTH_PENALTY, WEAK_TERM, FAVOUR = 1.6, 0.4, 0.4, 1.5
#: A query is about the games only if more than this share of it is in their vocabulary.
#: Less is needed when it has a word that the catalogue lists for a rule.
LEAST_UNDERSTOOD, LEAST_UNDERSTOOD_IF_LISTED = 0.5, 0.34


def _names(rule: Rule, say: Translator) -> list[str]:
    names = glossary(rule.game)
    spellings = names.spellings(rule.id, say.language) if rule.card_type else []
    return list(dict.fromkeys([say(rule.title), *spellings]))


def _texts(rule: Rule, say: Translator) -> Iterator[tuple[str, float]]:
    yield from ((name, NAME / (1 + index)) for index, name in enumerate(_names(rule, say)))
    yield say(rule.words or ""), OTHER_WORDS
    yield say(rule.text), TEXT
    if rule.card_type:
        yield say(glossary(rule.game).heading(rule.card_type)), TEXT
    yield ". ".join(map(say, rule.details)), DETAILS


class Index:
    """One game's rules in one language."""

    def __init__(self, game_id: str, language: str) -> None:
        say, rules = translator(language), rulebook(game_id).values()
        self.names = {key_of(name): rule.id for rule in rules for name in _names(rule, say)}
        self.named = {piece for key in self.names for piece in key}
        concepts = {key: f"@{rule}" for key, rule in self.names.items() if rulebook(game_id)[rule].card_type}
        for concept, words in synonyms(game_id).items():
            concepts = {key_of(word): f"#{concept}" for word in split_list(say(words))} | concepts
        phrases = {key_of(phrase) for rule in rules for phrase in split_list(say(rule.words or ""))}
        self.segmenter = Segmenter(concepts, split_list(say(FILLER)), phrases)
        self.spelled = {word for words in synonyms(game_id).values() for word in pieces_of(say(words))}
        #: For each rule, its parts' weights and how often each term is in them.
        self._counts: dict[str, dict[float, Counter[str]]] = {rule.id: defaultdict(Counter) for rule in rules}
        for rule in rules:
            for text, weight in _texts(rule, say):
                pieces = pieces_of(text)
                self.spelled.update(pieces)
                self._counts[rule.id][weight].update(self.segmenter.texts(pieces))
        self.stems = set(map(stem, [*self.spelled, *pieces_of(say(FILLER))]))
        lengths = {
            rule: sum(weight * terms.total() for weight, terms in parts.items()) for rule, parts in self._counts.items()
        }
        average = sum(lengths.values()) / len(lengths)
        self._damping = {
            rule: SATURATION * (1 - LENGTH_PENALTY + LENGTH_PENALTY * length / average)
            for rule, length in lengths.items()
        }

    def _bm25(self, term: str) -> dict[str, float]:
        """What a term scores for each rule that has it."""
        counts: dict[str, float] = defaultdict(float)
        for rule, parts in self._counts.items():
            for weight, terms in parts.items():
                if term in terms:
                    counts[rule] += weight * terms[term]
        rarity = math.log(1 + (len(self._counts) - len(counts) + 0.5) / (len(counts) + 0.5))
        return {rule: rarity * count / (count + self._damping[rule]) for rule, count in counts.items()}

    def respelled(self, pieces: Sequence[str]) -> list[str]:
        """Unknown words become the known word that they are a typo of, or, if still being typed, the start of."""
        return [self._respell(piece, last=at == len(pieces) - 1) for at, piece in enumerate(pieces)]

    def _respell(self, word: str, *, last: bool) -> str:
        if stem(word) in self.stems or not word.isalpha() or len(word) < 3:
            return word
        begun = sorted(
            (known for known in self.spelled if last and known.startswith(word)),
            key=lambda known: (stem(known) not in self.named, len(known), known),
        )
        alike = sorted(
            known for known in self.spelled if known[0] == word[0] and (len(word) > 6 or stem(known) in self.named)
        )
        return next(iter(begun or difflib.get_close_matches(word, alike, n=1, cutoff=0.8)), word)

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
        postings = {text: self._bm25(text) for text in {term.text for term in terms}}
        if share := self._understanding(terms, [term for term in terms if postings[term.text]]):
            for text, weak in {(term.text, term.weak) for term in terms}:
                weight = share * (WEAK_TERM if weak else 1)
                scores.update({rule: score * weight for rule, score in postings[text].items()})
        if named := self.names.get(tuple(stem(piece) for piece in pieces if piece.isalnum())):
            scores[named] += 1000
        return scores


@cache
def index(game_id: str, language: str) -> Index:
    return Index(game_id, language)


def _indexed_languages() -> list[str]:
    """The Traditional index serves for both scripts."""
    return [language for language in shipped_languages() if language != "zh_Hans"]


def indexes(games: Sequence[str]) -> Iterator[Index]:
    """Builds them one by one, ahead of a query."""
    return (index(game, language) for language in _indexed_languages() for game in games)


def find_rules(query: str, games: Sequence[str], favoured: str | None = None) -> list[Rule]:
    """The best match first. With no query, every rule."""
    rules = [rule for game in games for rule in rulebook(game).values()]
    query = query[:MAX_QUERY_LENGTH]
    if not query.strip():
        return rules
    scores = {rule.full_id: 2000.0 for rule in rules if fold(query) in (rule.id, rule.full_id)}
    pieces = pieces_of(query)
    for language in _indexed_languages():
        chinese = language.startswith("zh")
        own = [piece for piece in pieces if not piece.isalpha() or is_han(piece) == chinese]
        for game in games if any(piece.isalpha() for piece in own) else ():
            for rule_id, score in index(game, language).scores(own).items():
                full_id = f"{game}.{rule_id}"
                scores[full_id] = scores.get(full_id, 0) + score * (FAVOUR if game == favoured else 1)
    found = sorted((rule for rule in rules if rule.full_id in scores), key=lambda rule: -round(scores[rule.full_id], 6))
    return found[:MOST_RESULTS]
