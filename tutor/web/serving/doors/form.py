"""The join form, and the nicknames that it takes."""

import unicodedata
from collections.abc import Mapping, Sequence

from aiohttp import web

from tutor.files.typed_text import fold
from tutor.i18n import Words, msg
from tutor.i18n.voice import Voice
from tutor.learning.progress.learner import MAX_NAME_LENGTH
from tutor.web.drawing import templates
from tutor.web.serving import replies
from tutor.web.text import Text, language_tag

WAIT = msg("Too many wrong tries. Wait a minute, then try again.")
_JOINER, _AS_PICTURE = "\u200d", "\ufe0f"


class Refused(Exception):
    def __init__(self, status: int, why: Words, name: str = "", code: str = "", ticket: str | None = None) -> None:
        """The rest is put back in the form, which asks for a one-time PIN unless `ticket` is None."""
        self.status, self.why, self.name, self.code, self.ticket = status, why, name, code, ticket


def form(languages: Sequence[str], words: Mapping[str, Words], refusal: Refused) -> web.Response:
    """It has a field for each that `words` labels."""
    voice, words = Voice(languages), {"title": msg("Tabletop Tutor"), "join": msg("Join"), **words}
    values = {"words": words, "refusal": refusal, "longest": MAX_NAME_LENGTH, "language": language_tag(languages[0])}
    page = templates().get_template("join.html").render(values, text=Text(voice), say=voice.label)
    return replies.reply(page, status=refusal.status)


def _is_emoji(character: str) -> bool:
    """One that is newer than Python's tables has no category yet."""
    return character == _AS_PICTURE or "\U0001f000" <= character < "\U0001fb00" or _is_symbol(character)


def _is_symbol(character: str) -> bool:
    return not character.isascii() and unicodedata.category(character) in ("So", "Sm")


def _can_be_seen(name: str) -> bool:
    """A joiner is invisible, but between two emoji it makes one picture of them."""
    return all(
        _is_emoji(before) and _is_emoji(after)
        if character == _JOINER
        else character.isprintable() or _is_emoji(character)
        for before, character, after in zip(f" {name}", name, f"{name[1:]} ", strict=False)
    )


def name_in(typed: Mapping[str, object]) -> str:
    return " ".join(str(typed.get("name", "")).split())


def fault_in_name(name: str, if_empty: Words) -> Words | None:
    if not fold(name):
        return if_empty
    if len(name) > MAX_NAME_LENGTH:
        return msg("That nickname is too long. Use {most} characters at most.", most=MAX_NAME_LENGTH)
    if not _can_be_seen(name):
        return msg("That nickname has a hidden character in it. Type it again with letters, numbers or simple emoji.")
    return None
