"""A teacher's corrections to the zhuyin, as she types them under [readings]."""

import re
import unicodedata

from tutor.files.reading import Reader
from tutor.files.typed_text import excerpt
from tutor.i18n import msg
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
        syllables = [_syllable(each) for each in re.findall(r"[^\s,，、]+", typed)]
        if not word or "_" in outline(word)[1:-1]:
            reader.complain(path, msg('"{typed}" should be only Chinese characters.', typed=excerpt(key)))
        elif len(syllables) != len(word) or not all(syllables):
            what = msg('Give the zhuyin of each character, with spaces between, such as "音樂" = "ㄧㄣ ㄩㄝˋ".')
            reader.complain(path, what)
        else:
            corrections[word] = tuple(syllables)
    return tuple(corrections.items())


def _syllable(typed: str) -> str:
    """As `readings` spells it, or empty if it is not one."""
    match = _SYLLABLE.fullmatch(typed.translate(_LOOKALIKES))
    if not match or (match[1] and match[3]):
        return ""
    dot, symbols, tone = match.groups()
    return f"˙{symbols}" if "˙" in (dot, tone) else symbols + tone.strip("ˉ")
