"""The cover over one screen while it is passed on. It shows only what everyone may know."""

from collections.abc import Callable, Sequence
from functools import partial

from tutor.engine.moves import Seat
from tutor.i18n import Words, msg
from tutor.presenters.pages.lists import Group, Item, ListPage
from tutor.wording.narrator import Narrator


def cover(seats: Sequence[Seat], narrator: Narrator, sit: Callable[[Seat], None], news: Words = "") -> ListPage:
    """Any one of these seats may lift it."""
    advice = (
        msg("Pass the screen to {name}. Everyone else, look away.", name=narrator.fact(seats[0]))
        if len(seats) == 1
        else msg("Take the screen and pick your name. Everyone else, look away.")
    )
    items = [
        Item(
            msg("I am {name}: show my cards", name=narrator.fact(seat)),
            partial(sit, seat),
            picture=narrator.faces[seat],
        )
        for seat in seats
    ]
    return ListPage([Group(items)], advice, news, style="cover")
