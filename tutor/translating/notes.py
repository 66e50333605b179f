"""The note on each message: where it shows, what its placeholders hold, and its room."""

import tomllib
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from tutor.games import game_ids
from tutor.i18n import SOURCE_LANGUAGE, Message, Words, translator
from tutor.i18n.catalogue import PLACEHOLDER
from tutor.translating.extract import FoundMessage
from tutor.translating.samples import Sample, samples

_CONTEXTS = {
    "name": "It goes into sentences as it stands, and may be typed in table files.",
    "short": "For tight places on the table.",
    "also": "Other names that may be typed, with commas between them. Not shown.",
    "one": "One such card, in a list.",
    "several": "Several such cards, in a list.",
    "search words": "Words that people would search for, with commas between them. Not shown: list your own.",
    "synonyms": "Words that mean the same, with commas between them. Not shown: list your own.",
    "ways of asking": "Other ways to put the question, with ; between them. Not shown: list your own. "
    "Begin one with = if its yes or no is the same as the question's, or with ! if it is the opposite.",
}


@cache
def _placeholders() -> dict[str, list[str]]:
    table = tomllib.loads(Path(__file__).with_name("placeholders.toml").read_text("utf-8"))
    return {name: meaning for names, meaning in table.items() for name in names.split()}


def _meaning(name: str) -> list[str]:
    """What it holds, and an example. One that placeholders.toml does not list stands for itself."""
    usual = ["filled in when it is shown", name.replace("_", " ")]
    return _placeholders().get(name.removeprefix("any_").removeprefix("at_"), usual)


def sample_of(message: Message) -> Sample:
    """The message with its placeholders filled, from a real game if one said it."""
    for game_id in game_ids():
        if message.domain == f"{game_id}-explanations" and (
            sample := samples(game_id).get((message.context, message.source))
        ):
            return sample
    names = PLACEHOLDER.findall(message.source + (message.plural or "")) if message.domain in _filled_domains() else []
    values: dict[str, Words] = {name: _meaning(name)[1] for name in names}
    filled = message.filled({**values, **message.values}, int(str(message.values.get("count", 3))))
    return Sample(filled, filled)


@cache
def _filled_domains() -> set[str]:
    return {
        "app",
        *(f"{game}-{part}" for game in game_ids() for part in ("names", "explanations", "rules", "drills", "hosting")),
    }


def notes(found: FoundMessage) -> Iterator[str]:
    message = found.message
    yield f"Shown in: {found.place}"
    if about := _CONTEXTS.get((message.context or "").removeprefix("phase ")):
        yield about
    values = sample_of(message).message.values
    for name in dict.fromkeys(PLACEHOLDER.findall(message.source + (message.plural or ""))):
        if name in values:
            yield f"{{{name}}} is {_meaning(name)[0]}, such as: {translator(SOURCE_LANGUAGE)(values[name])}"
    if found.room:
        yield f"Room: {found.room} columns. A Chinese character takes two."
