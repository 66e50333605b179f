"""The cover between two people's moves at one screen. It shows only what everyone may know."""

from collections.abc import Callable
from functools import partial

from tutor.engine.moves import Seat
from tutor.i18n import msg, msg_in
from tutor.learning.rooms.sight import Sight
from tutor.presenters.pages.lists import Group, Item, ListPage, Remark
from tutor.presenters.pages.tiles import Action
from tutor.wording.narrator import Narrator

RECENT = 6


def cover(
    sight: Sight, narrator: Narrator, mistaken: Seat | None, sit: Callable[[Seat], None], nobody: Action
) -> ListPage:
    """`mistaken` has just spoken up for a power that is not theirs."""
    call = sight.call
    advice = (
        narrator.phrase(call.question)
        if call
        else msg("Only the player named below may look. Everyone else, look away.")
    )
    if mistaken is not None:
        advice = msg("{name} does not have that power. Anyone else?", name=narrator.fact(mistaken))
    seats = call.seats if call else (sight.waiting or sight.seating.people)[:1]
    items = [Item(msg_in("nobody uses the power", "Nobody"), nobody)] if call else []
    items += [Item(msg("I am {name}: show my cards", name=narrator.fact(seat)), partial(sit, seat)) for seat in seats]
    recent = [beat.record for beat in sight.beats if not beat.record.quiet][-RECENT:]
    happened = [Group([Remark(narrator.text(entry)) for entry in recent], msg("What happened"))] if recent else []
    return ListPage([Group(items), *happened], advice, style="cover")
