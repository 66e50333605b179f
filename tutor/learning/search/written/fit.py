"""Measures how well one written question fits one that was typed."""

import math
from collections import Counter
from collections.abc import Callable, Mapping, Sequence, Set
from itertools import chain, pairwise
from operator import mul
from typing import NamedTuple

#: What two tokens in a row count for, beside the lighter of them.
PAIR = 0.35
#: What a card's name counts for where a written question has only its type, and the other way round.
AS_TYPE, AS_NAME = 0.5, 0.7
#: Ideas of which a question that has one cannot mean the other.
_OPPOSITES = {"#together": "#apart", "#apart": "#together"}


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
    #: Whether it has another name of the same sort in the place of one, or has two names the other way round.
    clash: float
    #: Whether it asks when, who or how many where the typed one does not, or the other way round.
    other_kind: float
    opposite: float
    #: Whether it has a slot. A question about the card itself says more.
    family: float

    @property
    def score(self) -> float:
        """Over 1 for the very same question."""
        return sum(map(mul, self, WEIGHTS), 0.0)


#: Fitted so that each way of asking, when left out, finds its own entry, and other questions find theirs.
WEIGHTS = Fit(
    way=0.33, next_way=0.18, shown=0.07, verbatim=0.3, cover=0.33, pairs=0.16, core=0.12, told=0.1, rule=0.18,
    spare=-0.03, missing=-0.1, unfilled=-0.25, clash=-0.1, other_kind=-0.09, opposite=-0.07, family=-0.05,
)  # fmt: skip


def kinds_of(tokens: Sequence[str]) -> set[str]:
    return {token for token in tokens if token[0] == "?"}


class Typed:
    """A typed question's tokens, weighed."""

    def __init__(
        self, tokens: Sequence[str], types: Mapping[str, Set[str]], asker: str, weight: Callable[[str], float]
    ) -> None:
        """`types` has the tokens of each name's type: a question that names the Clinic is about a location."""
        self._weight, self._types = weight, types
        self._implied = {asker, *chain(*types.values())}
        self.words = {token: weight(token) for token in tokens}
        self._pairs = self._pairs_of(tokens)
        self._total = sum(self.words.values()) or 1
        self._kinds = kinds_of(tokens)

    def _pairs_of(self, tokens: Sequence[str]) -> dict[tuple[str, str], float]:
        return {pair: PAIR * min(map(self._weight, pair)) for pair in pairwise(tokens)}

    def _shared(self, tokens: Set[str]) -> float:
        by_type = sum(self.words[name] for name, words in self._types.items() if name not in tokens and words <= tokens)
        return AS_TYPE * by_type + sum(weight for token, weight in self.words.items() if token in tokens)

    def share(self, tokens: Set[str]) -> float:
        return self._shared(tokens) / self._total

    def likeness(self, tokens: Sequence[str]) -> float:
        words, pairs = {token: self._weight(token) for token in tokens}, self._pairs_of(tokens)
        in_pairs = sum(weight for pair, weight in pairs.items() if pair in self._pairs)
        was_typed = sum(
            weight * (token in self.words or AS_NAME * (token in self._implied)) for token, weight in words.items()
        )
        of_way = (was_typed + in_pairs) / (sum(words.values()) + sum(pairs.values()) or 1)
        return math.sqrt(of_way * (self._shared(words.keys()) + in_pairs) / (self._total + sum(self._pairs.values())))

    def _is_another_kind(self, tokens: Sequence[str]) -> bool:
        own = kinds_of(tokens)
        return bool(own) != bool(self._kinds) or bool(own - {"?what"} - self._kinds)

    def wording(self, ways: Sequence[Sequence[str]], best: Sequence[str]) -> dict[str, float]:
        """The parts of a Fit that come from all of an entry's ways together."""
        often = {token: count / len(ways) for token, count in Counter(chain(*map(dict.fromkeys, ways))).items()}
        core = {token: self._weight(token) * share**2 for token, share in often.items() if token[0] != "@"}
        pairs = set(chain(*map(pairwise, ways)))
        return {
            "cover": self.share(often.keys()),
            "pairs": sum(weight for pair, weight in self._pairs.items() if pair in pairs) / (PAIR * self._total),
            "core": sum(weight for token, weight in core.items() if token in self.words) / (sum(core.values()) or 1),
            "other_kind": sum(map(self._is_another_kind, (best, ways[0]))) / 2,
            "opposite": any(
                one in self.words and other not in self.words and often.get(other, 0) > often.get(one, 0)
                for one, other in _OPPOSITES.items()
            ),
        }
