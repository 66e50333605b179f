"""Makes `tutor/readings/general.txt` from pypinyin. To write it again: python -m tests.readings.general_list"""

from collections import defaultdict
from importlib.metadata import distribution

from opencc import OpenCC
from pypinyin.constants import PHRASES_DICT, PINYIN_DICT
from pypinyin.style.bopomofo import converter

from tutor.readings.lists import GENERAL, TAIWAN, rows


def zhuyin(pinyin):
    spelt = converter.to_bopomofo(pinyin)
    return "˙" + spelt[:-1] if spelt.endswith("˙") else spelt


def general_list():
    """Every character of Big5, and the words in which one is not read as usual."""
    characters = [
        chr(code) for code in sorted(PINYIN_DICT) if 0x3400 <= code <= 0x9FFF and chr(code).encode("cp950", "ignore")
    ]
    usual = {character: zhuyin(PINYIN_DICT[ord(character)].split(",")[0]) for character in characters}
    lines = defaultdict(str)
    for character, reading in usual.items():
        lines[reading] += character
    library = distribution("pypinyin")
    head = "Made by tests/readings/general_list.py from pypinyin. Correct it in taiwan.txt.\n\n"
    notice = [f"# {line}".rstrip() for line in (head + library.read_text("licenses/LICENSE.txt")).splitlines()]
    words = [f"{character} {reading} {' '.join(sorted(each))}" for (character, reading), each in _words(usual)]
    return "\n".join([*notice, *(f"{lines[reading]} {reading}" for reading in sorted(lines)), *words, ""])


def _words(usual):
    """Those that give a reading which Taiwan has too. The mainland's light tones are not a schoolbook's."""
    ours, words, traditional = defaultdict(set), defaultdict(set), OpenCC("s2tw").convert
    our_usual = {}
    for characters, reading, *listed in rows(TAIWAN.read_text("utf-8")):
        for character in characters:
            ours[character].add(reading)
            our_usual |= {} if listed else {character: reading}
    for phrase, syllables in PHRASES_DICT.items():
        word = traditional(phrase)
        if len(word) != len(syllables) or not set(word) <= set(usual):
            continue
        for at, (character, (pinyin, *_)) in enumerate(zip(word, syllables, strict=True)):
            reading = zhuyin(pinyin)
            is_taiwans = reading in ours[character] if character in ours else not reading.startswith("˙")
            if is_taiwans and reading != our_usual.get(character, usual[character]) and character not in "一不":
                marked = f"{word[:at]}[{character}]{word[at + 1 :]}" if word.count(character) > 1 else word
                words[character, reading].add(marked)
    return sorted(words.items())


if __name__ == "__main__":
    GENERAL.write_text(general_list(), "utf-8", newline="\n")
