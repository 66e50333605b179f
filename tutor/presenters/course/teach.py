"""Teach it in three minutes: scenes that play by themselves, and then the offer of the exit check."""

from collections.abc import Sequence
from functools import partial

from tutor.i18n import Words, msg
from tutor.learning.content.course import Material, course, teach_chapter
from tutor.learning.content.scenario import Scenario
from tutor.learning.play.scenarios.staging import StagedLine, staged
from tutor.learning.progress.store import unique_id
from tutor.presenters import routes
from tutor.presenters.boards import board_for
from tutor.presenters.boards.board import things_named
from tutor.presenters.boards.cues import Cues
from tutor.presenters.one_game import TEACH
from tutor.presenters.pages.blocks import Listed, Paragraph
from tutor.presenters.pages.page import Timer, Tool, Use
from tutor.presenters.pages.table import SlidePage
from tutor.presenters.pages.text import ReadingPage
from tutor.presenters.pages.tiles import Tile
from tutor.presenters.session import Presenter, Session, opens
from tutor.presenters.table.pace import PACES, WATCHING, pace_of, reading_seconds
from tutor.wording.glossary import cover_pictures, glossary

#: The last scenes are each about a mistake, and named after its cure.
MISTAKES = 3


class TeachPresenter(Presenter):
    game_id: str

    def __init__(self, session: Session, scenes: Sequence[Material], scene: int = 0, line: int = 0) -> None:
        super().__init__(session)
        self.game_id, self._scenes, self._is_paused = scenes[0].game, scenes, False
        self._staged: dict[int, list[StagedLine]] = {}
        self._go_to(scene, line)

    @property
    def _is_over(self) -> bool:
        return self._scene == len(self._scenes)

    @property
    def _scenario(self) -> Scenario:
        return self._scenes[self._scene].scenario

    @property
    def _lines(self) -> list[StagedLine]:
        if self._scene not in self._staged:
            self._staged[self._scene] = list(staged(self._scenario))
        return self._staged[self._scene]

    def _go_to(self, scene: int, line: int = 0) -> None:
        """Line -1 is the last. While it is paused, a line is shown with what comes of it."""
        self._scene = max(0, min(scene, len(self._scenes)))
        self._line = 0 if self._is_over or scene < 0 else line % len(self._lines)
        self._shot = len(self._lines[self._line].shots) - 1 if self._is_paused and not self._is_over else 0
        self.route = routes.Teach(self.game_id, self._scene, self._line)

    def _step(self, lines: int) -> None:
        if 0 <= self._line + lines < len(self._lines):
            self._go_to(self._scene, self._line + lines)
        else:
            self._go_to(self._scene + lines, min(lines, 0))

    def _next_shot(self) -> None:
        self._shot += 1

    def _pause(self) -> None:
        self._is_paused = not self._is_paused

    def _watch_again(self) -> None:
        self._is_paused = False
        self._go_to(0)

    def trail(self) -> Sequence[Words]:
        return [glossary(self.game_id).game(), TEACH, *([] if self._is_over else [self._scenario.title])]

    def corner(self) -> Words:
        return "" if self._is_over else f"{self._scene + 1}/{len(self._scenes)}"

    def meter(self) -> tuple[int, int]:
        return min(self._scene + 1, len(self._scenes)), len(self._scenes)

    def tools(self) -> list[Tool]:
        return [tool for tool in super().tools() if self._is_over or tool.use is not Use.RULES]

    def own_tools(self) -> list[Tool]:
        if self._is_over:
            return []
        skip = Tool(Use.NEXT, msg("Skip this scene"), partial(self._go_to, self._scene + 1))
        return [
            Tool(Use.PREVIOUS, msg("Previous"), partial(self._step, -1)),
            Tool(Use.PAUSE, msg("Play on") if self._is_paused else msg("Pause"), self._pause),
            Tool(Use.NEXT, msg("Next"), partial(self._step, 1)) if self._is_paused else skip,
        ]

    def timer(self) -> Timer | None:
        """The table waits while half of a line is read, and plays during the rest. A slow pace is kept to."""
        if self._is_over or self._is_paused:
            return None
        words, _, shots = self._lines[self._line]
        reading, moves = reading_seconds(self.session.voice, words), len(shots) - 1
        seconds = max(WATCHING, reading / 2 / moves) if self._shot else reading / 2 if moves else reading
        seconds = round(seconds * max(1, PACES[pace_of(self.session.progress)].stretch or 1), 2)
        if self._shot < moves:
            return Timer(seconds, self._next_shot, is_mid_line=True)
        return Timer(seconds, partial(self._step, 1))

    def body(self) -> SlidePage | ReadingPage:
        if self._is_over:
            return self._ending()
        (words, pointed, shots), scenario = self._lines[self._line], self._scenario
        state, records = shots[self._shot]
        scene = board_for(scenario.narrator).scene(scenario.table.game.view(state, scenario.you))
        scene = scene.noting(things_named(self.game_id, pointed))
        return SlidePage(scene, words, "", False, cues=Cues(self.game_id).latest(records))

    def _ending(self) -> ReadingPage:
        told = msg(
            "That is the game! Are you ready to play? Find out in {count} quick questions.",
            count=len(course(self.game_id).exit_check),
        )
        tiles = [
            Tile(msg("Take the exit check"), self._take_check),
            Tile(msg("Watch it again"), self._watch_again),
            Tile(msg("Back"), self.back),
        ]
        remember = Listed(msg("Remember:"), [scene.title for scene in self._scenes[-MISTAKES:]])
        return ReadingPage([remember, Paragraph(told)], tiles, picture=next(iter(cover_pictures(self.game_id)), ""))

    def _take_check(self) -> None:
        """Whoever has just watched gets questions, not the result of the last person to sit it here."""
        self.session.nav.open(routes.ExitCheck(self.game_id, unique_id()), in_place=True)


@opens(routes.Teach)
def open_teach(session: Session, game_id: str, scene: int = 0, line: int = 0) -> TeachPresenter | None:
    return TeachPresenter(session, scenes, scene, line) if (scenes := teach_chapter(game_id).materials) else None
