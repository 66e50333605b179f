"""The first screen."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from tutor.games import game_ids, has_job
from tutor.i18n import Sentences, Words, msg, plural, shipped_languages
from tutor.i18n.voice import Voice, name_and_code
from tutor.learning.content.course import Course, course
from tutor.learning.progress.wins import stickers_of, wins_of
from tutor.presenters import routes
from tutor.presenters.dialogs import NoticePresenter, ask, confirm
from tutor.presenters.home.learners import learner_name
from tutor.presenters.one_game import teach_items
from tutor.presenters.pages.lists import Group, Item, ListPage, Option, Shelf
from tutor.presenters.pages.page import Tool, Use
from tutor.presenters.session import Presenter, opens
from tutor.presenters.surroundings import CannotStart, Permit, SiteBrowser
from tutor.wording.glossary import cover_pictures, glossary

if TYPE_CHECKING:
    from tutor.learning.content.unit import Unit

LATEST_STICKERS = 3


def games_won(count: int) -> Words:
    return plural("{count} game won", "{count} games won", count)


@opens(routes.Home)
class HomePresenter(Presenter):
    _pack_was_read = _drops_unsaved = False
    _browser: SiteBrowser | None = None
    _units: "Sequence[Unit]" = ()

    def trail(self) -> Sequence[Words]:
        return [msg("Tabletop Tutor")]

    def corner(self) -> Words:
        return learner_name(self.session.progress) if self.session.may(Permit.OWN_DEVICE) else ""

    def tools(self) -> list[Tool]:
        """There is no going back from here, so that a child who leans on Back does not close the app."""
        if self is not self.session.nav.stack[0]:
            return super().tools()
        can_quit = self.session.surroundings.can_quit
        return [*super().tools()[:-1], *([Tool(Use.QUIT, msg("Quit"), self.session.quit)] if can_quit else [])]

    def arrive(self) -> None:
        self.session.library.reload()

    def lets_quit(self) -> bool:
        """It is asked last, so it speaks for every screen that has no question of its own."""
        session, store = self.session, self.session.progress.store
        store.retry()
        stakes = session.stakes
        if store.is_behind:
            stakes += [store.notice or "", msg("If you quit now, what is not saved will be lost.")]
        if elsewhere := session.surroundings.stakes_in_browser():
            stakes += [msg("Quitting also closes the app in your browser."), *elsewhere]
        if must_ask := bool(stakes) and not self._drops_unsaved:
            once = [stake for at, stake in enumerate(stakes) if stake not in stakes[:at]]
            confirm(session, msg("Quit"), Sentences(once), msg("Quit anyway"), self._quit_unsaved)
        return not must_ask

    def _quit_unsaved(self) -> None:
        self._drops_unsaved = True
        self.session.quit()

    def poll(self) -> bool:
        """A pack is read in spare time, and may turn out to be broken. A browser takes its time to store the site."""
        pack, browser = self.session.library.pack, self.session.surroundings.site_browser
        now = bool(pack and pack.is_read), browser
        return now != (self._pack_was_read, self._browser) and self is self.session.top

    def catch_up(self) -> bool:
        """The teacher may assign or change a unit at any moment."""
        return self.session.units() != list(self._units)

    def _homework(self) -> list[Group]:
        earlier, self._units = self._units, self.session.units()
        self.offer += [unit.id for unit in earlier] != [unit.id for unit in self._units]
        if not self._units:
            return []
        from tutor.presenters.course.homework import home_groups

        return home_groups(self.session, self._units)

    def body(self) -> ListPage:
        session, pack = self.session, self.session.library.pack
        homework = self._homework()
        self._pack_was_read, self._browser = bool(pack and pack.is_read), session.surroundings.site_browser
        own = (
            [Item(pack.title, partial(session.nav.open, routes.Course()), is_main=not homework)]
            if pack and pack.has_materials
            else []
        )
        homework += [
            Group(
                [
                    Item(msg("Open"), partial(session.nav.open, routes.Opened(each.folder.name)), is_main=True),
                    Item(msg("Hand in"), partial(session.nav.open, routes.HandIn())),
                ],
                each.title,
            )
            for each in session.library.opened
            if not each.unit_files
        ]
        games, others = [self._game(game_id) for game_id in game_ids()], self._others()
        is_pupil = not session.may(Permit.OWN_DEVICE)
        groups = [Group(own), *games, Group(others)] if is_pupil else [*games, Group([*own, *others])]
        if self._browser:
            from tutor.presenters.home import keeping

            homework, groups = [*keeping.offer(session), *homework], [*groups, *keeping.offline_news(self._browser)]
        # A warning names files, so a pupil is not shown it.
        warning = None if is_pupil else session.progress.store.notice or session.library.first_problem
        change = Item(msg("Change learner"), partial(session.nav.open, routes.Learners()), status=self.corner())
        advice, who = msg("Learn a board game by playing it."), None if is_pupil else change
        return ListPage([*homework, *groups], advice, warning or "", "home", who=who, switches=self._switches(games))

    def _switches(self, games: Sequence[Group]) -> dict[str, Option] | None:
        """For a reader of Chinese who has finished nothing yet. After that they are under Display."""
        if not self.session.voice.has_chinese or any(game.meter and game.meter[0] for game in games):
            return None
        from tutor.presenters.home.switches import help_switches

        return help_switches(self.session)

    def _game(self, game_id: str) -> Group:
        names, lessons, go = glossary(game_id), course(game_id), self.session.nav.open
        finished = self.session.progress.done_in(lessons)
        done, knows_it = len(finished), bool(finished) and lessons.opening in finished
        whole_game = Item(msg("Play a whole game"), partial(go, routes.NewGame(game_id)))
        items = self._ways_to_learn(lessons, done) if has_job(game_id, "teaching") else [whole_game]
        if knows_it:
            # It takes the line that said what the game is, which they now know.
            items.append(Item(msg("Play the rivals"), partial(self._play_now, game_id)))
        # A class's tablets cannot hold a party, and nobody there could install the app.
        together = routes.PlayTogether if self.session.may(Permit.OWN_DEVICE) else routes.NewSharedGame
        items.append(Item(msg("Play together"), partial(go, together(game_id))))
        if has_job(game_id, "hosting"):
            items.append(Item(msg("Play with the box"), partial(go, routes.Box(game_id))))
        items += [item._replace(note="", is_beside=True) for item in teach_items(self.session, game_id)]
        if has_job(game_id, "teaching"):
            items.append(Item(msg("Player aid"), partial(go, routes.Aid(game_id)), is_beside=True))
        tally = (done, len(lessons.materials)) if lessons.materials else None
        return Group(
            items,
            names.game(),
            "" if knows_it else names.game("about"),
            cover_pictures(game_id),
            tally,
            shelf=self._shelf(game_id),
        )

    def _play_now(self, game_id: str) -> None:
        from tutor.presenters.practice.new_game import play_now

        play_now(self.session, game_id)

    def _shelf(self, game_id: str) -> Shelf | None:
        if not has_job(game_id, "teaching"):
            return None
        progress = self.session.progress
        stickers, games = stickers_of(progress, game_id), wins_of(progress, game_id).games
        counts: list[Words] = [games_won(games)] if games else []
        counts += [plural("{count} sticker", "{count} stickers", len(stickers))] if stickers else []
        open_album = partial(self.session.nav.open, routes.Album(game_id))
        pictures = [f"{game_id}/{card}" for card in stickers[-LATEST_STICKERS:]]
        return Shelf(counts, open_album, pictures, has_trophy=bool(games)) if counts else None

    def _ways_to_learn(self, lessons: Course, done: int) -> list[Item]:
        progress, go, items = self.session.progress, self.session.nav.open, []
        if material := progress.go_on_with(lessons):
            is_new = material == lessons.opening and not progress.has_begun(material)
            words = msg("Play your first game (5 minutes)") if is_new else msg("Go on: {title}", title=material.title)
            items.append(Item(words, partial(go, routes.to(material)), is_main=True))
        tally = msg("The whole course ({done}/{count})", done=done, count=len(lessons.materials))
        practice = msg("Practice: whole games and drills")
        items.append(Item(tally, partial(go, routes.Course(lessons.game)), short=msg("Course")))
        return [*items, Item(practice, partial(go, routes.Practice(lessons.game)), short=msg("Practice"))]

    def _others(self) -> list[Item]:
        session = self.session
        items = [
            Item(msg("Today's puzzle, and my album"), partial(session.nav.open, routes.Albums())),
            Item(msg("Look up a rule"), self.look_up),
            Item(msg("Language and display"), self._ask_language),
        ]
        if session.surroundings.open_in_browser:
            items.append(
                Item(
                    msg("Open in the browser, with pictures"), partial(self._show, session.surroundings.open_in_browser)
                )
            )
        if session.surroundings.site_browser:
            items.append(Item(msg("Save or load my progress"), partial(session.nav.open, routes.MyProgress())))
        if session.may(Permit.OWN_DEVICE):
            items.append(Item(msg("Homework"), partial(session.nav.open, routes.Homework())))
        if session.may(Permit.TEACH):
            items.append(Item(msg("Teacher"), partial(session.nav.open, routes.Teacher())))
        return items

    def _show(self, open_in_browser: Callable[[], str]) -> None:
        told: list[Words]
        try:
            told = [
                msg("It is open in your browser, for as long as this window is. If you cannot see it, go to:"),
                open_in_browser(),
            ]
        except CannotStart as error:
            told = [error.why]
        self.session.nav.show(NoticePresenter(self.session, msg("Tabletop Tutor"), told))

    def _ask_language(self) -> None:
        speak = self.session.speak
        choices: list[tuple[Words, Callable[[], object]]] = [
            (name_and_code(code), partial(speak, Voice([code]))) for code in shipped_languages()
        ]
        choices.append((msg("Display"), partial(self.session.nav.open, routes.Display())))
        if self.session.may(Permit.TEACH):
            choices.append(
                (msg("Translate the app, or correct it"), partial(self.session.nav.open, routes.Translate()))
            )
        advice = msg("The language button then switches between English, this language, and both.")
        ask(self.session, msg("Language and display"), advice, choices)
