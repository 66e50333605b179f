"""Finding any message by its words, whether or not a piece holds it."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from tutor.files.typed_text import excerpt, fold
from tutor.i18n import Message, Words, msg
from tutor.i18n.catalogue import load_catalogue
from tutor.presenters.dialogs import FormPresenter, NoticePresenter
from tutor.presenters.pages.lists import Item
from tutor.presenters.session import Session
from tutor.presenters.translator.desk import sources
from tutor.presenters.translator.hearing import Heard
from tutor.presenters.translator.opening import open_editor
from tutor.presenters.translator.pieces import Piece
from tutor.presenters.translator.walking import Meeting, Walk, Way
from tutor.translating.checks import NOT_PROSE
from tutor.translating.chinese import TRADITIONAL
from tutor.translating.notes import sample_of

MOST_FOUND = 50
_FIND = msg("Find a sentence, to translate or correct it")


def _plain(text: str) -> str:
    """People do not copy the spaces in Chinese, nor the marks for bold."""
    return fold(text.replace("*", "")).replace("-", "")


def messages_with(typed: str, language: str) -> list[Message]:
    """In English, Chinese or this language. The shortest first, since those are the most like what was typed."""
    wanted, found = _plain(typed), []
    for domain, messages in sources().items() if wanted else ():
        catalogues = [load_catalogue(code, domain) for code in {TRADITIONAL, language}]
        for key, uses in messages.items():
            message = uses[0].message
            texts = [message.source, message.plural or ""]
            texts += [form for each in catalogues if (entry := each.get(key)) for form in entry.forms]
            lengths = [len(text) for text in map(_plain, texts) if wanted in text]
            if lengths and not (message.context or "").startswith(NOT_PROSE):
                found.append((min(lengths), message))
    return [message for _, message in sorted(found, key=lambda each: each[0])]


def _on_one_page(messages: Sequence[Message]) -> Iterator[Meeting]:
    walk, filled = Walk(), [sample_of(message).message for message in messages]
    walk.session.nav.show(NoticePresenter(walk.session, "", filled))
    page = walk.page()
    return (Meeting(Heard(message, message), Way.FOUND, page) for message in filled)


def find_item(session: Session, language: str) -> Item:
    def find(typed: Mapping[str, str]) -> Words | None:
        messages = messages_with(typed["words"], language)
        if not messages:
            return msg("No message has those words. Try fewer, and leave out names and numbers.")
        title = excerpt(typed["words"])
        piece = Piece("", "found", "", title, None, walk=partial(_on_one_page, messages[:MOST_FOUND]))
        session.nav.show(open_editor(session, language, piece), in_place=True)
        return None

    labels = {"words": msg("A few of its words, in English, Chinese or your language")}
    return Item(_FIND, lambda: session.nav.show(FormPresenter(session, _FIND, labels, find, button=msg("Find"))))
