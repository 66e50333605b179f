import pytest

from tests.support import night, read, town
from tutor.engine.viewers import PUBLIC
from tutor.i18n.voice import Voice
from tutor.presenters.boards import board_for
from tutor.presenters.pages.scene import Person, Presence
from tutor.terminal.scenes import draw_table
from tutor.wording.narrator import Narrator

ANIMALS = ("rooster", "wolf@forest", "pig@forest", "sheepdog", "fox@forest")


def scenes(text, seat=None):
    """The table at each thing that happens with no move made, as one seat sees it, or the whole room."""
    table = read(text)
    match, board = table.start(filmed=True), board_for(Narrator(table.game.id, table.position.names))
    match.run()
    viewer = PUBLIC if seat is None else match.state.seats[seat]
    return [board.scene(table.game.view(state, viewer)) for state in (match.first_frame, *match.frames)]


@pytest.mark.parametrize(("seat", "awake"), [(None, ()), (2, ()), (3, (1, 3, 4))])
def test_only_those_who_wake_see_open_eyes(seat, awake):
    seen = scenes(night(*ANIMALS, center=("mouse", "cow"), phase="night"), seat)
    eyes = {(each.layout.sky, who.piece) for each in seen for who in each.layout.members if who.is_awake}
    assert eyes == {("night", f"seat-{at}") for at in awake}


def test_a_fate_shows_only_once_the_cards_are_turned():
    seen = scenes(night(*ANIMALS, center=("mouse", "cow")))
    fated = [each.layout.members for each in seen if any(who.fate for who in each.layout.members)]
    assert {(who.piece, who.fate) for members in fated for who in members if who.fate} == {
        ("seat-1", "fed"),
        ("seat-2", "eaten"),
    }
    assert all(who.is_revealed for members in fated for who in members)


@pytest.mark.parametrize("text", [town(), night(*ANIMALS, center=("mouse", "cow"))], ids=["ring", "areas"])
def test_a_terminal_marks_each_presence(text):
    marks = (Presence.CHOSEN, Presence.AWAITED, Presence.AWAY)
    scene = scenes(text)[0].with_people({f"seat-{at}": Person(presence=each) for at, each in enumerate(marks)})
    drawn = "\n".join(line.plain for line in draw_table(scene, Voice(["en"]), 80, 18))
    assert [mark for mark in ("✓ A", "? B", "C [away: bot]") if mark not in drawn] == [], drawn
