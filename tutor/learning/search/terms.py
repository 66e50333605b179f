"""Cuts English and Chinese into the terms that the lookup matches on."""

import re
import unicodedata
from collections.abc import Collection, Iterator, Mapping, Sequence, Set
from functools import cache, lru_cache
from itertools import compress, count, pairwise
from pathlib import Path
from typing import NamedTuple, TypeAlias

from tutor.i18n import msg_in
from tutor.i18n.translator import is_han

#: It is slow to compile, and English does without it.
_PIECE = r"[\u3400-\u9fff,.;:!?、。]|[^\W_\u3400-\u9fff]+"
_ASCII_PIECE = re.compile(r"[a-z0-9]+|[,.;:!?]")
_WIDE_SIGNS = tuple(zip("，；：？！（）", ",;:?!()", strict=True))
_PLURAL, _ENDING = re.compile(r"(?<=..[^su])s$"), re.compile(r"(.*[aeiouy].*?)(?:ing|(?<!e)ed)")
_LAST_LETTER = re.compile(r"(?<=...)e$|(?<=..([bdgmnprt]))\1$")
Key: TypeAlias = tuple[str, ...]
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
def _simplified() -> list[int]:
    """Character for character, from OpenCC, which has no build for a browser. A test holds the file to it."""
    _, traditional, simplified = Path(__file__).with_name("simplified.txt").read_text("utf-8").splitlines()
    # A list with every character is twice as quick to translate by as a dict that lacks most.
    table = list(range(ord(max(traditional)) + 1))
    for old, new in zip(traditional, simplified, strict=True):
        table[ord(old)] = ord(new)
    return table


@cache
def stem(word: str) -> str:
    """Drops English inflections. Snowball in pure Python would take longer than all the rest of the index."""
    if not word.isascii() or not word.isalpha():
        return word
    word = _PLURAL.sub("", word)
    if (found := _ENDING.fullmatch(word)) and len(found[1]) > 1:
        word = found[1] if len(found[1]) > 2 else f"{found[1]}e"
    word = _LAST_LETTER.sub("", word)
    return f"{word[:-1]}i" if len(word) > 3 and word[-1] == "y" else word


def simplify(text: str) -> str:
    """Chinese is matched as Simplified, which merges variant characters."""
    return text if text.isascii() else text.translate(_simplified())


def pieces_of(text: str) -> list[str]:
    """Words, Chinese characters and punctuation."""
    if text.isascii():
        return _ASCII_PIECE.findall(text.lower())
    # One of these in a text would make normalizing it many times slower.
    for wide, narrow in _WIDE_SIGNS:
        text = text.replace(wide, narrow)
    return re.findall(_PIECE, simplify(unicodedata.normalize("NFKC", text).casefold()))


def stems_of(text: str) -> Key:
    return tuple(map(stem, filter(str.isalnum, pieces_of(text))))


key_of = lru_cache(maxsize=4096)(stems_of)


class _Phrases:
    """Finds listed runs of pieces in a text."""

    def __init__(self, phrases: Collection[tuple[str, ...]]) -> None:
        self._phrases = phrases
        self._singles = {phrase[0] for phrase in phrases if len(phrase) == 1}
        #: By the first two pieces, since most Chinese characters begin one phrase or another.
        self._lengths: dict[tuple[str, ...], set[int]] = {}
        for phrase in (phrase for phrase in phrases if len(phrase) > 1):
            self._lengths.setdefault(phrase[:2], set()).add(len(phrase))

    def spans(self, stems: tuple[str, ...]) -> list[tuple[int, int]]:
        singles = compress(count(), map(self._singles.__contains__, stems))
        starts = compress(count(), map(self._lengths.__contains__, pairwise(stems)))
        return [(at, at + 1) for at in singles] + [
            (at, at + length)
            for at in starts
            for length in self._lengths[stems[at : at + 2]]
            if stems[at : at + length] in self._phrases and at + length <= len(stems)
        ]


class Segmenter:
    def __init__(
        self, concepts: Mapping[tuple[str, ...], str], filler: Sequence[str], phrases: Set[tuple[str, ...]]
    ) -> None:
        """`concepts` are phrases that stand for one idea or name one rule. `phrases` count wherever they occur."""
        self._meanings = {key_of(word): "" for word in filler} | dict(concepts)
        self._known, self._phrases = _Phrases(self._meanings), _Phrases(phrases)

    def texts(self, pieces: Sequence[str]) -> list[str]:
        """The terms without their places, which is much quicker."""
        stems = tuple(map(stem, pieces))
        listed, filler = self._listed(stems)
        words = [piece if piece.isalnum() else "" for piece in stems]
        telling = words.copy()
        for at in filler:
            telling[at] = ""
        pairs = [
            f"{first} {second}"
            for first, second, tells, next_tells in zip(words, words[1:], telling, telling[1:], strict=False)
            if (tells and second) or (first and next_tells)
        ]
        return [*(text for text, _, _ in listed), *filter(None, telling), *pairs]

    def terms(self, pieces: Sequence[str]) -> Iterator[Term]:
        stems = tuple(map(stem, pieces))
        listed, filler = self._listed(stems)
        yield from (Term(text, range(start, end)) for text, start, end in listed)
        for at, piece in enumerate(stems):
            if not piece.isalnum():
                continue
            if at not in filler:
                yield Term(piece, range(at, at + 1), weak=is_han(piece) or piece.isdigit())
            if at and stems[at - 1].isalnum() and not {at - 1, at} <= filler:
                yield Term(
                    f"{stems[at - 1]} {piece}",
                    range(at - 1, at + 1),
                    weak=not is_han(piece) or bool({at - 1, at} & filler),
                )

    def _listed(self, stems: tuple[str, ...]) -> tuple[list[tuple[str, int, int]], set[int]]:
        """Each concept and phrase with its start and end, and the places of the filler."""
        listed, reached = [], 0
        filler: set[int] = set()
        # Sorted, so that the longest from each place is the one that is kept.
        for start, end in dict(sorted(self._known.spans(stems))).items():
            if start >= reached:
                reached = end
                if concept := self._meanings[stems[start:end]]:
                    listed.append((concept, start, end))
                else:
                    filler.update(range(start, end))
        for start, end in self._phrases.spans(stems):
            if not filler.issuperset(range(start, end)):
                listed.append((f"={' '.join(stems[start:end])}", start, end))
        return listed, filler
