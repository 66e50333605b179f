"""Words as HTML. Everything is escaped, and each run of text says which language it is in."""

from functools import cache

from markupsafe import Markup, escape

from tutor.i18n import Message, Words
from tutor.i18n.catalogue import cache_until_retranslated
from tutor.i18n.codes import parse_code
from tutor.i18n.direction import isolating
from tutor.i18n.voice import Voice

_Key = tuple[str, str | None, str]


def _key_of(words: Words) -> _Key | None:
    """Only a message with nothing to fill in has one."""
    if isinstance(words, Message) and not (words.values or words.plural):
        return words.domain, words.context, words.source
    return None


@cache
def language_tag(language: str) -> str:
    return code.tag if (code := parse_code(language)) else language.replace("_", "-")


class Text:
    def __init__(self, voice: Voice) -> None:
        self._speakers = [(language_tag(language), isolating(language)) for language in voice.languages]
        #: Messages with nothing to fill in are most of a page, and are the same on everybody's.
        self._fixed: dict[tuple[int, _Key], Markup] = {}
        self._fixed_plain: dict[_Key, str] = {}

    def each(self, words: Words, count: int | None = None) -> list[tuple[str, str]]:
        """Each language's tag and text, less those that repeat an earlier one."""
        said: dict[str, str] = {}
        for tag, say in self._speakers[:count]:
            said.setdefault(say(words), tag)
        return [(tag, text) for text, tag in said.items() if text]

    def __call__(self, words: Words) -> Markup:
        return self._in_first(len(self._speakers), words)

    def one(self, words: Words) -> Markup:
        """In the first language only, for places too small for two."""
        return self._in_first(1, words)

    def plain(self, words: Words) -> str:
        """For an attribute, which has one language and no markup."""
        say = self._speakers[0][1]
        if not (key := _key_of(words)):
            return say(words)
        if key not in self._fixed_plain:
            self._fixed_plain[key] = say(words)
        return self._fixed_plain[key]

    def _in_first(self, count: int, words: Words) -> Markup:
        if not (key := _key_of(words)):
            return _spans(self.each(words, count))
        if (count, key) not in self._fixed:
            self._fixed[count, key] = _spans(self.each(words, count))
        return self._fixed[count, key]


@cache_until_retranslated
def text_in(languages: tuple[str, ...]) -> Text:
    return Text(Voice(languages))


def _spans(runs: list[tuple[str, str]]) -> Markup:
    return Markup(" ".join([f'<span lang="{escape(tag)}">{escape(text)}</span>' for tag, text in runs]))
