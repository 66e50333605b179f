"""A teacher's corrections to the zhuyin, as she types them under [readings]."""

import re
import unicodedata

from tutor.files.reading import Reader
from tutor.i18n import Words, msg
from tutor.readings import Corrections
from tutor.readings.lists import outline

_SYLLABLE = re.compile("(˙?)((?=[ㄅ-ㄩ])[ㄅ-ㄙ]?[ㄧㄨㄩ]?[ㄚ-ㄦ]?)([ˉˊˇˋ˙]?)")
#: What a keyboard offers in place of a symbol or a tone's mark.
_LOOKALIKES = str.maketrans("一丨丫‧·•．.・´`¯", "ㄧㄧㄚ˙˙˙˙˙˙ˊˋˉ")


def read_corrections(reader: Reader, value: object) -> Corrections:
    corrections = {}
    for key, item in reader.table(("readings",), value, value if isinstance(value, dict) else ()).items():
        path, word = ("readings", key), unicodedata.normalize("NFC", key.strip())
        if (typed := reader.string(path, item)) is None:
            continue
        if fault := fault_in(word, syllables := syllables_in(typed)):
            reader.complain(path, fault)
        else:
            corrections[word] = syllables
    return tuple(corrections.items())


def as_typed(corrections: Corrections) -> dict[str, str]:
    return {word: " ".join(syllables) for word, syllables in corrections}


def fault_in(word: str, syllables: tuple[str, ...]) -> Words:
    if not word or "_" in outline(word)[1:-1]:
        return msg("The word should be Chinese characters and nothing else.")
    if len(syllables) != len(word) or not all(syllables):
        return msg("Give the zhuyin of each character, with spaces between. For 音樂 that is: ㄧㄣ ㄩㄝˋ")
    return ""


def syllables_in(typed: str) -> tuple[str, ...]:
    return tuple(map(_syllable, re.findall(r"[^\s,，、]+", typed)))


def _syllable(typed: str) -> str:
    """As `readings` spells it, or empty if it is not one."""
    match = _SYLLABLE.fullmatch(typed.translate(_LOOKALIKES))
    if not match or (match[1] and match[3]):
        return ""
    dot, symbols, tone = match.groups()
    return f"˙{symbols}" if "˙" in (dot, tone) else symbols + tone.strip("ˉ")
