"""Measures how well one written question fits one that was typed."""

import math
from collections import Counter
from collections.abc import Callable, Container, Mapping, Sequence, Set
from itertools import chain, pairwise
from operator import mul
from typing import NamedTuple, TypeVar

T = TypeVar("T")
#: What two tokens in a row count for, beside the lighter of them.
PAIR = 0.35
#: What a card's name counts for where a written question has only its type, and the other way round.
AS_TYPE, AS_NAME = 0.5, 0.7
#: Ideas of which a question that has one cannot mean the other.
_OPPOSITES = {"#together": "#apart", "#apart": "#together", "!self": "#other", "#other": "!self"}
_TURNS = ("!again", "!self")


class Fit(NamedTuple):
    """Each is from 0 to about 1. Shares are by weight."""

    #: How alike the nearest way of asking is, the next nearest, and the question as it is shown.
    way: float
    next_way: float
    shown: float
    #: Whether one of them is the very words typed.
    verbatim: float
    #: The share of the typed words that some way has, and of their pairs that some way has.
    cover: float
    pairs: float
    #: The share that was typed of what the ways keep repeating.
    core: float
    #: The share of the typed words that the answer has.
    told: float
    #: How well the rule's own text fits.
    rule: float
    #: Names that were typed and have no place, names that were not typed, and slots that are left empty.
    spare: float
    missing: float
    unfilled: float
    #: Whether the question shown lacks the name that the typed one is chiefly about.
    off_subject: float
    #: Whether it has another name of the same sort in the place of one, or has two names the other way round.
    clash: float
    #: Whether it asks when, who or how many where the typed one does not, or the other way round.
    other_kind: float
    opposite: float
    #: Whether "again" or "myself" was typed, and no way has it. Its yes is then likely to be a no.
    unturned: float
    #: Whether it has a slot. A question about the card itself says more.
    family: float

    @property
    def score(self) -> float:
        """Over 1 for the very same question."""
        return sum(map(mul, self, WEIGHTS), 0.0)


#: Fitted so that each way of asking, when left out, finds its own entry, and other questions find theirs.
WEIGHTS = Fit(
    way=0.33, next_way=0.18, shown=0.07, verbatim=0.3, cover=0.33, pairs=0.16, core=0.12, told=0.1, rule=0.18,
    spare=-0.03, missing=-0.1, unfilled=-0.25, off_subject=-0.06,
    clash=-0.1, other_kind=-0.09, opposite=-0.07, unturned=-0.12, family=-0.05,
)  # fmt: skip


def kinds_of(tokens: Sequence[str]) -> set[str]:
    return {token for token in tokens if token[0] == "?"}


class Weighed:
    """A question's tokens, and its pairs of them."""

    def __init__(self, tokens: Sequence[str], weight: Callable[[str], float]) -> None:
        self.tokens, weights = tokens, list(map(weight, tokens))
        self.words = dict(zip(tokens, weights, strict=True))
        self.pairs = dict(zip(pairwise(tokens), [PAIR * min(two) for two in pairwise(weights)], strict=True))
        self.parts: dict[object, float] = dict(chain(self.words.items(), self.pairs.items()))
        self.total = sum(self.parts.values()) or 1

    @property
    def kinds(self) -> set[str]:
        return kinds_of(self.tokens)


class Wordings:
    """All of an entry's ways of asking. The first is the question as it is shown."""

    def __init__(self, ways: Sequence[Sequence[str]], weight: Callable[[str], float]) -> None:
        self.ways = [Weighed(way, weight) for way in ways]
        self.holders = Counter(chain.from_iterable(way.words for way in self.ways))
        self.pairs = set(chain.from_iterable(way.pairs for way in self.ways))
        self.core = {token: weight(token) * count**2 for token, count in self.holders.items() if token[0] != "@"}


def _held(weights: Mapping[T, float], by: Container[T]) -> float:
    return sum([weights[part] for part in weights if part in by])


class Typed(Weighed):
    def __init__(
        self, tokens: Sequence[str], types: Mapping[str, Set[str]], asker: str, weight: Callable[[str], float]
    ) -> None:
        """`types` has the tokens of each name's type: a question that names the Clinic is about a location."""
        super().__init__(tokens, weight)
        self._types, self._in_words = types, sum(self.words.values()) or 1
        self._implied = {token: weight(token) for token in sorted({asker, *chain(*types.values())} - {*tokens})}

    def _by_type(self, tokens: Set[str]) -> float:
        named = [self.words[name] for name, words in self._types.items() if name not in tokens and words <= tokens]
        return AS_TYPE * sum(named)

    def share(self, tokens: Set[str]) -> float:
        return (_held(self.words, tokens) + (self._by_type(tokens) if self._types else 0)) / self._in_words

    def likeness(self, way: Weighed) -> float:
        of_way = of_typed = _held(self.parts, way.parts)
        if not self._implied.keys().isdisjoint(way.tokens):
            of_way += AS_NAME * _held(self._implied, way.words)
        if self._types:
            of_typed += self._by_type(way.words.keys())
        return math.sqrt(of_way / way.total * of_typed / self.total)

    def wording(self, entry: Wordings, best: Weighed) -> dict[str, float]:
        """The parts of a Fit that come from all of an entry's ways together."""
        kinds, both = self.kinds, (best.kinds, entry.ways[0].kinds)
        return {
            "cover": self.share(entry.holders.keys()),
            "pairs": _held(self.pairs, entry.pairs) / (PAIR * self._in_words),
            "core": _held(entry.core, self.words) / (sum(entry.core.values()) or 1),
            "other_kind": sum([bool(own) != bool(kinds) or bool(own - {"?what"} - kinds) for own in both]) / 2,
            "unturned": any(turn in self.words and turn not in entry.holders for turn in _TURNS),
            "opposite": any(
                one in self.words and other not in self.words and entry.holders[other] > entry.holders[one]
                for one, other in _OPPOSITES.items()
            ),
        }
