"""What the teacher's screens cost in processor time, for 30 and 100 pupils with 1,500 attempts each."""

import os
import random
import time
from tempfile import TemporaryDirectory

from tests.presenters.visitor import Visitor
from tutor.classroom.reports.report import Report
from tutor.classroom.roster import Roster
from tutor.games import game_ids
from tutor.learning.progress.attempts import Outcome, Subject
from tutor.learning.progress.learner import Progress
from tutor.learning.progress.store import Store
from tutor.presenters.teacher.classes import needs
from tutor.presenters.teacher.classes import report as report_screen
from tutor.presenters.teacher.classes.wall import wall
from tutor.wording.rulebook import rulebook

SIZES, ATTEMPTS, DAYS, IDLE_LOOKS, TRIES = (30, 100), 1500, 90, 10, 3
#: Seconds between two looks, as the screens have them.
PERIODS = {"Who needs help": needs.REFRESH, "Report": report_screen.REFRESH, "Live grid": 2.0}


def _work(roster, pupil, chance, attempts):
    progress, now = Progress(Store(roster.store_of(pupil))), time.time()
    rules = [(game, rule) for game in game_ids() for rule in rulebook(game)]
    with progress.store.together():
        for number in range(attempts):
            (game, rule), seed = chance.choice(rules), chance.getrandbits(60)
            outcome = Outcome.RIGHT if chance.random() < 0.75 else Outcome.WRONG
            at, id = now - 86400 * DAYS * (1 - (number + 1) / attempts), f"{attempts:010}{number:06}{seed:08x}"[:24]
            progress.attempts(game).add(Subject("drills", rule, str(seed)), outcome, [rule], at=at, id=id)
    progress.store.close()


def _seconds(action):
    before = time.process_time()
    action()
    return time.process_time() - before


def _costs(screen, folder, chance):
    """Of opening it, of a look that finds nothing new, and of one after a pupil has answered."""
    roster, teacher = Roster(folder), Visitor()
    kind = {"Who needs help": needs.NeedsPresenter, "Report": report_screen.ReportPresenter}.get(screen)

    def look():
        return (teacher.session.poll(), teacher.session.page()) if kind else wall(Report(roster), [])

    opening = _seconds(lambda: (teacher.open(kind, Report(roster)), teacher.session.page()) if kind else look())
    idle = sum(_seconds(look) for _ in range(IDLE_LOOKS)) / IDLE_LOOKS
    _work(roster, roster.pupils()[0], chance, 1)
    return opening, idle, _seconds(look)


def report():
    needs.REFRESH = report_screen.REFRESH = 0
    with TemporaryDirectory() as home:
        os.environ["TABLETOP_TUTOR_HOME"] = home
        roster, chance, costs = Roster.named("3A"), random.Random(1), {screen: [] for screen in PERIODS}
        for size in SIZES:
            for seat in range(len(roster.pupils()), size):
                _work(roster, roster.add(str(seat + 1)), chance, ATTEMPTS)
            for screen, found in costs.items():
                tries = [_costs(screen, roster.folder, chance) for _ in range(TRIES)]
                found.append(list(map(min, zip(*tries, strict=True))))
    yield f"{SIZES[0]} and {SIZES[1]} pupils, which is {SIZES[1] / SIZES[0]:.1f} times as many"
    for screen, (few, many) in costs.items():
        for what, small, large in zip(("opening", "an idle look", "a refresh"), few, many, strict=True):
            yield f"{screen}, {what}: {small * 1000:.0f} and {large * 1000:.0f} ms, {large / small:.1f} times"
        yield f"{screen}, idle with {SIZES[1]}: {many[1] / PERIODS[screen]:.1%} of a core"
