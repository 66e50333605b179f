"""How each character of a Traditional Chinese text is read in Taiwan, in zhuyin."""

from functools import lru_cache

from tutor.readings.lists import Corrections, corrected, listed, outline
from tutor.readings.tones import as_spoken

__all__ = ["Corrections", "readings"]


@lru_cache(maxsize=4096)
def readings(text: str, corrections: Corrections = ()) -> tuple[str | None, ...]:
    """One for each character, or None. The first tone has no mark, and the light tone's dot comes first."""
    shape = outline(text)
    if not shape.strip("_"):
        return (None,) * len(text)
    lists, fixed = listed(), corrected(text, corrections)
    usual = {word: reading[0] for word, reading in corrections if len(word) == 1}
    found: list[str | None] = []
    following = None
    for at in reversed(range(len(text))):
        character = text[at]
        in_word = fixed.get(at) or lists.in_word(shape, at + 1) or usual.get(character)
        found.append(in_word or as_spoken(shape[at : at + 3], lists.usual.get(character), following))
        following = in_word or lists.usual.get(character)
    return tuple(reversed(found))
