"""Friends who pass one screen, read every page, follow the coach and answer no call."""

from dataclasses import replace

from tests.presenters.visitor import Visitor
from tests.rooms.inside import match_of
from tests.support import EN
from tutor.learning.play.scenarios.hints import Hint
from tutor.learning.progress.learner import Progress
from tutor.learning.progress.store import Store
from tutor.presenters.practice.game import start_game


def sit_down(room, *, is_kept=False, is_new=True):
    """Unless it `is_kept`, as a new learner to whom every rule is new."""
    friends = Visitor()
    friends.session.progress = friends.progress = friends.progress if is_kept else Progress(Store(None))
    friends.session.nav.go_home()
    friends.act(lambda: start_game(friends.session, room, is_new=is_new, in_place=is_new))
    return friends


def is_covered(friends):
    return getattr(friends.body, "style", "") == "cover"


def on_show(friends):
    """All that the page holds, but for its actions and the moment at which its clock ends."""
    page = friends.session.page()
    body, told = page.body, []
    if not is_covered(friends):
        told = [EN(body.log[at].text) for at in range(len(body.log))]
        body = replace(body, log=None, open_rule=None, countdown=None, tiles=[])
    else:
        body = replace(body, groups=[])
    return repr(body), friends.labels, told, list(page.tools), bool(page.timer), friends.top.table_context


def go_on(friends):
    """One press."""
    top = friends.top
    if is_covered(friends):
        friends.press(friends.labels[0])
    elif top.is_choosing() and not top.playback.beat:
        top._hints, top._hints_given = [Hint("", top.sight.choice.advice().move)], 1
        friends.act(next(tile.action for tile in top.body().tiles if tile.is_pointed))
    else:
        friends.act(next(tile.action for tile in friends.body.tiles if tile.kind == "button"))


def first_round(friends):
    """Yields at each of its screens."""
    while match_of(friends.top.room).state.round == 1 or not is_covered(friends):
        yield
        go_on(friends)
