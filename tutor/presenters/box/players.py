"""Who is at the table."""

import re
from collections.abc import Callable, Mapping, Sequence

from tutor.files.typed_text import fold, split_list
from tutor.i18n import Listing, Words, msg
from tutor.presenters.dialogs import FormPresenter
from tutor.presenters.pages.lists import Item
from tutor.presenters.session import Session

LONGEST_NAME = 12


def typed_names(text: str) -> list[str]:
    """Spaces part them only where nothing else does, so that a name may have one."""
    names = split_list(re.sub(r"[\r\n\t/／]", ",", text))
    return [" ".join(name.split()) for name in names] if len(names) > 1 else "".join(names).split()


def wrong_with(
    names: Sequence[str], allowed: range, longest: int = LONGEST_NAME, *, may_be_fewer: bool = False
) -> Words | None:
    if len(names) not in range(1 if may_be_fewer else allowed.start, allowed.stop):
        if len(allowed) == 1:
            return msg("There are {count} seats at this table, so type that many names.", count=allowed[0])
        return msg(
            "This game is for {fewest} to {most} players. Names so far: {count}.",
            fewest=allowed[0],
            most=allowed[-1],
            count=len(names),
        )
    for at, name in enumerate(names):
        if len(name) > longest:
            return msg('"{name}" is too long. Keep a name to {count} characters.', name=name, count=longest)
        if fold(name) in map(fold, names[:at]):
            return msg('Two players are called "{name}". Give one of them a nickname.', name=name)
    return None


def ask_for_names(
    session: Session,
    names: Sequence[str],
    allowed: range,
    take: Callable[[list[str]], object],
    longest: int = LONGEST_NAME,
    advice: Words = "",
    *,
    may_be_fewer: bool = False,
) -> None:
    def save(typed: Mapping[str, str]) -> Words | None:
        given = typed_names(typed["names"])
        if not (problem := wrong_with(given, allowed, longest, may_be_fewer=may_be_fewer)):
            session.nav.pop()
            take(given)
        return problem

    labels, texts = {"names": msg("Everyone's name, clockwise, one to a line")}, {"names": "\n".join(names)}
    session.nav.show(FormPresenter(session, msg("Who is playing?"), labels, save, texts, advice, takes_rows=True))


def players_item(names: Sequence[str], change: Callable[[], object]) -> Item:
    return Item(msg("Change the players"), change, Listing(names))
