"""Puts words on records."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Literal, TypeAlias

from tutor.engine.moves import Seat
from tutor.engine.records import Fact, Phrase, Record
from tutor.games.seeds import read_seed
from tutor.i18n import Listing, Message, Sentences, Words
from tutor.i18n.catalogue import PLACEHOLDER
from tutor.wording.cast import faces_for
from tutor.wording.glossary import glossary

#: A sentence; or its singular and plural, perhaps after the name of the fact that chooses between them.
Template: TypeAlias = str | list[str]


class Narrator:
    def __init__(self, game_id: str, names: Sequence[Words] = (), faces: Sequence[str] = ()) -> None:
        self.game_id = game_id
        self.names = names
        self._given_faces = faces
        self.glossary = glossary(game_id)
        self.domain = f"{game_id}-explanations"

    @cached_property
    def faces(self) -> list[str]:
        return faces_for(self.names, self._given_faces)

    @property
    def _seed(self) -> Mapping[str, Mapping[str, Template]]:
        return read_seed(self.game_id, "explanations")

    def _entry(self, key: str) -> Mapping[str, Template]:
        seed = read_seed(self.game_id, "explanations")
        entry: Mapping[str, Template] = seed["event"].get(key) or seed["refusal"][key]
        return entry

    def text(self, record: Record) -> Words:
        """What happened, or what cannot be done."""
        return self._sentence(self._entry(record.key)["text"], record.facts)

    def because(self, record: Record) -> Words:
        entry = self._entry(record.key)
        templates = [entry["because"]] if "because" in entry else []
        templates += [self._seed["sentence"][key] for key in record.also]
        return Sentences([self._sentence(template, record.facts) for template in templates])

    def in_full(self, record: Record) -> Words:
        return Sentences([self.text(record), self.because(record)])

    def phrase(self, phrase: Phrase) -> Words:
        return self._sentence(self._seed["sentence"][phrase.key], phrase.facts)

    def sentence(self, key: str, values: Mapping[str, Words]) -> Words:
        """One of the game's sentences, filled with words that are ready made. Nothing, if the game has none."""
        template = self._seed["sentence"].get(key)
        return self._message(template).filled(values) if template else ""

    def fact(self, fact: Fact, style: Literal["standard", "or"] = "standard") -> Words:
        if isinstance(fact, Seat):
            return self.names[fact]
        if isinstance(fact, int):
            return fact
        if isinstance(fact, str):
            return self.glossary.name(fact)
        if isinstance(fact, Phrase):
            return self.phrase(fact)
        if all(isinstance(item, str) for item in fact):
            counts = Counter(map(str, dict.fromkeys(fact) if style == "or" else fact))
            repeats = len(counts) < counts.total()
            return Listing([self.glossary.counted(term, n, among_counted=repeats) for term, n in counts.items()], style)
        return Listing([self.fact(item[0] if type(item) is tuple else item) for item in fact], style)

    def fill(self, message: Message, facts: Mapping[str, Fact], count: int = 1) -> Message:
        values = {
            name: self._placeholder(name, facts)
            for name in PLACEHOLDER.findall(message.source + (message.plural or ""))
        }
        return message.filled(values, count)

    def _placeholder(self, name: str, facts: Mapping[str, Fact]) -> Words:
        if name.startswith("at_"):
            return self.glossary.at(str(facts[name.removeprefix("at_")]))
        return self.fact(facts[name.removeprefix("any_")], "or" if name.startswith("any_") else "standard")

    def _message(self, template: Template) -> Message:
        if isinstance(template, str):
            return Message(template, self.domain)
        return Message(template[-2], self.domain, plural=template[-1])

    def _sentence(self, template: Template, facts: Mapping[str, Fact]) -> Message:
        count = 1 if isinstance(template, str) else facts[template[0] if len(template) == 3 else "count"]
        assert isinstance(count, int)
        return self.fill(self._message(template), facts, count)

    def messages(self) -> Iterator[tuple[str, Message]]:
        for key in (*self._seed["event"], *self._seed["refusal"]):
            yield from ((key, self._message(template)) for template in self._entry(key).values())
        yield from ((key, self._message(template)) for key, template in self._seed["sentence"].items())
