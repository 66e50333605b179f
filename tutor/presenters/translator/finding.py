"""Finding any message by its words, whether or not a piece holds it."""

from collections.abc import Mapping

from tutor.files.typed_text import excerpt, fold
from tutor.i18n import Message, Words, msg, shipped_languages
from tutor.i18n.catalogue import load_catalogue
from tutor.presenters import routes
from tutor.presenters.dialogs import FormPresenter
from tutor.presenters.pages.lists import Item
from tutor.presenters.session import Session, opens
from tutor.presenters.translator.desk import sources
from tutor.presenters.translator.editor import TranslatingPresenter
from tutor.presenters.translator.hearing import Needed
from tutor.presenters.translator.pieces import Piece
from tutor.translating.checks import NOT_PROSE
from tutor.translating.chinese import TRADITIONAL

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
            texts += [form for each in catalogues for entry in each.every(key) for form in entry.forms]
            lengths = [len(text) for text in map(_plain, texts) if wanted in text]
            if lengths and not (message.context or "").startswith(NOT_PROSE):
                found.append((min(lengths), message))
    return [message for _, message in sorted(found, key=lambda each: each[0])]


@opens(routes.Found)
def open_found(session: Session, language: str, words: str) -> TranslatingPresenter | None:
    found = messages_with(words, language)[:MOST_FOUND] if language in shipped_languages()[1:] else []
    piece = Piece("", "found", "", excerpt(words), None, lambda: map(Needed.of, found))
    return TranslatingPresenter(session, language, piece) if found else None


def find_item(session: Session, language: str) -> Item:
    def find(typed: Mapping[str, str]) -> Words | None:
        if not messages_with(typed["words"], language):
            return msg("No message has those words. Try fewer, and leave out names and numbers.")
        session.nav.open(routes.Found(language, typed["words"]), in_place=True)
        return None

    labels = {"words": msg("A few of its words, in English, Chinese or your language")}
    return Item(_FIND, lambda: session.nav.show(FormPresenter(session, _FIND, labels, find, button=msg("Find"))))
