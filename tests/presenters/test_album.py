"""The album, the puzzle of the day, and what home shows of them."""

from datetime import date
from random import Random

import pytest

from tests.presenters.visitor import Visitor, rows
from tests.support import EN
from tutor.classroom.reports.replays import replay_of
from tutor.engine.moves import PASS, Move
from tutor.games import game_ids, load_game
from tutor.learning.content.course import course
from tutor.learning.play.rivals import RIVALS
from tutor.learning.progress import people
from tutor.learning.progress.attempts import Outcome, StoredAttempt, Subject
from tutor.learning.progress.results import WrongAttempt
from tutor.learning.progress.stickers import stickers_after
from tutor.learning.progress.wins import record_meeting, record_win
from tutor.presenters import routes
from tutor.presenters.pages.lists import Mark, Stop

TOWN, HUB = "zombie-town", "Today's puzzle, and my album"
DAY = 24 * 60 * 60


def answer(progress, card, *outcomes, game_id=TOWN, at=None):
    attempts = progress.attempts(game_id)
    for outcome in outcomes:
        attempts.add(Subject("drills", card, str(len(attempts.all()))), outcome, [card], at=at)


def learn(progress, card, **options):
    answer(progress, card, *[Outcome.RIGHT] * 4, **options)


def marks(ann):
    ann.act(ann.session.nav.open, routes.Album(TOWN))
    return {EN(row.item.label): row.mark for row in rows(ann.body, Stop) if row.mark is not Mark.MISSING}


def shelves(ann):
    ann.act(ann.session.nav.go_home)
    return [EN(count) for group in ann.body.groups if group.shelf for count in group.shelf.counts]


def drill(ann, *, hinted=False):
    for _ in range(ann.top.run.count):
        ann.use(*["hint"] * hinted)
        ann.act(ann.body.tiles[[option.right for option in ann.top.run.drill.options].index(True)].action)
        ann.act(ann.body.tiles[0].action)


@pytest.mark.parametrize("game_id", game_ids("teaching"))
def test_every_card_has_a_place_and_can_be_read_before_it_is_won(game_id):
    ann = Visitor()
    ann.act(ann.session.nav.open, routes.Album(game_id))
    stickers = {row.item.picture: row for row in rows(ann.body, Stop)}
    assert {row.mark for row in stickers.values()} == {Mark.MISSING}
    for card in load_game(game_id).card_types:
        ann.act(stickers[f"{game_id}/{card}"].item.action)
        assert (ann.top.rule.id, ann.labels[0]) == (card, "Win this sticker")
        ann.use("back")


@pytest.mark.parametrize(("hinted", "won"), [(False, {"Cop": Mark.COLLECTED}), (True, {})])
def test_a_sticker_is_won_from_its_card_but_not_with_hints(hinted, won):
    ann = Visitor()
    ann.act(ann.session.nav.open, routes.Album(TOWN))
    ann.press("Cop", "Win this sticker")
    drill(ann, hinted=hinted)
    assert ann.labels[0] == ("Practise this card" if won else "Win this sticker")
    assert (marks(ann), shelves(ann)) == (won, ["1 sticker"] * len(won))


def test_it_shines_once_mastered_and_a_mistake_never_takes_it_away():
    ann = Visitor()
    learn(ann.progress, "cop", at=DAY)
    answer(ann.progress, "cop", Outcome.RIGHT)
    assert marks(ann) == {"Cop": Mark.SHINY}
    answer(ann.progress, "cop", *[Outcome.WRONG] * 5)
    assert marks(ann) == {"Cop": Mark.COLLECTED}


