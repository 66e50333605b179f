"""How the app looks: its colours, and whether it keeps to plain characters."""

import unicodedata
from functools import lru_cache

from rich.cells import cell_len
from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter
from textual.theme import Theme

#: They replace Textual's own, since a change of name at launch would have every style parsed twice.
THEMES = {
    "dark": Theme(
        "textual-dark", primary="#5fa8d3", accent="#ffb454", success="#7ec16e", warning="#e6c15a", error="#ef6f6c",
        foreground="#e8e6e3", background="#14181c", surface="#1b2127", panel="#27313a",
    ),
    "light": Theme(
        "textual-light", primary="#1769a0", accent="#a04a00", success="#2b7a1e", warning="#8a6500", error="#c0262d",
        foreground="#000000", background="#fdfcf8", surface="#f1eee4", panel="#e0dccd", dark=False,
    ),
}  # fmt: skip
_STAND_INS = {
    "+": "╭╮╰╯┌┐└┘", "-": "─╌—―–▔▁", "|": "│╎▎▊▌▐", "#": "┏┓┗┛┃■█", "=": "━", "*": "♥★●•◆", "o": "♡○", ".": "·…˙",
    ">": "▶▸›»→≥", "<": "◀◂←≤", "^": "↑▲⌂", "v": "↓▼✓ˇ", "x": "×✗", "&": "♣", '"': "“”", "'": "‘’",
    "/": "ˊ", "\\": "ˋ",
}  # fmt: skip
_PLAIN = {glyph: plain for plain, glyphs in _STAND_INS.items() for glyph in glyphs}


@lru_cache(maxsize=4096)
def _plain(character: str, encoding: str) -> str:
    is_unsure = unicodedata.east_asian_width(character) == "A" and not character.isalpha()
    if character in _PLAIN or is_unsure or not character.encode(encoding, "ignore"):
        return _PLAIN.get(character, "?") * cell_len(character)
    return character


class PlainGlyphs(LineFilter):
    """ASCII for each symbol that a Chinese terminal may draw double width, and for whatever it cannot encode."""

    def __init__(self, encoding: str) -> None:
        super().__init__()
        self._encoding = encoding

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [
            Segment("".join([_plain(character, self._encoding) for character in text]), style, control)
            for text, style, control in segments
        ]
