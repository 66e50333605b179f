"""Hosting friends with a phone each: the lobby, the host's menu, and going on after a kill."""

import json
from dataclasses import replace
from types import SimpleNamespace

import pytest

from tests.presenters.visitor import IN_A_TERMINAL, Visitor, rows
from tests.support import EN, ZH
from tutor.games import game_ids
from tutor.learning.progress.learner import Progress
from tutor.learning.progress.store import Store
from tutor.learning.rooms.party import keeping
from tutor.learning.rooms.party.company import AWAY_AFTER
from tutor.learning.rooms.party.members import HOST, NotAdmitted
from tutor.learning.rooms.party.party import Party
from tutor.presenters import routes
from tutor.presenters.library import Library
from tutor.presenters.pages.lists import Setting
from tutor.presenters.pages.table import TablePage
from tutor.presenters.session import Session
from tutor.presenters.surroundings import ON_THE_SITE, Guest, at_a_party, in_a_class

URL = "http://192.0.2.1:8000/"


class Host(Visitor):
    """At a laptop whose server only notes what it is asked."""

    def __init__(self):
        self.listened, self.stopped, self.now = [], [], 0.0
        super().__init__(surroundings=replace(IN_A_TERMINAL, start_party=self._serve))

    def _serve(self, party, _languages, host):
        self.party, party.host, party.port = party, host, party.port or 8123
        self.listened.append(host)
        stop = lambda: self.stopped.append(party)  # noqa: E731
        return SimpleNamespace(url=URL, addresses=[URL], link=f"{URL}?code=1", table_link=f"{URL}table/", stop=stop)

    def invite(self, *names, game_id="animals-night"):
        self.session.change(self.session.nav.open, routes.PlayTogether(game_id))
        self.press("A phone each")
        return [Phone(self.party, name) for name in names]

    def wait(self, *phones, seconds=1.0):
        self.now += seconds
        for member in (HOST, *(phone.member for phone in phones)):
            self.party.seen(member, self.now)
        self.party.tick(self.now)
        for each in (self, *phones):
            each.session.poll()

    def turn(self, label, steps=1):
        self.act(next(row for row in rows(self.body, Setting) if EN(row.label) == label).turn, steps)

    @property
    def seated(self):
        return ["bot" if each.is_bot else each.name for each in self.party.sight(HOST).seated]


class Phone(Visitor):
    def __init__(self, party, name):
        self.member, self.token = party.join(name)
        self.session = Session(Progress(Store(None)), ["en"], Library(), at_a_party(Guest(party, self.member)))
        self.session.poll()

    @property
    def told(self):
        return EN(self.body.blocks[0].words)


def test_a_guest_asks_for_help_with_reading_while_waiting_and_is_still_seated_when_the_game_starts():
    host = Host()
    (mei,) = host.invite("Mei")
    mei.press("Face 3", "Help with reading", "Read to me")
    host.wait(mei)
    host.press("Start")
    host.wait(mei)
    assert isinstance(mei.body, TablePage)
    assert mei.session.progress.helps.aloud


@pytest.mark.parametrize("game_id", game_ids())
def test_three_taps_lead_from_home_to_the_hosts_first_decision_and_one_of_them_lets_others_in(game_id):
    host = Host()
    game = host.body.groups[game_ids().index(game_id)]
    host.act(next(item.action for item in game.items if EN(item.label) == "Play together"))
    assert host.listened == []
    host.press("A phone each: let other devices join")
    assert host.listened == ["0.0.0.0"]
    host.press("Start")
    for _ in range(200):
        if host.top.sight.choice:
            break
        host.wait()
    assert any(tile.is_pickable and tile.kind != "button" for tile in host.body.tiles)


def test_a_guest_picks_a_face_that_nobody_else_can_and_is_taken_to_the_table():
    host = Host()
    mei, kai = host.invite("Mei", "Kai")
    assert "Face 3" in kai.labels
    mei.press("Face 3")
    kai.press("Face 3")
    host.wait(mei, kai)
    assert mei.told.startswith("You are in")
    assert kai.labels[2] == "Mei has this face"
    friends = host.body.blocks[-1].gathering.friends
    assert [EN(each.name) for each in friends[:3]] == ["Host", "Mei", "Kai"]
    assert friends[1].face == "faces/3"
    assert len({each.face for each in friends}) == len(friends)
    host.press("Start")
    host.wait(mei, kai)
    assert all(isinstance(each.body, TablePage) for each in (host, mei, kai))


