"""Cuts English and Chinese into the terms that the lookup matches on."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence, Set
from functools import cache
from typing import Any, NamedTuple

from tutor.i18n import msg_in

HAN = re.compile("[\u3400-\u9fff]")
_PIECE = re.compile(rf"{HAN.pattern}|[^\W_\u3400-\u9fff]+|[,.;:!?、。]")
_LONGEST_PHRASE = 6
FILLER = msg_in(
    "words that the lookup ignores",
    "a, an, the, is, are, am, be, was, were, been, do, does, did, i, me, my, we, our, us, you, your, it, its, he, "
    "she, they, them, their, his, her, him, this, that, these, those, of, to, in, on, at, for, with, by, from, as, "
    "and, or, if, so, can, could, may, will, would, should, what, which, why, how, when, where, who, there, have, "
    "has, had, get, got, happen, about, any, just, then, than, rule, work, mean, please, allowed, s, t, m, im, not, "
    "don, doesn, didn, dont, doesnt, cant, wont, whats, also, some, thing, stuff, guy, tell, good, exactly, really, "
    "supposed, ok, but",
)


class Term(NamedTuple):
    text: str
    #: Which of the text's pieces it spans.
    span: range
    #: A lone Chinese character says much less than a word.
    weak: bool = False

    @property
    def listed(self) -> bool:
        """Whether it is a name (@), an idea with synonyms (#) or one of a rule's other words (=)."""
        return self.text[0] in "@#="


@cache
def _simplifier() -> Any:
    import opencc

    return opencc.OpenCC("tw2s")


@cache
def _stemmer() -> Any:
    import snowballstemmer

    return snowballstemmer.stemmer("english")


@cache
def stem(word: str) -> str:
    return str(_stemmer().stemWord(word)) if word.isascii() and word.isalpha() else word


def pieces_of(text: str) -> list[str]:
    """Words, Chinese characters and punctuation. Chinese is made Simplified, which merges variant characters."""
    text = unicodedata.normalize("NFKC", text).casefold()
    return _PIECE.findall(_simplifier().convert(text) if HAN.search(text) else text)


def key_of(text: str) -> tuple[str, ...]:
    return tuple(stem(piece) for piece in pieces_of(text) if piece.isalnum())


class Segmenter:
    def __init__(
        self, concepts: Mapping[tuple[str, ...], str], filler: Sequence[str], phrases: Set[tuple[str, ...]]
    ) -> None:
        """`concepts` are phrases that stand for one idea or name one rule. `phrases` count wherever they occur."""
        self._phrases = phrases
        self._known = {key_of(word): "" for word in filler} | dict(concepts)
        self._longest = max(map(len, self._known))

    def terms(self, pieces: Sequence[str]) -> Iterator[Term]:
        stems = [stem(piece) for piece in pieces]
        filler: set[int] = set()
        at = 0
        while at < len(stems):
            lengths = range(min(self._longest, len(stems) - at), 0, -1)
            length = next((n for n in lengths if tuple(stems[at : at + n]) in self._known), 0)
            if length and (concept := self._known[tuple(stems[at : at + length])]):
                yield Term(concept, range(at, at + length))
            elif length:
                filler.update(range(at, at + length))
            at += length or 1
        for at, piece in enumerate(stems):
            if not piece.isalnum():
                continue
            for end in range(at + 1, min(at + _LONGEST_PHRASE, len(stems)) + 1):
                if tuple(stems[at:end]) in self._phrases and not filler.issuperset(range(at, end)):
                    yield Term(f"={' '.join(stems[at:end])}", range(at, end))
            is_han = bool(HAN.match(piece))
            if at not in filler:
                yield Term(piece, range(at, at + 1), weak=is_han or piece.isdigit())
            if at and stems[at - 1].isalnum() and not {at - 1, at} <= filler:
                yield Term(
                    f"{stems[at - 1]} {piece}", range(at - 1, at + 1), weak=not is_han or bool({at - 1, at} & filler)
                )
