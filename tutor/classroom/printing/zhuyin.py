"""Zhuyin for a finished page of HTML, on a screen or on paper. `zhuyin.css` draws it.

It is added last, so nothing that is drawn or kept knows of it, and a page without it costs nothing.
Readings go in attributes, so the page's text stays as it was for a voice, a screen reader and copying.
"""

import re
from functools import cache, lru_cache

from tutor.classroom.printing.rendering import STYLES
from tutor.readings import Corrections, readings

#: A link or an emphasis does not end a sentence, whose other words may decide a reading.
_INLINE = r"</?(?:a|b|i|code)(?![\w-])(?![^>]*\slang=)[^>]*>"
_PIECE = re.compile(
    rf"<(svg|style|title|textarea|select|pre)\b.*?</\1>|(?P<sentence>(?:[^<]++|{_INLINE})+)|(?P<tag><[^>]*>)", re.S
)
_TAG, _LANGUAGE = re.compile("(<[^>]*>)"), re.compile(r'\slang="([^"]*)"')
_CHINESE = re.compile("[〇\u3400-\u9fff]")
#: These write the same characters, and read them differently or have no zhuyin.
_OTHER_READERS = ("ja", "ko", "yue", "nan", "hak", "zh-Hans")
_OPENING_MARKS = frozenset("「『（《〈")
_TONES = {"ˊ": " t2", "ˇ": " t3", "ˋ": " t4", "˙": " t5"}


def with_zhuyin(html: str, corrections: Corrections = ()) -> str:
    """The page must be one of ours, whose text and attributes are escaped."""
    is_read = True

    def annotated(piece: re.Match[str]) -> str:
        nonlocal is_read
        if piece["tag"] and (language := _LANGUAGE.search(piece[0])):
            is_read = not language[1].startswith(_OTHER_READERS)
        is_wanted = piece["sentence"] and is_read and _CHINESE.search(piece[0])
        return _sentence(piece[0], corrections) if is_wanted else piece[0]

    return _PIECE.sub(annotated, html)


def to_print_with_zhuyin(page: str, corrections: Corrections) -> str:
    styles = (STYLES / "zhuyin.css").read_text("utf-8")
    page = page.replace("</style>", f"{styles}</style>", 1).replace("<body>", '<body class="paper" data-zhuyin>', 1)
    return with_zhuyin(page, corrections)


def _sentence(html: str, corrections: Corrections) -> str:
    parts, start = _TAG.split(html), 0
    found = readings("".join(parts[::2]), corrections)
    for at, text in list(enumerate(parts))[::2]:
        parts[at] = _run(text, found[start : start + len(text)])
        start += len(text)
    return "".join(parts)


@lru_cache(maxsize=2048)
def _run(text: str, found: tuple[str | None, ...]) -> str:
    """Without its role, VoiceOver would stop at each character."""
    if not any(found):
        return text
    drawn: list[str] = []
    for character, reading in zip(text, found, strict=True):
        # An opening mark goes inside, or it could be left at the end of a line.
        opening = drawn.pop() if reading and drawn and drawn[-1] in _OPENING_MARKS else ""
        # WebKit sizes a box as if no line could break between two of these.
        gap = "<wbr>" if drawn else ""
        drawn.append(f"{gap}<z-c>{_reading(reading)}{opening}{character}</z-c>" if reading else character)
    return f'<z-run role="text">{"".join(drawn)}</z-run>'


@cache
def _reading(reading: str) -> str:
    symbols = reading.strip("".join(_TONES))
    tone = _TONES.get(reading.replace(symbols, ""), "")
    return f'<z-y aria-hidden="true" class="z{len(symbols)}{tone}" data-z="{symbols}"></z-y>'
