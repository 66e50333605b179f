"""The join form."""

from collections.abc import Mapping, Sequence

from aiohttp import web

from tutor.classroom.printing.zhuyin import with_zhuyin
from tutor.i18n import Words, msg
from tutor.i18n.voice import Voice
from tutor.web.drawing import templates
from tutor.web.serving import replies
from tutor.web.text import language_tag, text_in

WAIT = msg("Too many wrong tries. Wait a minute, then try again.")


class Refused(Exception):
    def __init__(self, status: int, why: Words, name: str = "", code: str = "", ticket: str | None = None) -> None:
        """The rest is put back in the form, which asks for a one-time PIN unless `ticket` is None."""
        self.status, self.why, self.name, self.code, self.ticket = status, why, name, code, ticket


def form(
    languages: Sequence[str], words: Mapping[str, Words], longest: int, refusal: Refused, *, zhuyin: bool = False
) -> web.Response:
    """It has a field for each that `words` labels, and takes a name of `longest` characters."""
    voice, words = Voice(languages), {"title": msg("Tabletop Tutor"), "join": msg("Join"), **words}
    values = {"words": words, "refusal": refusal, "longest": longest, "language": language_tag(languages[0])}
    page = templates().get_template("join.html").render(values, text=text_in(voice.languages), say=voice.label)
    return replies.reply(with_zhuyin(page) if zhuyin and voice.has_chinese else page, status=refusal.status)


def name_in(typed: Mapping[str, object]) -> str:
    return " ".join(str(typed.get("name", "")).split())
