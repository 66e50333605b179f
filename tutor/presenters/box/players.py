"""Who is at the table, and by which house rules they play."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from tutor.engine.game import AnyGame
from tutor.files.typed_text import fold, split_list
from tutor.i18n import Listing, Words, msg
from tutor.presenters.dialogs import FormPresenter
from tutor.presenters.pages import Group, Item
from tutor.presenters.session import Session
from tutor.wording.rulebook import rulebook

LONGEST_NAME = 12


def typed_names(text: str) -> list[str]:
    """Spaces part them only where nothing else does, so that a name may have one."""
    names = split_list(re.sub(r"[\n/／]", ",", text))
    return [" ".join(name.split()) for name in names] if len(names) > 1 else "".join(names).split()


def wrong_with(names: Sequence[str], allowed: range) -> Words | None:
    if len(names) not in allowed:
        if len(allowed) == 1:
            return msg("This game began with {count} players. For another number, start a new game.", count=allowed[0])
        return msg(
            "This game is for {fewest} to {most} players. Names so far: {count}.",
            fewest=allowed[0],
            most=allowed[-1],
            count=len(names),
        )
    for at, name in enumerate(names):
        if len(name) > LONGEST_NAME:
            return msg('"{name}" is too long. Keep a name to {count} characters.', name=name, count=LONGEST_NAME)
        if fold(name) in map(fold, names[:at]):
            return msg('Two players are called "{name}". Give one of them a nickname.', name=name)
    return None


def ask_for_names(session: Session, names: Sequence[str], allowed: range, take: Callable[[list[str]], object]) -> None:
    def save(typed: Mapping[str, str]) -> Words | None:
        given = typed_names(typed["names"])
        if not (problem := wrong_with(given, allowed)):
            session.pop()
            take(given)
        return problem

    label = msg("Everyone's name, clockwise, with commas between")
    session.push(FormPresenter(session, msg("Who is playing?"), {"names": label}, save, {"names": ", ".join(names)}))


def players_item(names: Sequence[str], change: Callable[[], object]) -> Item:
    return Item(msg("Change the players"), change, Listing(names))


def house_rules(game: AnyGame, rulings: Mapping[str, str], take: Callable[[dict[str, str]], object]) -> Group:
    def turn(switch: str, steps: int) -> None:
        values = game.switches[switch]
        take({**rulings, switch: values[(values.index(rulings.get(switch, values[0])) + steps) % len(values)]})

    rules = rulebook(game.id)
    items = [
        Item(
            rules[switch].title,
            partial(turn, switch, 1),
            value=rules[switch].readings[rulings.get(switch, values[0])],
            turn=partial(turn, switch),
        )
        for switch, values in game.switches.items()
    ]
    return Group(items, msg("House rules, which you can leave as they are"))