def test_the_host_orders_the_seats_adds_bots_removes_someone_and_sits_out():
    host = Host()
    mei, _ = host.invite("Mei", "Kai")
    host.press("Seats and bots")
    host.turn("Players")
    host.press("3. Kai")
    host.turn("Seat", -1)
    assert host.seated == ["Host", "Kai", "Mei", "bot", "bot"]
    host.press("Done", "3. Mei", "Remove", "Remove")
    host.turn("I play too")
    assert host.seated == ["Kai", "bot", "bot", "bot", "bot"]
    mei.session.poll()
    assert host.party.member_of(mei.token) is None
    assert mei.told == "You are no longer at this table."
    host.press("Done", "Start")
    assert host.body.is_far


@pytest.mark.parametrize(
    "name", ["", "\u3164", "mei", "ＭＥＩ", "M ei", "Меі", "Mel", "Méi", "Mei\ufe0f", "a\u202eb", "x" * 13, "wolf"]
)
def test_a_nickname_is_bounded_and_cannot_pass_for_another(name):
    party = Party("animals-night")
    party.join("Mei")
    with pytest.raises(NotAdmitted):
        party.join(name)


def test_odd_nicknames_come_back_as_typed_and_no_bot_shares_one_in_any_language():
    names = ['<b>"\\', "[red]{x}", "#2", "小美", "Ann", "🐺"]
    party = Party("animals-night", seats=12)
    for name in names:
        party.join(name)
    party.start()
    party.tick(0)
    again = Party.saved()
    assert list(again.room.narrator.names[: len(names)]) == names
    assert not {"Mei", "Ann"} & {each.name for each in again.sight(HOST).seated if each.is_bot}


def test_someone_in_another_browser_gets_their_seat_from_the_host_alone():
    host = Host()
    (mei,) = host.invite("Mei")
    host.press("Start")
    again = Phone(host.party, "mei")
    host.wait(again, seconds=AWAY_AFTER + 1)
    assert again.top.seat is None
    assert "Mei 2 asks for the seat of Mei." in host.host
    host.use("host")
    host.press("Give the seat", "Give the seat")
    host.wait(again)
    assert again.top.seat == 1
    assert host.seated[1] == "Mei"
    assert not host.party.room.seating.away
    assert (host.party.member_of(mei.token), host.party.member_of(again.token)) == (None, again.member)


def test_in_a_game_the_host_pauses_stops_hints_seats_a_latecomer_and_removes_someone():
    host = Host()
    (mei,) = host.invite("Mei")
    host.press("Start")
    late = Phone(host.party, "Zoe")
    host.use("host")
    host.turn("Hints")
    host.press("Zoe")
    host.press(host.labels[1], "Done", "2. Mei", "Remove", "Remove", "Pause")
    host.wait(late, mei)
    assert host.seated == ["Host", "bot", "Zoe", "bot"]
    assert host.party.room.seating.people == (0, 2)
    called = host.party.room.narrator.names[1], host.party.sight(HOST).seated[1].called
    assert [say(each) for each in called for say in (EN, ZH)] == ["Bot 1", "電腦 1"] * 2
    assert late.top.sight.is_paused
    assert "hint" not in late.session.page().tools
    assert mei.told == "You are no longer at this table."


def test_a_paused_table_offers_the_host_alone_to_go_on():
    host = Host()
    (mei,) = host.invite("Mei")
    host.press("Start")
    host.use("host")
    host.press("Pause")
    host.wait(mei)
    assert "Go on with the game" not in mei.labels
    host.press("Go on with the game")
    assert not host.party.sight(HOST).is_paused


def test_a_silent_phone_is_away_until_it_is_heard_again():
    host = Host()
    (mei,) = host.invite("Mei")
    host.press("Start")
    host.wait(mei)
    host.wait(seconds=AWAY_AFTER + 1)
    assert host.party.room.seating.away == {1}
    host.wait(mei)
    assert not host.party.room.seating.away


def test_after_a_kill_the_app_offers_to_go_on_with_the_same_code_port_tokens_and_moves():
    host = Host()
    (mei,) = host.invite("Mei")
    host.press("Start")
    for _ in range(20):
        host.wait(mei)
    again = Host()
    assert again.listened == []
    again.press("Go on where you stopped")
    party = again.party
    assert (party.code, party.port, party.member_of(mei.token)) == (host.party.code, 8123, mei.member)
    assert party.room.as_text() == host.party.room.as_text()
    assert isinstance(again.body, TablePage)
    assert mei.token not in keeping.path_of(party.game.id, party.code).read_text()


