"""Which nicknames may sit at one table."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import chain, count

from tutor.engine.game import AnyGame
from tutor.files.typed_text import fold
from tutor.i18n import Words, msg, shipped_languages, translator
from tutor.learning.play.rivals import RIVALS
from tutor.learning.rooms.names import spoken
from tutor.tables.table_file import EXPECT_KEYS
from tutor.wording.cast import CAST

LONGEST_NAME = 12
_JOINER, _AS_PICTURE = "\u200d", "\ufe0f"
#: Accents, and characters that Unicode calls printable but that draw nothing.
_FAINT = re.compile("[-\u0300-\u036f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\ufe00-\ufe0f\U000e0100-\U000e01ef]")
_LOOKALIKES = str.maketrans("авекмнорстухіјѕαβεζηικμνορτυχ01|i", "abekmhopctyxljsabezhlkmnoptyxolll")


def _is_emoji(character: str) -> bool:
    """One that is newer than Python's tables has no category yet."""
    is_symbol = not character.isascii() and unicodedata.category(character) in ("So", "Sm")
    return is_symbol or character == _AS_PICTURE or "\U0001f000" <= character < "\U0001fb00"


def can_be_seen(name: str) -> bool:
    """A joiner is invisible, but between two emoji it makes one picture of them."""
    return all(
        _is_emoji(before) and _is_emoji(after)
        if character == _JOINER
        else character.isprintable() or _is_emoji(character)
        for before, character, after in zip(f" {name}", name, f"{name[1:]} ", strict=False)
    )


def outline(name: str) -> str:
    """The same for two names that could be taken for each other at a glance."""
    return _FAINT.sub("", unicodedata.normalize("NFKD", fold(name))).translate(_LOOKALIKES)


def fault_in(name: str, game: AnyGame) -> Words | None:
    if len(name) > LONGEST_NAME:
        return msg("That nickname is too long. Use {most} characters at most.", most=LONGEST_NAME)
    if not can_be_seen(name):
        return msg("That nickname has a hidden character in it. Type it again with letters, numbers or simple emoji.")
    if not outline(name):
        return msg("Type a nickname.")
    if name in {*EXPECT_KEYS, *game.pieces, *game.verbs}:
        return msg('"{name}" means something in this game. Pick another nickname.', name=name)
    return None


def bot_outlines(name: str) -> set[str]:
    """A bot has a name in each language."""
    return {outline(translator(code)(CAST.get(name, spoken(name)))) for code in shipped_languages()} | {outline(name)}


def free_bot_name(taken: Iterable[str], *, is_stand_in: bool = False) -> str:
    """One that stands in for a person is not called as a person is, so that the others notice."""
    used = set(map(outline, taken))
    rivals_first = sorted(CAST, key=lambda name: name.lower() not in RIVALS)
    names = chain(() if is_stand_in else rivals_first, (f"Bot {number}" for number in count(1)))
    return next(name for name in names if not used & bot_outlines(name))
