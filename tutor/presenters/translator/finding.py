"""Finding any message by its words, whether or not a piece holds it."""

import re
from collections.abc import Iterator, Mapping

from tutor.files.typed_text import excerpt, fold
from tutor.i18n import Message, Words, msg, shipped_languages
from tutor.i18n.catalogue import PLACEHOLDER, load_catalogue
from tutor.presenters import routes
from tutor.presenters.dialogs import FormPresenter
from tutor.presenters.pages.lists import Item
from tutor.presenters.session import Session, opens
from tutor.presenters.translator.desk import sources
from tutor.presenters.translator.editor import TranslatingPresenter
from tutor.presenters.translator.hearing import Needed, as_read
from tutor.presenters.translator.pieces import Piece
from tutor.presenters.translator.renaming import Renaming
from tutor.translating.checks import NOT_PROSE
from tutor.translating.chinese import TRADITIONAL

MOST_FOUND = 50
#: The share of what was typed that must be a message's own words, and not a name or number that was put into it.
_LEAST_OWN = 0.6
_UNSAID = re.compile(r"""[-.:;!?'"()|*\u2018-\u201f\u3002\u3008-\u3011]""")
_FIND = msg("Find a sentence, to translate or correct it")


def _plain(text: str) -> str:
    """People do not copy spaces and punctuation exactly."""
    return _UNSAID.sub("", fold(text))


def _overlap(before: str, after: str) -> int:
    """The length of the longest end of one that is the start of the other."""
    return next(size for size in range(min(len(before), len(after)), -1, -1) if before.endswith(after[:size]))


def _own_letters(wanted: str, text: str) -> int:
    """How much of what was typed is this text, if the rest is what filled its placeholders."""
    parts, most = list(map(_plain, PLACEHOLDER.split(text)[::2])), 0
    for first, opening in enumerate(parts[:-1]):
        count = _overlap(opening, wanted)
        rest = wanted[count:]
        for part in parts[first + 1 :]:
            most = max(most, count + _overlap(rest, part))
            if part not in rest:
                break
            count, rest = count + len(part), rest[rest.index(part) + len(part) :]
    return most


def _texts(language: str) -> Iterator[tuple[Message, str]]:
    for domain, messages in sources().items():
        catalogues = [load_catalogue(code, domain) for code in {TRADITIONAL, language}]
        for key, (use, *_) in messages.items():
            if not (key[0] or "").startswith(NOT_PROSE):
                texts = [form for each in catalogues for entry in each.every(key) for form in entry.forms]
                yield from ((use.message, as_read(text)) for text in (key[1], use.message.plural, *texts) if text)


def messages_with(typed: str, language: str) -> list[Needed]:
    """In English, Chinese or this language, as a learner reads it. Those most like what was typed come first."""
    wanted = _plain(as_read(typed))
    texts = list(_texts(language)) if wanted else []
    found = [(len(text), message) for message, text in texts if wanted in _plain(text)]
    if not found:
        filled = ((_own_letters(wanted, text), message) for message, text in texts if "{" in text)
        found = [(-count, message) for count, message in filled if count >= _LEAST_OWN * len(wanted)]
    return list(dict.fromkeys(Needed.of(message) for _, message in sorted(found, key=lambda each: each[0])))


@opens(routes.Found)
def open_found(session: Session, language: str, words: str) -> TranslatingPresenter | None:
    found = messages_with(words, language)[:MOST_FOUND] if language in shipped_languages()[1:] else []
    piece = Piece("", "found", "", excerpt(words), None, lambda: found)
    return TranslatingPresenter(session, language, piece) if found else None


@opens(routes.Renamed)
def open_renamed(session: Session, language: str, game_id: str, english: str, old: str) -> TranslatingPresenter | None:
    renaming = Renaming(language, game_id, english, old)
    found = renaming.sentences() if language in shipped_languages()[1:] else []
    piece = Piece("", "found", "", f"{old} → {renaming.new}", None, lambda: found)
    return TranslatingPresenter(session, language, piece, renaming) if found else None


def find_item(session: Session, language: str) -> Item:
    def find(typed: Mapping[str, str]) -> Words | None:
        if not messages_with(typed["words"], language):
            return msg("No message has those words. Try fewer, and leave out names and numbers.")
        session.nav.open(routes.Found(language, typed["words"]), in_place=True)
        return None

    labels = {"words": msg("A few of its words, in English, Chinese or your language")}
    return Item(_FIND, lambda: session.nav.show(FormPresenter(session, _FIND, labels, find, button=msg("Find"))))
