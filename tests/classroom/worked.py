"""Classes whose pupils have done some work."""

from tests.learning.keeping import answer, miss
from tutor.classroom.roster import Roster
from tutor.learning.content.course import course
from tutor.learning.progress.kept.drills import KeptDrills
from tutor.learning.progress.kept.scenario import KeptScenario
from tutor.learning.progress.learner import Progress
from tutor.learning.progress.store import Store

TOWN = "zombie-town"
COP = course(TOWN).find("scenario", "cop-at-the-door")


def class_of(*names):
    roster = Roster.named("3")
    for name in names:
        roster.sign_in(name, "1234")
    return roster


def progress_of(roster, pupil):
    return Progress(Store(roster.store_of(pupil)))


def miss_the_cop(roster, pupil):
    kept = KeptScenario(progress_of(roster, pupil), COP)
    answer(kept, go_on=True)
    # Stopping with a weapon unused, and nothing left that resists it.
    kept.play.pick(kept.play.step.solution[0])
    miss(kept)


def pass_the_cop(roster, pupil):
    kept = KeptScenario(progress_of(roster, pupil), COP)
    for _ in COP.scenario.steps:
        answer(kept, go_on=True)


def drill(roster, pupil, rule, *, right, seed=1, game=TOWN):
    run = KeptDrills.start(progress_of(roster, pupil), game, [rule], seed)
    run.answer(next(index for index, option in enumerate(run.drill.options) if option.right == right))
    return run


def class_of_thirty():
    """Every third pupil has missed the Cop, and each has answered a drill on one of the worksheet's rules."""
    roster = class_of(*map(str, range(1, 31)))
    rules = course(TOWN).worksheet
    for seat, pupil in enumerate(roster.pupils(), 1):
        (pass_the_cop if seat % 3 else miss_the_cop)(roster, pupil)
        drill(roster, pupil, rules[seat % len(rules)], right=seat % 4 > 0)
    return roster
