"""Puts words on what the host of a real table says."""

from collections.abc import Iterator, Mapping

from tutor.engine.jobs.hosting import IN_A_ROW
from tutor.engine.records import Phrase, Record
from tutor.games.seeds import read_seed
from tutor.i18n import Message, Sentences, Words
from tutor.wording.narrator import Narrator, Template


def _sentences(game_id: str) -> Mapping[str, Template]:
    sentences: Mapping[str, Template] = read_seed(game_id, "hosting")["sentence"]
    return sentences


def _message(game_id: str, key: str) -> Message:
    template, domain = _sentences(game_id)[key], f"{game_id}-hosting"
    return Message(template, domain) if isinstance(template, str) else Message(template[0], domain, plural=template[1])


def hosting_messages(game_id: str) -> Iterator[tuple[str, Message]]:
    return ((key, _message(game_id, key)) for key in _sentences(game_id))


class HostNarrator(Narrator):
    def phrase(self, phrase: Phrase) -> Words:
        if phrase.key == IN_A_ROW:
            return Sentences([self.fact(part) for part in phrase.facts.values()])
        if phrase.key not in _sentences(self.game_id):
            return super().phrase(phrase)
        count = phrase.facts.get("count")
        return self.fill(_message(self.game_id, phrase.key), phrase.facts, count if isinstance(count, int) else 1)

    def filled(self, key: str, **values: Words) -> Words:
        return _message(self.game_id, key).filled(values)

    def said(self, said: Phrase | Record) -> Words:
        return self.text(said) if isinstance(said, Record) else self.phrase(said)

    def reason(self, said: Phrase | Record) -> Words:
        return self.because(said) if isinstance(said, Record) else ""