def test_blind_tapping_is_hardly_ever_enough():
    """Ten drills of five, with one right option in three."""
    random, cards, lucky = Random(1), list(load_game(TOWN).card_types)[:10], 0
    for _ in range(300):
        outcomes = random.choices([Outcome.RIGHT, Outcome.WRONG], [1, 2], k=50)
        taps = [
            StoredAttempt(Subject("drills", "", str(at)), outcome, (cards[at // 5],), "", "2027-01-01", at)
            for at, outcome in enumerate(outcomes)
        ]
        lucky += bool(stickers_after(taps, cards))
    assert lucky <= 300 * 0.03


def test_home_shows_each_win_once_and_its_shelf_opens_the_album():
    ann = Visitor()
    assert shelves(ann) == []
    learn(ann.progress, "cop")
    for deal in "112":
        record_win(ann.progress, TOWN, deal, [])
    assert shelves(ann) == shelves(Visitor()) == ["2 games won", "1 sticker"]
    ann.act(next(group.shelf for group in ann.body.groups if group.shelf).open_album)
    assert (ann.title, ann.top.game_id) == ("My album", TOWN)


def test_a_rival_who_is_beaten_is_a_sticker_and_only_one_who_was_met_shows_a_habit():
    ann = Visitor()
    record_meeting(ann.progress, TOWN, ["kai"])
    record_win(ann.progress, TOWN, "1", ["kai"])
    assert (marks(ann), EN(ann.body.groups[0].title)) == ({"Kai": Mark.COLLECTED}, "Rivals beaten · 1 game won")
    for rival, is_known in ((RIVALS["kai"], True), (RIVALS["jay"], False)):
        ann.press(EN(rival.name))
        told = EN(ann.body.advice)
        assert (EN(rival.habit_line(TOWN)) in told, "beaten this rival 1 time" in told) == (is_known, is_known)
        ann.press("Back")


@pytest.mark.parametrize("erase", [people.start_afresh, people.delete])
def test_it_all_goes_with_its_learner(erase):
    ann, won = Visitor(), ["1 game won", "1 sticker"]
    ann.progress.become("Ann")
    learn(ann.progress, "cop")
    record_win(ann.progress, TOWN, "1", [])
    assert shelves(ann) == won
    people.rename(ann.progress, "Annie")
    assert shelves(ann) == won
    for sibling in ("Ann", "Bo"):
        ann.progress.become(sibling)
        assert shelves(ann) == []
    ann.progress.become("Annie")
    erase(ann.progress)
    assert shelves(ann) == []
    assert ann.progress.store.read("SELECT key FROM setting WHERE key LIKE 'stickers %'") == []


@pytest.mark.parametrize("at", range(len(game_ids("teaching"))))
def test_the_puzzle_is_solved_reopened_and_ticked_and_leaves_the_course_alone(at):
    ann, game_id = Visitor(), game_ids("teaching")[at]
    ann.press(HUB)
    ann.act(ann.body.groups[at].items[0].action)
    assert Visitor().top.route == routes.Puzzle(game_id, f"puzzle-{date.today()}")
    ann.play_scenario()
    assert Visitor().body.mood == "triumph"
    ann.press("Back")
    assert [group.rows[0].mark is Mark.DONE for group in ann.body.groups] == [at == 0, at == 1]
    assert ann.progress.go_on_with(course(game_id)) == course(game_id).opening


def test_a_miss_can_be_tried_again_and_a_teacher_can_replay_it():
    ann = Visitor()
    ann.act(ann.session.nav.open, routes.Puzzle(TOWN, "puzzle-2027-01-01"))
    ann.act(ann.top.make, Move(ann.top.play.scenario.you, PASS))
    ann.catch_up()
    ann.press("Try again")
    (miss,) = (each for each in ann.progress.attempts(TOWN).all() if each.outcome == Outcome.WRONG)
    wrong = WrongAttempt(TOWN, "scenario", miss.subject.material, "", "", "", miss.detail, "", 1)
    replay = replay_of(wrong, None)
    assert (EN(replay.title), bool(replay.slides)) == ("Today's puzzle", True)


def test_after_the_guided_game_home_starts_a_whole_one_in_one_tap_and_is_no_longer():
    ann = Visitor()
    lines = len(ann.body.groups[0].rows) + bool(ann.body.groups[0].about)
    assert "Play the rivals" not in ann.labels
    ann.act(ann.progress.finish, course(TOWN).opening)
    assert len(ann.body.groups[0].rows) + bool(ann.body.groups[0].about) == lines
    ann.press("Play the rivals")
    assert ann.top.route == routes.Game(TOWN)


def test_a_damaged_route_opens_nothing():
    nav = Visitor().session.nav
    assert not any(map(nav.open, [routes.Puzzle(TOWN, "soon"), routes.Card(TOWN, "bite"), routes.Album("chess")]))


@pytest.mark.parametrize("game_id", game_ids("teaching"))
def test_the_course_opens_on_a_short_path_and_leads_along_it_first(game_id):
    ann, lessons = Visitor(), course(game_id)
    ann.act(ann.session.nav.open, routes.Course(game_id))
    path, *chapters = ann.body.groups
    assert (EN(path.title), path.starts_open, len(path.rows) <= 8) == ("Enough to play", True, True)
    assert {chapter.starts_open for chapter in chapters} == {False}
    assert len(ann.labels) == len(lessons.materials)
    for stop in lessons.short_path:
        assert ann.progress.go_on_with(lessons) == stop
        ann.progress.finish(stop)
        assert lessons.after(stop) == ann.progress.next_in(lessons)
    ann.use("back")
    ann.act(ann.session.nav.open, routes.Course(game_id))
    assert [group.starts_open for group in ann.body.groups][:3] == [False, True, False]
