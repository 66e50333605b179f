"""Whose rules a question about the rules is answered by."""

from dataclasses import replace

from tutor.games import load_game
from tutor.learning.search.answers import TableContext
from tutor.presenters.session import Session


def table_in_hand(session: Session) -> TableContext:
    """A table that is open has its own readings for its game. Otherwise the pack's house rules hold."""
    house = session.library.rulings
    for presenter in session.stack[::-1]:
        if table := presenter.table_context:
            own = load_game(presenter.game_id).switches if presenter.game_id else house
            others = {switch: value for switch, value in house.items() if switch not in own}
            return replace(table, rulings={**others, **table.rulings})
    return TableContext(house)
