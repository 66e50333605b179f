"""A teacher corrects how a word is read."""

import re
from collections.abc import Callable
from functools import partial

from tutor.files.corrections import as_typed, fault_in, syllables_in
from tutor.i18n import Words, msg
from tutor.presenters.dialogs import FormPresenter, choose_from
from tutor.presenters.pages.lists import Item
from tutor.presenters.session import Session
from tutor.presenters.teacher.materials.base import Texts, attempt, shelf_of
from tutor.readings import readings

ZHUYIN = msg("Correct a word's zhuyin")
_ADVICE = msg(
    "Type the zhuyin, or a character that sounds the same: 月 for ㄩㄝˋ. Leave it empty to take your correction away."
)


def choose_word(session: Session, tell: Callable[[Words], None]) -> None:
    """`tell` is given what has been saved."""
    session.library.reload()
    ask = partial(_ask_reading, session, tell)
    if made := as_typed(pack.readings if (pack := session.library.pack) else ()):
        items = [Item(word, partial(ask, word, typed), typed) for word, typed in made.items()]
        choose_from(session, ZHUYIN, msg("Which word?"), [Item(msg("Another word"), ask), *items])
    else:
        ask()


def _ask_reading(session: Session, tell: Callable[[Words], None], word: str = "", reading: str = "") -> None:
    def save(typed: Texts) -> Words:
        word, syllables = typed["word"], syllables_in(_spelt_out(typed["reading"]))
        is_taken_away = not syllables and (pack := session.library.pack) and word in dict(pack.readings)
        change = partial(shelf_of(session).correct_readings, {word: " ".join(syllables) or None})
        if problem := ("" if is_taken_away else fault_in(word, syllables)) or attempt(change):
            return problem
        session.library.reload(surely=True)
        session.nav.pop()
        now = " ".join(syllables or filter(None, readings(word)))
        tell(msg("{word} is now read {reading}.", word=word, reading=now))
        return ""

    labels = {"word": msg("The word, or a name"), "reading": msg("How it is read")}
    session.nav.show(FormPresenter(session, ZHUYIN, labels, save, {"word": word, "reading": reading}, _ADVICE))


def _spelt_out(typed: str) -> str:
    """With each character's usual reading in its place. An input method makes characters far more easily than zhuyin.

    Beside a symbol, 一 is a slip for ㄧ.
    """
    character = "(?!(?<=[ㄅ-ㄙ])一|一[ㄚ-ㄦˊˇˋ])[\u3400-\u9fff]"
    return re.sub(character, lambda found: f" {readings(found[0])[0] or found[0]} ", typed)
