"""一 and 不 change their tone with what follows, and a schoolbook prints the tone that is spoken."""

_DIGITS = "〇零一二三四五六七八九十"


def as_spoken(around: str, reading: str | None, following: str | None) -> str | None:
    """`around` is the character between its two neighbours, and `following` is the reading of the next."""
    before, character, after = around[0], around[1], around[2]
    if character not in "一不" or following is None:
        return reading
    falls = following.endswith("ˋ") or after == "個"
    if character == "不":
        return "ㄅㄨˊ" if falls else reading
    is_a_numeral = before in "第零十" or after in _DIGITS
    return reading if is_a_numeral else "ㄧˊ" if falls else "ㄧˋ"
