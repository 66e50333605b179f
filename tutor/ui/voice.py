"""The language, or the two languages, that the app is speaking."""

from collections.abc import Sequence

from textual.content import Content

from tutor.i18n import SOURCE_LANGUAGE, Words, msg, shipped_languages, translator

#: Each language gives its own name here.
OWN_NAME = msg("English")


class Voice:
    def __init__(self, languages: Sequence[str]) -> None:
        self.languages = tuple(languages)
        self._translators = [translator(language) for language in languages]

    @property
    def both(self) -> bool:
        return len(self.languages) > 1

    @property
    def alone(self) -> "Voice":
        """The first language only, for places too small for two."""
        return Voice(self.languages[:1])

    def each(self, words: Words) -> list[str]:
        return list(dict.fromkeys(say(words) for say in self._translators))

    def label(self, words: Words, between: str = " ") -> str:
        """A few words, on one line."""
        return between.join(self.each(words))

    def paragraph(self, words: Words, style: str = "") -> Content:
        """Sentences, with each language starting a line. Never markup, whatever the text holds."""
        return Content.styled(self.label(words, "\n"), style) if style else Content(self.label(words, "\n"))

    def next(self) -> "Voice":
        """Each language in turn, then each beside English."""
        others = shipped_languages()[1:]
        cycle = [(SOURCE_LANGUAGE,), *((other,) for other in others), *((SOURCE_LANGUAGE, other) for other in others)]
        place = cycle.index(self.languages) + 1 if self.languages in cycle else 0
        return Voice(cycle[place % len(cycle)])

    @property
    def name(self) -> str:
        return self.label(OWN_NAME, "+")