@pytest.mark.parametrize("game_id", game_ids())
def test_after_a_kill_a_guest_sees_the_same_table_with_the_same_names_and_faces(game_id):
    host = Host()
    (mei,) = host.invite("Mei", game_id=game_id)
    mei.press("Face 9")
    host.press("Start")
    host.party.pause(True)
    host.wait(mei)
    again = Session(Progress(Store(None)), ["en"], Library(), at_a_party(Guest(Party.saved(), mei.member)))
    again.poll()
    assert again.page().body.scene == mei.body.scene


@pytest.mark.parametrize("damage", [{"format": 2}, {"members": [1]}, {"table": "x"}, {"port": "x"}, {"members": []}])
def test_a_damaged_or_later_file_is_passed_over_and_left(damage):
    party = Party("zombie-town", people=1)
    party.join("Mei")
    party.save()
    path = keeping.path_of(party.game.id, party.code)
    path.write_text(json.dumps(json.loads(path.read_text()) | damage))
    assert Party.saved() is None
    assert path.exists()


def test_a_failed_save_is_told_until_it_works():
    host = Host()
    host.invite()
    host.press("Start")
    blocker = keeping.path_of("", "").parent
    blocker.write_text("")
    host.wait()
    assert "not saved" in host.host
    assert host.session.page().is_unsaved
    host.use("back")
    assert "will be lost" in EN(host.body.advice)
    host.press("Cancel")
    blocker.unlink()
    host.wait()
    assert not host.session.page().is_unsaved
    assert Party.saved().code == host.party.code


@pytest.mark.parametrize(("answer", "told"), [("Stop for now", "stopped for now"), ("End it", "has ended")])
def test_quitting_asks_first_and_tells_the_guests(answer, told):
    host = Host()
    (mei,) = host.invite("Mei")
    host.press("Start")
    host.wait(mei)
    host.act(host.session.quit)
    assert not (host.session.is_over)
    assert not (host.stopped)
    host.press(answer)
    mei.session.poll()
    assert host.session.is_over
    assert host.stopped == [host.party]
    assert told in mei.told
    assert (Party.saved() is not None) == (answer == "Stop for now")


def test_a_host_whom_nobody_has_joined_leaves_without_a_question_and_nothing_is_kept():
    host = Host()
    host.invite()
    host.wait()
    host.use("back")
    assert host.labels[0].startswith("A phone each")
    assert (host.stopped, Party.saved()) == ([host.party], None)


def test_a_host_who_sat_out_is_named_in_the_offer_to_go_on():
    host = Host()
    host.invite("Mei")
    host.press("Table screen", "Use this computer")
    host.wait()
    assert EN(rows(Host().body)[0].note).startswith("With Mei and Host.")


@pytest.mark.sweep
def test_the_next_game_waits_for_all_who_are_here_and_seats_whoever_watched():
    host = Host()
    (mei,) = host.invite("Mei", game_id="zombie-town")
    host.press("Start")
    party, first = host.party, host.party.room
    for _ in range(2000):
        if first.finished():
            break
        host.now += 5
        for seat, member in enumerate((HOST, mei.member)):
            party.seen(member, host.now)
            if choice := first.sight(seat).choice:
                first.submit(seat, choice.decision, choice.advice().move)
        party.tick(host.now)
    late = Phone(party, "Zoe")
    host.wait(mei, late)
    host.use("export")
    host.press("Play again")
    assert party.room is first
    assert "ready too: Mei" in host.host
    mei.press("Play again")
    host.wait(mei, late)
    assert party.room is not first
    assert host.seated == ["Host", "Mei", "Zoe", "bot"]
    assert late.top.seat == 2


def test_the_site_and_a_class_offer_one_screen_only():
    site, pupil = Visitor(surroundings=ON_THE_SITE), Visitor(surroundings=in_a_class(None))
    site.press("Play together")
    assert site.labels[0] == "Pass one screen around"
    assert "on a laptop" in site.labels[1]
    site.press("Pass one screen around")
    pupil.press("Play together")
    assert site.top.route == pupil.top.route == routes.NewSharedGame(game_ids()[0])
