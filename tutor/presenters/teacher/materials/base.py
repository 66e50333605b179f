"""What the screens for the teacher's materials share."""

from collections.abc import Callable, Mapping

from tutor.files.problems import InvalidFile
from tutor.i18n import SOURCE_LANGUAGE, Lines, Words, msg
from tutor.i18n.catalogue import LONGEST_TEXT
from tutor.i18n.voice import USUAL_PARTNER, own_name
from tutor.learning.authoring.shelf import Shelf
from tutor.presenters.dialogs import FormPresenter
from tutor.presenters.session import Session

MATERIALS = msg("My materials")
Texts = dict[str, str]


def shelf_of(session: Session) -> Shelf:
    session.library.reload()
    return Shelf(session.library.pack_folder, session.library.pack)


def attempt(change: Callable[[], object]) -> Words:
    """What went wrong, if anything did."""
    try:
        change()
    except InvalidFile as error:
        return Lines([problem.what for problem in error.problems])
    return ""


def ask_for_text(
    session: Session,
    title: Words,
    advice: Words,
    texts: Mapping[str, str],
    take: Callable[[Texts], Words | None],
    *,
    is_needed: bool = True,
) -> None:
    """One text, in the teacher's language and one more. `take` returns what is wrong, or else moves on."""
    languages = list(dict.fromkeys((*session.voice.languages, *texts, SOURCE_LANGUAGE, USUAL_PARTNER)))
    labels = {code: own_name(code) for code in languages[: max(2, len(texts))]}

    def save(typed: Texts) -> Words | None:
        if is_needed and not any(typed.values()):
            return msg("Type it in at least one language.")
        return take({**texts, **typed})

    advice = Lines([advice, msg("One language is enough.")])
    session.nav.show(FormPresenter(session, title, labels, save, texts, advice, LONGEST_TEXT))
