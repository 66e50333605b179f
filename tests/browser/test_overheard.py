"""With Read to me on, what the rest of the room hears."""

from contextlib import contextmanager

import pytest

from tests.box.test_hosting import night
from tests.browser.device import PHONE, Device
from tests.browser.listener import read_to, stand_in
from tests.classroom.asking.room import Room
from tests.classroom.tables.lesson import NIGHT, TOWN, Lesson
from tests.classroom.worked import COP
from tests.presenters.friends import go_on, is_covered, sit_down
from tests.presenters.seats.test_seats import with_animal
from tests.rooms.inside import new_room
from tutor.presenters import routes
from tutor.web.serving.background import Background
from tutor.web.serving.own_server import OwnServer

pytestmark = pytest.mark.browser


@pytest.fixture
def overhear(chromium):
    @contextmanager
    def listening(visitor):
        visitor.session.reopen = tuple  # It is where it should be already.
        background = Background(OwnServer(visitor.session))
        try:
            with Device(chromium, background.server.url, visitor.session, PHONE, stand_in("en-US")) as phone:
                yield read_to(phone)
        finally:
            background.stop()

    return listening


def pry(room):
    """All that is said while a player opens their own card, a hint and the rules, and tries every loudspeaker."""
    phone, before = room.device, len(room.heard)
    for thing in (
        ".member.you, .near .seat",
        "[data-close]",
        '[data-key="hint"]',
        ".host .words",
        '[data-key="rules"]',
    ):
        if phone.has(thing):
            phone.page.locator(thing).first.tap()
            phone.settle()
            room.listen()
        assert not phone.has(".sheet [data-speak]")
    phone.page.fill("[type=search]", "Can the Wolf eat the Fox?")
    phone.page.wait_for_selector("[data-answer]")
    assert not phone.has("[data-speak]")
    room.listen()
    return [each.text for each in room.heard[before:]]


@pytest.mark.parametrize("game_id", [NIGHT, TOWN])
def test_one_screen_says_whose_turn_it_is_and_nothing_behind_the_cover(overhear, game_id):
    friends = sit_down(new_room(game_id, 4, 7, people=4))
    while not is_covered(friends):
        go_on(friends)
    with overhear(friends) as room:
        assert any(each.startswith("Pass the screen to") for each in room.listen())
        assert room.pick("I am") == []
        assert not room.device.has("[data-speak]")
        assert pry(room) == []


def test_the_phone_of_a_powers_holder_sounds_like_any_other(overhear):
    evening, mouse = with_animal("mouse")
    evening.play_until(lambda: "Mouse's power" in evening.screen.prompt)
    for phone in (mouse, next(each for each in evening.players if each is not mouse)):
        with overhear(phone) as room:
            assert room.device.has(".button:has-text('Run')") == (phone is mouse)
            room.device.press("Rules", "Back")
            assert set(room.listen()) == {evening.screen.prompt}
            assert pry(room) == []


def test_a_pupil_at_a_class_table_is_told_only_what_the_table_knows(overhear):
    lesson = Lesson(4, NIGHT).begun()
    pupil, table = lesson.pupils[0], lesson.tables.table_of(lesson.pupils[0].id)
    lesson.play_until(lambda: table.room.sight(lesson.seat_of(pupil)).choice)
    tablet = lesson.tablet(pupil)
    tablet.session.poll()
    with overhear(tablet) as room:
        room.device.press("Rules", "Back")
        assert {each.split()[0] for each in room.listen()} == {"Waiting"}
        assert pry(room) == []


def test_a_class_question_is_read_but_not_the_pupils_answer(overhear):
    lesson = Room()
    (ann,) = lesson.join(1)
    lesson.open(routes.Projector(TOWN, COP.id))
    lesson.teacher.use("ask")
    assert ann.labels
    with overhear(ann) as room:
        room.listen()
        assert room.pick("yes") == ["Look at the big screen."]
        assert "Your answer" in room.device.sees
    with overhear(lesson.teacher) as room:
        assert room.listen() == []


def test_the_box_is_read_but_a_rule_that_is_looked_up_only_when_asked(overhear):
    table = night()
    with overhear(table) as room:
        assert table.says in room.listen()
        room.device.press("Rules")
        room.page.fill("[type=search]", "Can the Wolf eat the Fox?")
        room.page.wait_for_selector("[data-answer]")
        assert room.listen() == []
        room.device.tap("[data-speak]")
        assert any("Fox" in each for each in room.listen())
