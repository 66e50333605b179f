"""The wait for a piece. It must be played before it can be translated, which takes from a moment to minutes."""

from collections.abc import Sequence
from concurrent.futures import Future, wait
from threading import Thread

from tutor.i18n import Words, msg
from tutor.presenters.navigation import Aside
from tutor.presenters.pages.blocks import Paragraph
from tutor.presenters.pages.page import Timer
from tutor.presenters.pages.text import ReadingPage
from tutor.presenters.pages.tiles import Tile
from tutor.presenters.session import Presenter, Session
from tutor.presenters.translator.desk import sources
from tutor.presenters.translator.editor import TranslatingPresenter
from tutor.presenters.translator.pieces import Piece, Showing, each_need, is_done

#: In seconds: a wait too short to need a screen, and how often that screen changes.
UNNOTICED, TICK = 0.4, 0.7


class OpeningPresenter(Presenter, Aside):
    def __init__(self, session: Session, language: str, piece: Piece) -> None:
        super().__init__(session)
        self._language, self._piece = language, piece
        self._found, self._ticks, self._is_wanted = 0, 0, True
        self.showing = Future[Showing]()
        Thread(target=self._work, daemon=True).start()

    def _work(self) -> None:
        try:
            self._play()
        except Exception as error:  # It is raised again where the app can report it.
            self.showing.set_exception(error)

    def _play(self) -> None:
        needs = []
        for needed, _ in each_need(self._piece):
            if not self._is_wanted:
                return
            needs.append(needed)
            self._found += 1
        sources()
        showing = Showing(self._piece)
        showing[next((each for each in needs if not is_done(each, self._language)), needs[0])]
        self.showing.set_result(showing)

    def editor(self) -> TranslatingPresenter:
        return TranslatingPresenter(self.session, self._language, self._piece, self.showing.result())

    def trail(self) -> Sequence[Words]:
        return [msg("Translate"), self._piece.title]

    def body(self) -> ReadingPage:
        lines: list[Words] = [
            msg("Finding its messages. It will open by itself, and sooner next time."),
            msg("Found so far: {count}", count=self._found),
            # The count stands still through long stretches of play.
            "." * (3 + self._ticks % 20),
        ]
        return ReadingPage([Paragraph(words) for words in lines], [Tile(msg("Cancel"), self.back)])

    def timer(self) -> Timer:
        return Timer(TICK, self._tick)

    def _tick(self) -> None:
        self._ticks += 1
        if self.showing.done():
            self.session.nav.show(self.editor(), in_place=True)

    def leave(self) -> None:
        self._is_wanted = False

    close = leave


def open_editor(session: Session, language: str, piece: Piece) -> TranslatingPresenter | OpeningPresenter:
    opening = OpeningPresenter(session, language, piece)
    return opening.editor() if wait([opening.showing], UNNOTICED).done else opening
