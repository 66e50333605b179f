"""Lets lines break between Chinese characters. Rich, and so Textual, breaks only at spaces."""

import re

import rich._wrap

_WIDE = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef"
_OPENING = "（「『《〈【"
_CLOSING = "，。、；：？！）」』》〉】…"
_WORD = re.compile(rf"\s*(?:[{_OPENING}]*(?:[{_WIDE}]|[^\s{_WIDE}]+))[{_CLOSING}]*\s*")


def wrap_chinese_properly() -> None:
    """One ideograph is one word. Opening brackets stick to what follows, and punctuation to what precedes."""
    rich._wrap.re_word = _WORD
