"""Small screens that ask or tell one thing."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING

from tutor.i18n import Words, msg
from tutor.presenters.navigation import Aside
from tutor.presenters.pages.lists import Group, Item, ListPage, Remark, Row, Setting
from tutor.presenters.pages.tiles import Action, Tile
from tutor.presenters.session import Presenter, Session

if TYPE_CHECKING:
    from tutor.presenters.pages.text import FormPage, ReadingPage

LONGEST_TYPED = 300
#: An answer that only closes its question.
CANCEL = Item(msg("Cancel"), lambda: None)
UNSAVED = msg("Nothing is saved yet. Go back once more to throw it away.")


class _Dialog(Presenter, Aside):
    def __init__(self, session: Session, title: Words) -> None:
        super().__init__(session)
        self._title = title

    def trail(self) -> Sequence[Words]:
        return [self._title]


class ChoicePresenter(_Dialog):
    def __init__(
        self, session: Session, title: Words, question: Words, groups: Sequence[Group], *, stays: bool = False
    ) -> None:
        """Unless it `stays`, the screen closes before an answer's action runs."""
        super().__init__(session, title)
        self._question, self._groups, self._stays = question, groups, stays

    def body(self) -> ListPage:
        groups = [group._replace(rows=list(map(self._closing, group.rows))) for group in self._groups]
        return ListPage(groups, self._question)

    def _closing(self, row: Row) -> Row:
        if self._stays or isinstance(row, Remark | Setting):
            return row
        if isinstance(row, Item):
            return row._replace(action=partial(self._answer, row.action))
        return row._replace(item=row.item._replace(action=partial(self._answer, row.item.action)))

    def _answer(self, action: Action) -> None:
        self.session.nav.pop()
        action()


def choose_from(session: Session, title: Words, question: Words, items: Sequence[Row], *, stays: bool = False) -> None:
    session.nav.show(ChoicePresenter(session, title, question, [Group(items)], stays=stays))


def ask(session: Session, title: Words, question: Words, answers: Sequence[tuple[Words, Action | None]]) -> None:
    choose_from(session, title, question, [Item(label, action or CANCEL.action) for label, action in answers])


def confirm(session: Session, title: Words, question: Words, yes: Words, action: Action) -> None:
    ask(session, title, question, [(msg("Cancel"), None), (yes, action)])


class NoticePresenter(_Dialog):
    def __init__(self, session: Session, title: Words, paragraphs: Sequence[Words]) -> None:
        super().__init__(session, title)
        self._paragraphs = paragraphs

    def body(self) -> "ReadingPage":
        from tutor.presenters.pages.blocks import Paragraph
        from tutor.presenters.pages.text import ReadingPage

        return ReadingPage([Paragraph(words) for words in self._paragraphs], [Tile(msg("Back"), self.back)])


def tell(session: Session, title: Words, *paragraphs: Words) -> None:
    session.nav.show(NoticePresenter(session, title, paragraphs))


class FormPresenter(_Dialog):
    def __init__(
        self,
        session: Session,
        title: Words,
        labels: Mapping[str, Words],
        save: Callable[[dict[str, str]], Words | None],
        texts: Mapping[str, str] | None = None,
        advice: Words = "",
        longest: int = LONGEST_TYPED,
        button: Words = "",
        takes_rows: bool = False,
    ) -> None:
        """`save` returns what is wrong, or None once it has moved on to another screen."""
        super().__init__(session, title)
        self._labels, self._save, self._texts = labels, save, texts or {}
        self._advice, self._longest, self._button = advice, longest, button or msg("Save")
        self._problem: Words = ""
        self._is_begun, self._takes_rows = False, takes_rows

    @property
    def at_stake(self) -> Words:
        return msg("What you have typed is not saved, and would be lost.") if self._is_begun else ""

    def body(self) -> "FormPage":
        from tutor.presenters.pages.text import FormPage

        return FormPage(
            self._labels,
            self._longest,
            self._button,
            self._send,
            self._abandon,
            self._note,
            self._problem,
            self._texts,
            self._advice,
            self._takes_rows,
        )

    def _send(self, typed: Mapping[str, str]) -> None:
        # A tab at the start of a row is an empty cell.
        trim = str if self._takes_rows else str.strip
        self._problem = self._save({key: trim(typed.get(key, "")[: self._longest]) for key in self._labels}) or ""
        self._is_begun = bool(self._problem)

    def _note(self, typed: Mapping[str, str]) -> None:
        self._is_begun = any(text not in ("", self._texts.get(key)) for key, text in typed.items())

    def _abandon(self, typed: Mapping[str, str]) -> None:
        self._note(typed)
        if self._problem is UNSAVED or not self._is_begun:
            self.back()
        else:
            self._problem = UNSAVED
