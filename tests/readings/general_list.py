"""Makes `tutor/readings/general.txt` from pypinyin. To write it again: python -m tests.readings.general_list"""

from collections import defaultdict
from functools import cache
from importlib.metadata import distribution

from opencc import OpenCC
from pypinyin.constants import PHRASES_DICT, PINYIN_DICT
from pypinyin.style.bopomofo import converter

from tutor.readings.lists import GENERAL, TAIWAN, Lists, rows

#: These stand beside anything, so a short word with one in it is mostly an accident: 都會 is seldom a metropolis.
_LOOSE = "的了都和得地著沒當還中為要會好分數看給應差種"
#: Their other readings are the mainland's alone, or come from turning its words into Traditional characters.
_ONE_READING = "一不個場提肚曝把片路只隻哪手土發過通格框壓壞度服混節語體麼隆臺房拉摩捲衝幹喔嗎呀各之令南解挨乾傅剝"
_HEAD = "Made from pypinyin by tests/readings/general_list.py. Correct it in taiwan.txt, not here.\n\n"


@cache
def zhuyin(pinyin):
    spelt = converter.to_bopomofo(pinyin)
    return "˙" + spelt[:-1] if spelt.endswith("˙") else spelt


def general_list():
    """Every character of Big5, and the words in which one is not read as usual."""
    codes = [code for code in range(0x4E00, 0xA000) if code in PINYIN_DICT and chr(code).encode("cp950", "ignore")]
    usual = {chr(code): zhuyin(PINYIN_DICT[code].split(",")[0]) for code in codes}
    alike = defaultdict(str)
    for character, reading in usual.items():
        alike[reading] += character
    notice = _HEAD + distribution("pypinyin").read_text("licenses/LICENSE.txt")
    lines = [f"# {line}".rstrip() for line in notice.splitlines()]
    lines += [f"{alike[reading]} {reading}" for reading in sorted(alike)]
    lines += [f"{character} {reading} {' '.join(sorted(words))}" for (character, reading), words in _words(usual)]
    return "\n".join(lines) + "\n"


def _words(usual):
    """Those that give a reading which Taiwan has too. The mainland's light tones are not a schoolbook's."""
    taiwan, traditional = TAIWAN.read_text("utf-8"), OpenCC("s2tw").convert
    our_usual, ours, words = Lists(taiwan).usual, defaultdict(set), defaultdict(set)
    for characters, reading, *_ in rows(taiwan):
        for character in characters:
            ours[character].add(reading)
    for phrase, syllables in PHRASES_DICT.items():
        word = traditional(phrase)
        if len(word) != len(syllables) or not all(character in usual for character in word):
            continue
        for at, (character, (pinyin, *_)) in enumerate(zip(word, syllables, strict=True)):
            if character in _ONE_READING or (character in _LOOSE and len(word) < 4):
                continue
            reading = zhuyin(pinyin)
            is_taiwans = reading in ours[character] if character in ours else not reading.startswith("˙")
            if is_taiwans and reading != our_usual.get(character, usual[character]):
                marked = f"{word[:at]}[{character}]{word[at + 1 :]}" if word.count(character) > 1 else word
                words[character, reading].add(marked)
    return sorted(words.items())


if __name__ == "__main__":
    GENERAL.write_text(general_list(), "utf-8", newline="\n")
