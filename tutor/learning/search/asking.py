"""Reads seeds/<game>/asking.toml: how people ask about a game, and the sentences that answer them."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache

from tutor.files.typed_text import split_list
from tutor.games import load_game
from tutor.games.seeds import read_seed
from tutor.i18n import Message, translator
from tutor.wording.glossary import glossary


def _part(game_id: str, part: str, context: str | None) -> dict[str, Message]:
    entries = read_seed(game_id, "asking")[part]
    return {key: Message(text, f"{game_id}-asking", context) for key, text in entries.items()}


@cache
def sorts(game_id: str) -> Mapping[str, str]:
    """The sort of word that each name is."""
    listed = {term: sort for sort, terms in read_seed(game_id, "asking")["sort"].items() for term in terms}
    return dict.fromkeys(load_game(game_id).roles, "role") | listed


def ways_of_asking(game_id: str) -> dict[str, Message]:
    """By rule, as a list in one message."""
    return _part(game_id, "rule", "search words")


def nicknames(game_id: str) -> dict[str, Message]:
    """By card or kind: what people call it, where that can mean nothing else."""
    return _part(game_id, "nickname", "synonyms")


def names_by_term(game_id: str, terms: Iterable[str], language: str) -> dict[str, list[str]]:
    """Each one's spellings, and then its nicknames."""
    say, names, others = translator(language), glossary(game_id), nicknames(game_id)
    return {term: [*names.spellings(term, language), *split_list(say(others.get(term, "")))] for term in terms}


def question_words(game_id: str) -> dict[str, Message]:
    """By sort: all else that a question may hold and still be answered."""
    return _part(game_id, "word", "synonyms")


def answer_sentences(game_id: str) -> dict[str, Message]:
    return _part(game_id, "sentence", None)


def question_sentences(game_id: str, key: str) -> dict[str, Message]:
    """A question as the lookup puts it, and its replies, which in many languages repeat its verb."""
    entry = read_seed(game_id, "asking")["question"][key]
    return {part: Message(text, f"{game_id}-asking", f"question: {key}") for part, text in entry.items()}


def asking_messages(game_id: str) -> Iterator[tuple[str, Message]]:
    for part in (ways_of_asking, nicknames, question_words, answer_sentences):
        yield from part(game_id).items()
    for key in read_seed(game_id, "asking")["question"]:
        yield from ((key, message) for message in question_sentences(game_id, key).values())
