"""Help with reading, which can be switched on from home, from Display and at any table."""

from functools import partial

from tutor.i18n import msg
from tutor.presenters.pages.lists import Item, Option
from tutor.presenters.session import Session


def help_switches(session: Session) -> dict[str, Option]:
    """Those that would do something here, by their names in `Helps`. A terminal has no voice."""
    progress, labels = session.progress, {}
    if session.voice.has_chinese:
        labels["zhuyin"] = msg("Zhuyin")
    if not session.surroundings.draws_symbols:
        labels["aloud"] = msg("Read to me")
    are_on = progress.helps._asdict()
    return {
        name: Option(Item(label, partial(progress.set_help, name, not are_on[name])), are_on[name])
        for name, label in labels.items()
    }
