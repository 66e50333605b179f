"""The table that a question about the rules is asked at."""

from dataclasses import replace

from tutor.engine.viewers import seat_of
from tutor.games import load_game
from tutor.i18n import shipped_languages, translator
from tutor.learning.play.playback import Beats
from tutor.learning.search.answers import TableContext
from tutor.presenters.session import Presenter, Session
from tutor.wording.narrator import Narrator


def seen_table(playback: Beats, narrator: Narrator, *, is_covered: bool) -> TableContext:
    """It comes from the viewer's own view, so it holds no secret from them. A name is known in every language."""
    game = playback.game
    seats, own = game.table(playback.view())["seat"], seat_of(playback.viewer)
    if is_covered:
        return TableContext(playback.rulings, len(seats))
    roles = [seat.get(game.role_key) or "" for seat in seats]
    named = {
        translator(language)(name): role
        for name, role in zip(narrator.names, roles, strict=False)
        for language in shipped_languages()
    }
    lives = {role: seat["life"] for role, seat in zip(roles, seats, strict=True) if seat.get("life")}
    return TableContext(playback.rulings, len(seats), named, lives, "" if own is None else roles[own])


def table_beneath(session: Session) -> Presenter | None:
    """The nearest screen with a table, of those that Back can lead to."""
    return next((each for each in [*session.nav.within_reach, session.top][::-1] if each.table_context), None)


def table_in_hand(session: Session) -> TableContext:
    """A table that is open has its own readings for its game. Otherwise the pack's house rules hold."""
    house = session.library.rulings
    for presenter in session.nav.stack[::-1]:
        if table := presenter.table_context:
            own = load_game(presenter.game_id).switches if presenter.game_id else house
            others = {switch: value for switch, value in house.items() if switch not in own}
            return replace(table, rulings={**others, **table.rulings})
    return TableContext(house)
