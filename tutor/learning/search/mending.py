"""Mends what children type: Zhuyin and chat spellings for small words, and characters that only sound right."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path

from tutor.i18n.translator import is_han
from tutor.learning.search.terms import simplify

_ENDS = r"\b"
#: In this order.
_IN_CHINESE = (
    ("(?<=[什甚怎那這这])[ㄇ摸模]", "麼"), (f"ㄇㄚ?|(?<![媽妈幹干])[嘛媽妈]{_ENDS}", "嗎"), (f"ㄅ{_ENDS}", "吧"),
    (f"ㄋ{_ENDS}", "呢"), ("(?<=[打砍殺杀炸射敲])[ㄉ的](?=[死到掉動动了])", "得"), ("ㄎ(?=以|不)|(?<=不)ㄎ", "可"),
    ("[ㄏㄎㄟ]+", ""), ("在(?=[看猜抽放]|[用出投玩]?一次)", "再"),
)  # fmt: skip
_ZHUYIN = str.maketrans("ㄉㄅㄋㄌㄚㄛㄡㄍㄕㄗㄊㄨㄧㄇ", "的不你了啊喔喔個是子他我一嗎")
_CHAT = {
    "u": "you", "ur": "your", "r": "are", "wat": "what", "wut": "what", "wen": "when", "hw": "how", "cn": "can",
    "pls": "please", "plz": "please", "ppl": "people", "pts": "points", "dmg": "damage", "b4": "before", "teh": "the",
    "gotta": "have to", "hafta": "have to", "wanna": "want to", "gonna": "going to", "cuz": "because", "dose": "does",
}  # fmt: skip


def in_full(query: str) -> str:
    query = unicodedata.normalize("NFKC", query)
    if query.isascii():
        return re.sub(r"\w+", lambda word: _CHAT.get(word[0], word[0]), query)
    for typed, meant in _IN_CHINESE:
        query = re.sub(typed, meant, query)
    return query.translate(_ZHUYIN)


@cache
def _homophones() -> str:
    return " " + Path(__file__).with_name("homophones.txt").read_text("utf-8").splitlines()[1] + " "


def _alike(character: str) -> str:
    table = _homophones()
    at = table.find(character)
    return table[table.rindex(" ", 0, at) + 1 : table.index(" ", at)] if at > 0 else character


def by_sound(query: str, words: Iterable[str], is_written: Callable[[str], bool]) -> str:
    """Puts one of `words` for characters that sound like it, unless they belong with their neighbours as typed."""
    typed = simplify(query)
    alike = [_alike(each) if is_han(each) else "" for each in typed]
    near = list(filter(set(typed).union(*alike).issuperset, words))
    right = [range(at, at + len(word)) for word in near if (at := typed.find(word)) >= 0]
    for word in sorted((word for word in near if word not in typed), key=lambda word: (-len(word), word)):
        for at in range(len(typed) - len(word) + 1):
            if word[0] in alike[at] and all(each in alike[place] for place, each in enumerate(word, at)):
                wrong = [place for place, each in enumerate(word, at) if typed[place] != each]
                pairs = [typed[start : start + 2] for place in wrong for start in (place - 1, place) if start >= 0]
                breaks = any(
                    span.start < at < span.stop or any(place in span for place in wrong) for span in right
                ) or any(len(pair) == 2 and is_written(pair) for pair in pairs)
                if 2 * len(wrong) <= len(word) and not breaks:
                    query, typed = (text[:at] + word + text[at + len(word) :] for text in (query, typed))
    return query
