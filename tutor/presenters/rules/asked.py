"""Questions that are tapped and not typed: how a route names one, and which to offer first."""

from collections.abc import Iterator, Mapping
from typing import get_args

from tutor.games import game_ids
from tutor.learning.search.answers import Verdict
from tutor.learning.search.at_table import TableQuestion, Topic
from tutor.learning.search.written.cases import answer_to, fillings
from tutor.learning.search.written.entries import entries


def written_key(answer: Verdict) -> str:
    return " ".join([answer.game, answer.entry, *answer.names.values()])


def written_answer(key: str, rulings: Mapping[str, str]) -> Verdict | None:
    """None if the key names no question, as one from another release may not."""
    match key.split():
        case [game, entry_id, *names] if game in game_ids() and (entry := entries(game).get(entry_id)):
            slots = dict(zip(entry.slots, names, strict=False))
            if len(slots) == len(entry.slots) and all(name in entry.slots[slot] for slot, name in slots.items()):
                return answer_to(game, entry_id, slots, rulings)
    return None


def table_key(question: TableQuestion, at: int = 0) -> str:
    """`at` is which of its answers."""
    return f"{question.topic}:{question.card}:{at}"


def table_question_in(key: str) -> tuple[TableQuestion, int] | None:
    match key.split(":"):
        case [name, card, at] if at.isdecimal():
            return next(((TableQuestion(topic, card), int(at)) for topic in get_args(Topic) if topic == name), None)
    return None


def first_answers(game_id: str, rulings: Mapping[str, str]) -> Iterator[Verdict]:
    """Of each topic, one that can be watched. A family comes first, since its names lead to more with no typing."""
    topics = set()
    for entry in sorted(entries(game_id).values(), key=lambda entry: -len(entry.slots)):
        if entry.path not in topics:
            answers = (answer_to(game_id, entry.id, each, rulings) for each in fillings(entry))
            if (answer := next(filter(None, answers), None)) and answer.has_position:
                topics.add(entry.path)
                yield answer
