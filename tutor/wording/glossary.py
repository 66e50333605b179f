"""What a game's cards, phases and verbs are called, and which id a typed name means."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from tutor.files.typed_text import fold, split_list
from tutor.games.seeds import read_seed
from tutor.i18n import Message, translator
from tutor.i18n.catalogue import cache_until_retranslated


class Glossary:
    def __init__(self, game_id: str) -> None:
        self.domain = f"{game_id}-names"
        self._seed = read_seed(game_id, "names")
        self.terms: dict[str, dict[str, str]] = self._seed["term"]
        self._form = cache(self._read_form)

    def game(self, key: str = "name") -> Message:
        return Message(self._seed["game"][key], self.domain, "game")

    def heading(self, key: str) -> Message:
        return Message(self._seed["key"][key], self.domain, "heading") if key in self._seed["key"] else self.short(key)

    def verb(self, verb: str) -> Message:
        return Message(self._seed["verb"][verb], self.domain, "verb")

    def name(self, term: str) -> Message:
        return self._form(term, "name")

    def short(self, term: str) -> Message:
        return self._form(term, "short")

    def at(self, place: str) -> Message:
        return self._form(place, "at")

    def counted(self, term: str, count: int, *, among_counted: bool = False) -> Message:
        """Chinese leaves out a count of one. In a list, an earlier count would then seem to cover this term too."""
        forms = self.terms[term]
        if count == 1 and not (among_counted and "several" in forms):
            return self._form(term, "one")
        return Message(forms["one"], self.domain, "several", forms["several"], count, {"count": count})

    def _read_form(self, term: str, form: str) -> Message:
        form = form if form in self.terms[term] else "name"
        return Message(self.terms[term][form], self.domain, f"phase {form}" if term.endswith("-phase") else form)

    def current_spellings(self, term: str, language: str) -> list[str]:
        say = translator(language)
        return list(
            dict.fromkeys([say(self.name(term)), say(self.short(term)), *split_list(say(self._form(term, "also")))])
        )

    @cache_until_retranslated
    def spellings(self, term: str, language: str) -> Sequence[str]:
        """The current ones first. A translator's correction must not break the files that use the shipped name."""
        names = [*self.name(term).wordings(language), *self.short(term).wordings(language)]
        names += [name for text in self._form(term, "also").wordings(language) for name in split_list(text)]
        return list(dict.fromkeys([*self.current_spellings(term, language), *names]))

    def game_spellings(self, language: str) -> Iterable[str]:
        return self.game().wordings(language)

    def typed(self, ids: Iterable[str], languages: Sequence[str], suffix: str = "") -> dict[str, str]:
        """Each id, and its names in these languages, folded. As a term, an id is followed by `suffix`."""
        return {name: each for each in ids for name in (each, *self._typed_names(each + suffix, languages))}

    def _typed_names(self, term: str, languages: Sequence[str]) -> Iterator[str]:
        for language in languages if term in self.terms else ():
            yield from self._folded_spellings(term, language)

    @cache_until_retranslated
    def _folded_spellings(self, term: str, language: str) -> list[str]:
        return [fold(name) for name in self.spellings(term, language)]

    def typed_verbs(self, languages: Sequence[str]) -> dict[str, str]:
        return {
            fold(spelling): verb
            for language in languages
            for verb in self._seed["verb"]
            for text in (verb, *self.verb(verb).wordings(language))
            for spelling in split_list(text)
        }

    def messages(self) -> Iterator[tuple[str, Message]]:
        yield from ((key, self.game(key)) for key in self._seed["game"])
        yield from ((key, self.heading(key)) for key in self._seed["key"])
        yield from ((verb, self.verb(verb)) for verb in self._seed["verb"])
        for term, forms in self.terms.items():
            for form in forms:
                yield term, self.counted(term, 2) if form == "several" else self._form(term, form)


@cache
def glossary(game_id: str) -> Glossary:
    return Glossary(game_id)


def cover_pictures(game_id: str) -> list[str]:
    """The few pictures that stand for a game."""
    return [f"{game_id}/{term}" for term in read_seed(game_id, "game").get("cover", ())]
