"""Practice: whole games, drills, and the map of what the learner knows."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from textual.content import Content

from tutor.i18n import Lines, Listing, Words, msg
from tutor.learning.progress.learner import saved_game
from tutor.learning.progress.mastery import Level, Mastery
from tutor.ui.drawing import spread
from tutor.ui.screens.drill import DrillScreen
from tutor.ui.screens.listing import ListScreen
from tutor.ui.screens.new_game import NewGameScreen
from tutor.ui.widgets.menu import Entry
from tutor.wording.glossary import glossary
from tutor.wording.rulebook import rule_groups

#: At about half a minute each, a five-minute review.
REVIEW_LENGTH, DRILLS_ON_ONE_RULE = 10, 5
_LEVELS = {
    Level.MASTERED: ("●●●", msg("mastered")),
    Level.STALE: ("●●○", msg("time to review")),
    Level.LEARNING: ("●○○", msg("learning")),
    Level.WEAK: ("!○○", msg("needs work")),
    Level.MET: ("○○○", msg("seen in a game")),
    Level.NEW: ("···", msg("not met yet")),
}


class _GameListScreen(ListScreen):
    game_id: str

    def __init__(self, game_id: str) -> None:
        super().__init__()
        self.game_id = game_id

    @property
    def mastery(self) -> Mastery:
        return Mastery(self.tutor.progress, self.game_id)


class PracticeScreen(_GameListScreen):
    def trail(self) -> Sequence[Words]:
        return [glossary(self.game_id).game(), msg("Practice")]

    def advice(self) -> Words:
        return glossary(self.game_id).game("credit")

    def entries(self) -> list[Entry]:
        push, game_id = self.app.push_screen, self.game_id
        saved = self.tutor.progress.place_in(saved_game(game_id))
        resume = [self.entry(msg("Go on with your last game"), partial(self.tutor.resume_game, saved))] if saved else []
        return [
            *resume,
            self.entry(
                msg("Play a whole game"),
                lambda: push(NewGameScreen(game_id)),
                msg("Against bots or friends, with a coach at your side."),
            ),
            self.entry(
                msg("Five-minute review"),
                lambda: push(DrillScreen(game_id, self.mastery.to_review(REVIEW_LENGTH))),
                msg("Ten fresh questions on the rules that you most need."),
            ),
            self.entry(
                msg("Map of what you know"),
                lambda: push(MasteryScreen(game_id)),
                msg("See how well you know each rule, and drill any of them."),
            ),
        ]


class MasteryScreen(_GameListScreen):
    def trail(self) -> Sequence[Words]:
        return [glossary(self.game_id).game(), msg("Map of what you know")]

    def advice(self) -> Words:
        counts = Counter(self.mastery.levels().values())
        tally = [
            msg("{level}: {count}", level=name, count=counts[level])
            for level, (_, name) in _LEVELS.items()
            if counts[level] and level is not Level.NEW
        ]
        return Lines([msg("Pick a rule to drill it."), Listing(tally)])

    def entries(self) -> list[Entry]:
        levels, width, entries = self.mastery.levels(), min(self.canvas.width - 4, 76), []
        for heading, rules in rule_groups(self.game_id):
            entries.append(self.heading(heading))
            for rule in rules:
                dots, name = _LEVELS[levels[rule.id]]
                label = spread(
                    Content(f"{dots} {self.voice.label(rule.title)}"), Content(self.voice.alone.label(name)), width
                )
                entries.append(Entry(label, partial(self._drill, rule.id)))
        return entries

    def _drill(self, rule: str) -> None:
        self.app.push_screen(DrillScreen(self.game_id, [rule] * DRILLS_ON_ONE_RULE))
