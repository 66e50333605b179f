"""Practice: whole games, drills, and the map of what the learner knows."""

from functools import partial

from tutor.i18n import Listing, msg
from tutor.learning.progress.kept.drills import REVIEW, KeptDrills, has_unfinished_review
from tutor.learning.progress.kept.game import has_saved_game
from tutor.learning.progress.mastery import Mastery
from tutor.presenters import routes
from tutor.presenters.dialogs import NoticePresenter
from tutor.presenters.one_game import GameMenuPresenter
from tutor.presenters.pages.lists import Group, Item, ListPage
from tutor.presenters.practice.new_game import NewGamePresenter, play_now
from tutor.presenters.session import opens
from tutor.wording.glossary import cover_pictures, glossary

#: At about half a minute each, a five-minute review.
REVIEW_LENGTH = 10


@opens(routes.Practice)
class PracticePresenter(GameMenuPresenter):
    TITLE = msg("Practice")

    def body(self) -> ListPage:
        visit, progress, game_id = self.session.nav.open, self.session.progress, self.game_id
        resume = [Item(msg("Go on with your last game"), self._resume, is_main=True)]
        first, second, third = [*cover_pictures(game_id), "", "", ""][:3]
        is_begun = has_unfinished_review(progress, game_id)
        rivals = NewGamePresenter(self.session, game_id).seating.rivals
        items = [
            *(resume if has_saved_game(progress, game_id) else []),
            Item(
                msg("Play a whole game"),
                partial(play_now, self.session, game_id),
                msg("Against {rivals}.", rivals=Listing([each.name for each in rivals]))
                if rivals
                else msg("Against bots, with a coach at your side."),
                picture=rivals[0].face if rivals else second,
            ),
            Item(
                NewGamePresenter.TITLE,
                partial(visit, routes.NewGame(game_id)),
                msg("Choose the players, your role, the level and house rules."),
                picture=second,
            ),
            Item(
                msg("Go on with your five-minute review") if is_begun else msg("Five-minute review"),
                self._review,
                msg("Ten fresh questions on the rules that you most need."),
                picture=first,
            ),
            Item(
                msg("Exit check"),
                partial(visit, routes.ExitCheck(game_id)),
                msg("Five questions that show whether you are ready to play."),
                picture=second,
            ),
            Item(
                msg("Map of what you know"),
                partial(visit, routes.Map(game_id)),
                msg("See how well you know each rule, and drill any of them."),
                picture=third,
            ),
        ]
        return ListPage([Group(items)], glossary(game_id).game("credit"))

    def _resume(self) -> None:
        if not self.session.nav.open(routes.Game(self.game_id)):
            why = msg("The saved game is damaged and cannot be opened. You can start a new one.")
            self.session.nav.show(NoticePresenter(self.session, self.TITLE, [why]))

    def _review(self) -> None:
        session, progress = self.session, self.session.progress
        if not has_unfinished_review(progress, self.game_id):
            rules = Mastery(progress, self.game_id).to_review(REVIEW_LENGTH)
            KeptDrills.start(progress, self.game_id, rules, is_review=True, rulings=self.session.library.rulings)
        session.nav.open(routes.Drills(self.game_id, REVIEW))
