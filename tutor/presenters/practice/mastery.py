"""The map of what the learner knows."""

from collections import Counter
from functools import partial

from tutor.i18n import Lines, Listing, msg
from tutor.learning.progress.kept.drills import ONE_RULE, KeptDrills
from tutor.learning.progress.mastery import Level, Mastery
from tutor.presenters import routes
from tutor.presenters.one_game import GameMenuPresenter
from tutor.presenters.pages.lists import Group, Item, ListPage, Mark, Stop
from tutor.presenters.session import Session, opens
from tutor.wording.rulebook import Rule, rule_groups

DRILLS_ON_ONE_RULE = 5
_LEVELS = {
    Level.MASTERED: (Mark.MASTERED, msg("mastered")),
    Level.STALE: (Mark.STALE, msg("time to review")),
    Level.LEARNING: (Mark.LEARNING, msg("learning")),
    Level.WEAK: (Mark.WEAK, msg("needs work")),
    Level.HELPED: (Mark.MET, msg("right with help")),
    Level.MET: (Mark.MET, msg("seen in a game")),
    Level.NEW: (Mark.NEW, msg("not met yet")),
}


def drill_on(session: Session, game_id: str, rule: str) -> None:
    KeptDrills.start(session.progress, game_id, [rule] * DRILLS_ON_ONE_RULE, rulings=session.library.rulings)
    session.nav.open(routes.Drills(game_id, ONE_RULE))


@opens(routes.Map)
class MasteryPresenter(GameMenuPresenter):
    TITLE = msg("Map of what you know")

    def body(self) -> ListPage:
        levels = Mastery(self.session.progress, self.game_id).levels()
        counts = Counter(levels.values())
        tally = [
            msg("{level}: {count}", level=name, count=counts[level])
            for level, (_, name) in _LEVELS.items()
            if counts[level] and level is not Level.NEW
        ]
        groups = [
            Group([self._item(rule, levels[rule.id]) for rule in rules], heading)
            for heading, rules in rule_groups(self.game_id)
        ]
        return ListPage(groups, Lines([msg("Pick a rule to drill it."), Listing(tally)]), style="map")

    def _item(self, rule: Rule, level: Level) -> Stop:
        mark, name = _LEVELS[level]
        return Stop(
            Item(
                rule.title,
                partial(drill_on, self.session, rule.game, rule.id),
                status=name,
                picture=f"{rule.game}/{rule.id}",
            ),
            mark,
        )
