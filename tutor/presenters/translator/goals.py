"""Choosing what to translate, and seeing how far along each piece is."""

from collections.abc import Sequence
from functools import partial

from tutor.games import game_ids
from tutor.i18n import Sentences, Words, msg, shipped_languages
from tutor.i18n.voice import own_name
from tutor.presenters import routes
from tutor.presenters.pages.lists import Group, Item, ListPage, Mark, Stop
from tutor.presenters.session import Presenter, Session, opens
from tutor.presenters.translator.desk import Files, sources
from tutor.presenters.translator.editor import TranslatingPresenter
from tutor.presenters.translator.finding import find_item
from tutor.presenters.translator.languages import own_language_items
from tutor.presenters.translator.pieces import KINDS, OF_EVERY_GAME, Piece, outline, piece_named, tally
from tutor.presenters.translator.sharing import export_item
from tutor.translating.chinese import SIMPLIFIED, TRADITIONAL
from tutor.wording.glossary import glossary


class GoalsPresenter(Presenter):
    def __init__(self, session: Session, language: str, chapter: Piece | None = None) -> None:
        super().__init__(session)
        self._language, self._chapter, self._files = language, chapter, Files(language)
        # Poedit may have saved while the app was closed.
        self._files.convert(() if chapter else sources())

    def trail(self) -> Sequence[Words]:
        title = msg("{title}: {text}", title=msg("Translate"), text=own_name(self._language))
        return [title, *([self._chapter.title] if self._chapter else [])]

    def poll(self) -> bool:
        return self is self.session.top and any([self._files.changed(), self._files.convert_if_idle()])

    def body(self) -> ListPage:
        if chapter := self._chapter:
            whole = self._item(chapter)
            whole = whole._replace(item=whole.item._replace(label=msg("The whole chapter")))
            return ListPage([Group([*map(self._item, chapter.parts), whole])])
        games = [Group(list(map(self._item, outline(game))), glossary(game).game()) for game in game_ids("teaching")]
        games.append(Group(list(map(self._item, OF_EVERY_GAME)), msg("Tabletop Tutor")))
        session, language = self.session, self._language
        tools = Group(
            [find_item(session, language), export_item(session, language), *own_language_items(session, language)]
        )
        advice = msg(
            "Pick one piece and finish it, and it can be played in your language. A first game is a good start."
        )
        if self._language in (TRADITIONAL, SIMPLIFIED):
            advice = msg(
                "This language is all translated. Find a sentence to correct, or pick a piece to read through."
            )
            return ListPage([tools, *games], advice, Sentences(self._files.troubles) if self._files.troubles else "")
        return ListPage([*games, tools._replace(title=msg("More"))], advice)

    def _item(self, piece: Piece) -> Stop:
        count = tally(piece.needs, self._language)
        return Stop(
            Item(
                msg("{title}: {text}", title=KINDS[piece.kind], text=piece.title)
                if piece.kind in KINDS
                else piece.title,
                partial(self._open, piece),
                status=count.words,
            ),
            Mark.OPEN if count.left else Mark.DONE,
            count,
        )

    def _open(self, piece: Piece) -> None:
        route = routes.Pieces if piece.parts and piece != self._chapter else routes.Piece
        self.session.nav.open(route(self._language, piece.id))


@opens(routes.Pieces)
def open_goals(session: Session, language: str, chapter: str = "") -> GoalsPresenter | None:
    return GoalsPresenter(session, language, piece_named(chapter)) if language in shipped_languages()[1:] else None


@opens(routes.Piece)
def open_piece(session: Session, language: str, piece_id: str) -> TranslatingPresenter | None:
    piece = piece_named(piece_id)
    return TranslatingPresenter(session, language, piece) if piece and language in shipped_languages()[1:] else None
