"""The language, or the two languages, that the app is speaking."""

from collections.abc import Sequence
from functools import cached_property

from tutor.i18n.catalogue import cache_until_retranslated
from tutor.i18n.languages import SOURCE_LANGUAGE
from tutor.i18n.translator import Words, translator
from tutor.i18n.words import msg_in

#: Taiwan's, which is the one that has zhuyin.
CHINESE = "zh_Hant"
USUAL_PARTNER = CHINESE
OWN_NAME = msg_in("the name of your language, in your language", "English")


class Voice:
    def __init__(self, languages: Sequence[str], partner: str = USUAL_PARTNER) -> None:
        self.languages = tuple(languages)
        #: The language that the language button goes to from English.
        self._partner = next((language for language in languages if language != SOURCE_LANGUAGE), partner)
        self._translators = [translator(language) for language in languages]

    @property
    def both(self) -> bool:
        return len(self.languages) > 1

    @property
    def has_chinese(self) -> bool:
        return CHINESE in self.languages

    @cached_property
    def alone(self) -> "Voice":
        """The first language only, for places too small for two."""
        return Voice(self.languages[:1])

    def each(self, words: Words) -> list[str]:
        return list(dict.fromkeys(say(words) for say in self._translators))

    def label(self, words: Words, between: str = " ") -> str:
        """A few words, on one line."""
        return between.join(self.each(words)) if self.both else self._translators[0](words)

    @cached_property
    def next(self) -> "Voice":
        """English, the other language, then both."""
        cycle = [(SOURCE_LANGUAGE,), (self._partner,), (SOURCE_LANGUAGE, self._partner)]
        place = cycle.index(self.languages) + 1 if self.languages in cycle else 0
        return Voice(cycle[place % len(cycle)], self._partner)

    @property
    def name(self) -> str:
        return "+".join(map(own_name, self.languages))


def name_and_code(language: str) -> str:
    return name if (name := own_name(language)) == language else f"{name} ({language})"


@cache_until_retranslated
def own_name(language: str) -> str:
    name = translator(language)(OWN_NAME)
    is_named = name != OWN_NAME.source and OWN_NAME.is_in(language)
    return name if is_named or language == SOURCE_LANGUAGE else language
