"""The cover between two people's moves at one screen. It shows only what everyone may know."""

from collections.abc import Callable
from functools import partial

from tutor.engine.moves import Seat
from tutor.engine.records import seen_by
from tutor.engine.viewers import PUBLIC
from tutor.i18n import msg, msg_in
from tutor.learning.play.whole_game import WholeGame
from tutor.presenters.pages.lists import Group, Item, ListPage, Remark
from tutor.presenters.pages.tiles import Action

RECENT = 6


def cover(game: WholeGame, mistaken: Seat | None, sit: Callable[[Seat], None], nobody: Action) -> ListPage:
    """`mistaken` has just spoken up for a power that is not theirs."""
    narrator, question, mover = game.narrator, game.open_question, game.to_move
    advice = (
        narrator.phrase(question[0])
        if question
        else msg("Only the player named below may look. Everyone else, look away.")
    )
    if mistaken is not None:
        advice = msg("{name} does not have that power. Anyone else?", name=narrator.fact(mistaken))
    seats = question[1] if question else game.people[:1] if mover is None else [mover]
    items = [Item(msg_in("nobody uses the power", "Nobody"), nobody)] if question else []
    items += [Item(msg("I am {name}: show my cards", name=narrator.fact(seat)), partial(sit, seat)) for seat in seats]
    recent = [entry for entry in seen_by(game.match.log, PUBLIC) if not entry.quiet][-RECENT:]
    happened = [Group([Remark(narrator.text(entry)) for entry in recent], msg("What happened"))] if recent else []
    return ListPage([Group(items), *happened], advice, style="cover")
