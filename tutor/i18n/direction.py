"""Right-to-left languages, for whatever a browser lays out. A terminal is sent none of these marks."""

import re
from collections.abc import Callable, Mapping
from functools import cache
from typing import Literal

from tutor.i18n.catalogue import PLACEHOLDER
from tutor.i18n.codes import parse_code
from tutor.i18n.translator import Translator, Words

_SCRIPTS = {"Adlm", "Arab", "Aran", "Hebr", "Mand", "Nkoo", "Rohg", "Samr", "Syrc", "Thaa"}
#: Those that are written in one of them, unless their code names another.
_LANGUAGES = (
    "acm aeb ajp apc ar arc ars ary arz azb bal bgn bqi brh ckb dv fa glk he iw ji ks lrc mzn nqo pnb prs ps rhg "
    "sd sdh skr syr trw ug ur yi"
)
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdcf\ufdf0-\ufdff\ufe70-\ufefc\U0001e800-\U0001efff]")
#: `printable` removes real isolates, which a name could bring with it. So ours have stand-ins until the text is whole.
_OPEN, _CLOSE = "\ufdd0", "\ufdd1"
#: Where words begin. A lesson's table must still begin with its bar.
_START = re.compile(r"^[|\s]*")


def direction_of(language: str) -> Literal["ltr", "rtl"]:
    code = parse_code(language)
    return (
        "rtl" if code and (code.script in _SCRIPTS if code.script else code.language in _LANGUAGES.split()) else "ltr"
    )


def _has_right_to_left(text: str) -> bool:
    return not text.isascii() and bool(_RIGHT_TO_LEFT.search(text))


class _Isolating(Translator):
    def for_lists(self) -> Translator:
        return _Isolating(self.list_language)

    def fill(self, template: str, values: Mapping[str, Words]) -> str:
        """A browser goes by the first letter that is not isolated. Where that would mislead it, a mark comes first."""
        text = super().fill(template, values)
        if not (_has_right_to_left(text) and direction_of(self.language) == "rtl"):
            return text
        first = next(filter(str.isalpha, PLACEHOLDER.sub("", template)), "")
        is_untranslated = first and not _has_right_to_left(template)
        return text if is_untranslated or _has_right_to_left(first) else _START.sub("\\g<0>\u200f", text)

    def inset(self, value: Words, template: str) -> str:
        text = self(value)
        return f"{_OPEN}{text}{_CLOSE}" if text and _has_right_to_left(template + text) else text


@cache
def isolating(language: str) -> Callable[[Words], str]:
    """As `translator`, but where directions mix, a name or a number cannot reorder the words around it."""
    say = _Isolating(language)
    return lambda words: say(words).replace(_OPEN, "\u2068").replace(_CLOSE, "\u2069")
