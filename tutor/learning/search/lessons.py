"""Finds the lessons that are about a query."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from tutor.i18n import Message, Translator, Words, translator
from tutor.i18n.catalogue import cache_until_retranslated
from tutor.learning.content.course import Material, course
from tutor.learning.search.index import Documents, index
from tutor.learning.search.terms import key_of, pieces_of, stem
from tutor.wording.rulebook import Rule

TITLE, PROSE = 6.0, 1.0
#: A lesson must hold this share of what the query says.
LEAST_SHARE = 0.6
_FENCED, _MARKER = re.compile(r"^```.*?^```", re.M | re.S), re.compile(r"^(?:#+|[->*]|\d+\.) ")
_MARKS = re.compile(r"\]\([^)]*\)|[\[*`]")


def prose_of(material: Material) -> Iterator[Message]:
    """It relies on our writing a paragraph to a line, since loading every lesson would hold up a keystroke."""
    lines = _FENCED.sub("", material.path.read_text("utf-8-sig")).splitlines()
    return (Message(_MARKER.sub("", line.strip()), material.domain) for line in lines if line.strip())


@dataclass(frozen=True)
class _Plain:
    """A line of Markdown without its marks."""

    line: Message

    def put(self, say: Translator) -> str:
        return _MARKS.sub("", say(self.line))


def opening_of(material: Material) -> Words:
    return next(map(_Plain, islice(prose_of(material), 1, None)), "")


class LessonIndex:
    def __init__(self, game_id: str, language: str) -> None:
        say, self._rules = translator(language), index(game_id, language)
        self.materials = {material.id: material for material in course(game_id).materials if material.kind == "lesson"}
        self._titles = {key_of(say(material.title)): material.id for material in self.materials.values()}
        cut = self._rules.segmenter.texts
        self._documents = Documents(
            {
                material.id: [
                    (TITLE, cut(pieces_of(say(material.title)))),
                    (PROSE, cut(pieces_of(_MARKS.sub("", ". ".join(map(say, prose_of(material))))))),
                ]
                for material in self.materials.values()
            }
        )

    def titled(self, pieces: Sequence[str]) -> str | None:
        return self._titles.get(tuple(stem(piece) for piece in pieces if piece.isalnum()))

    def lesson_for(self, rule: Rule) -> Material | None:
        """Its own lesson, or else that for its type of card or its phase."""
        topics = (rule.id, rule.card_type, f"{rule.phase}-phase")
        return next(
            (
                material
                for topic in topics
                for material in self.materials.values()
                if topic in (material.id, *material.covers)
            ),
            None,
        )

    def scores(self, pieces: Sequence[str]) -> dict[str, float]:
        terms = list(self._rules.segmenter.terms(pieces))
        postings = {term.text: self._documents.bm25(term.text) for term in terms}
        said = {at for term in terms if len(term.span) == 1 or term.listed for at in term.span}
        scores = {}
        for lesson in self.materials:
            held = [term for term in terms if lesson in postings[term.text]]
            covered = said & {at for term in held if not term.weak for at in term.span}
            if len(covered) > LEAST_SHARE * len(said):
                scores[lesson] = sum(postings[term.text][lesson] for term in held)
        return scores


@cache_until_retranslated
def lesson_index(game_id: str, language: str) -> LessonIndex:
    return LessonIndex(game_id, language)
