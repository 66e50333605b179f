"""Words as HTML. Everything is escaped, and each run of text says which language it is in."""

from markupsafe import Markup, escape

from tutor.i18n import Words, translator
from tutor.i18n.codes import parse_code
from tutor.i18n.voice import Voice


def language_tag(language: str) -> str:
    return code.tag if (code := parse_code(language)) else language.replace("_", "-")


class Text:
    def __init__(self, voice: Voice) -> None:
        self._speakers = [(language_tag(language), translator(language)) for language in voice.languages]

    def each(self, words: Words) -> list[tuple[str, str]]:
        """Each language's tag and text, less those that repeat an earlier one."""
        said: dict[str, str] = {}
        for tag, say in self._speakers:
            said.setdefault(say(words), tag)
        return [(tag, text) for text, tag in said.items() if text]

    def __call__(self, words: Words) -> Markup:
        return _spans(self.each(words))

    def one(self, words: Words) -> Markup:
        """In the first language only, for places too small for two."""
        return _spans(self.each(words)[:1])

    def plain(self, words: Words) -> str:
        """For an attribute, which has one language and no markup."""
        return self._speakers[0][1](words)


def _spans(runs: list[tuple[str, str]]) -> Markup:
    return Markup(" ".join([f'<span lang="{escape(tag)}">{escape(text)}</span>' for tag, text in runs]))
