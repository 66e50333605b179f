"""Zhuyin in a terminal, which can only put it in brackets after each character."""

from collections.abc import Sequence

from tutor.i18n import Words, translator
from tutor.i18n.voice import CHINESE, Voice
from tutor.readings import Corrections, readings


class ZhuyinVoice(Voice):
    def __init__(self, languages: Sequence[str], corrections: Corrections) -> None:
        super().__init__(languages)
        self._corrections = corrections

    def each(self, words: Words) -> list[str]:
        chinese = translator(CHINESE)(words)
        return [self._bracketed(text) if text == chinese else text for text in super().each(words)]

    def label(self, words: Words, between: str = " ") -> str:
        return between.join(self.each(words))

    def _bracketed(self, text: str) -> str:
        pairs = zip(text, readings(text, self._corrections), strict=True)
        return "".join(f"{each}({read})" if read else each for each, read in pairs)
