"""The teacher's own lessons and scenarios, and what can be done with each."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from tutor.files.source import read_text
from tutor.i18n import Lines, Words, msg, translator
from tutor.learning.authoring.lesson_file import LessonFile
from tutor.learning.authoring.shelf import Shelf
from tutor.learning.content.course import Unit
from tutor.presenters.dialogs import ChoicePresenter, FormPresenter
from tutor.presenters.pages import Group, Item, ListPage, Tool, Use
from tutor.presenters.routes import Route
from tutor.presenters.session import Presenter, Session
from tutor.presenters.teacher.choosing import TEACHER, ask_game, ask_scenario
from tutor.presenters.teacher.materials import creating
from tutor.presenters.teacher.materials.base import MATERIALS, Texts, attempt, shelf_of
from tutor.presenters.teacher.materials.scenario import ScenarioEditor
from tutor.wording.glossary import cover_pictures, glossary

_KINDS = {"lesson": msg("Lesson"), "scenario": msg("Scenario")}


def _about(unit: Unit) -> Words:
    return msg("{title} · {status}", title=_KINDS[unit.kind], status=glossary(unit.game).game())


class MaterialsPresenter(Presenter):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.news: Words = ""
        self._pointed: Path | None = None
        #: What has just been deleted, and where it stood.
        self._gone: tuple[Path, int] | None = None

    @property
    def route(self) -> Route:
        return ("materials",)

    def trail(self) -> Sequence[Words]:
        return [TEACHER, MATERIALS]

    def own_tools(self) -> list[Tool]:
        return [Tool(Use.UNDO, msg("Undo"), partial(self._restore, *self._gone))] if self._gone else []

    def body(self) -> ListPage:
        session, shelf = self.session, shelf_of(self.session)
        new = [
            Item(msg("A new scenario"), partial(ask_game, session, partial(creating.start_scenario, session))),
            Item(
                msg("Copy a scenario as a start"),
                partial(ask_scenario, session, partial(creating.copy_scenario, session)),
            ),
            Item(msg("A new lesson"), partial(ask_game, session, partial(creating.start_lesson, session))),
        ]
        if deleted := shelf.deleted:
            label = msg("Bring back what was deleted ({count})", count=len(deleted))
            new.append(Item(label, partial(self._ask_which, deleted)))
        groups = [Group(new), Group(list(map(self._item, shelf.files)), msg("In the order that pupils see"))]
        where = msg("Your own lessons and scenarios go in {folder}", folder=str(shelf.folder))
        return ListPage([group for group in groups if group.items], where, self.news)

    def _item(self, path: Path) -> Item:
        unit = self.session.library.unit_at(path)
        return Item(
            unit.title if unit else path.name,
            partial(self._open, path),
            _about(unit) if unit else msg("This file cannot be read."),
            picture=next(iter(cover_pictures(unit.game)), "") if unit and unit.kind == "scenario" else "",
            is_pointed=path == self._pointed,
            is_flagged=unit is None,
        )

    def _open(self, path: Path) -> None:
        self.news, self._gone, self._pointed = "", None, path
        self.session.push(MaterialPresenter(self.session, path, self._delete))

    def _delete(self, path: Path) -> None:
        shelf = shelf_of(self.session)
        at = shelf.files.index(path) if path in shelf.files else 0
        self.session.go_back_to(self)
        if not (problem := attempt(partial(shelf.delete, path))):
            self._gone = shelf.deleted[0], at
        self.news = problem or msg("Deleted. You can bring it back at any time.")

    def _ask_which(self, deleted: Sequence[Path]) -> None:
        items = [Item(path.stem, partial(self._restore, path, None)) for path in deleted]
        self.session.push(ChoicePresenter(self.session, MATERIALS, msg("Which one shall come back?"), [Group(items)]))

    def _restore(self, path: Path, at: int | None) -> None:
        self.news, self._gone = attempt(partial(shelf_of(self.session).restore, path, at)), None


class MaterialPresenter(Presenter):
    def __init__(self, session: Session, path: Path, delete: Callable[[Path], object]) -> None:
        super().__init__(session)
        self._path, self._delete = path, delete
        self._problem: Words = ""

    @property
    def _unit(self) -> Unit | None:
        self.session.library.reload()
        return self.session.library.unit_at(self._path)

    def trail(self) -> Sequence[Words]:
        return [MATERIALS, unit.title if (unit := self._unit) else self._path.name]

    def body(self) -> ListPage:
        unit, shelf, path = self._unit, shelf_of(self.session), self._path
        if path not in shelf.files:
            return ListPage(
                [Group([Item(msg("Back"), self.back)])], msg("There is no such file. Check its name and folder.")
            )
        is_lesson, at = path.suffix.lower() == ".md", shelf.files.index(path)
        edit = Item(msg("Edit"), partial(self._do, lambda _: creating.open_editor(self.session, path)), is_main=True)
        items = [edit] if unit or is_lesson else []
        if unit:
            items += [
                Item(msg("Rename"), partial(self._rename, unit)),
                Item(msg("Make a copy"), partial(self._copy, unit)),
            ]
        if is_lesson:
            items.append(Item(msg("Change its game"), partial(ask_game, self.session, self._set_game)))
        moves = ((msg("Move it earlier"), -1), (msg("Move it later"), 1))
        items += [
            Item(label, partial(self._do, partial(Shelf.move, path=path, steps=steps)))
            for label, steps in moves
            if 0 <= at + steps < len(shelf.files)
        ]
        items.append(Item(msg("Delete"), partial(self._delete, path)))
        place = msg("Number {number} of {count} in your list.", number=at + 1, count=len(shelf.files))
        broken = (
            []
            if unit or not (pack := self.session.library.pack)
            else [each for each in pack.broken if Path(each.file) == path]
        )
        return ListPage(
            [Group(items)], Lines([_about(unit) if unit else "", place]), self._problem or next(iter(broken), "")
        )

    def _do(self, change: Callable[[Shelf], object]) -> Words:
        shelf = shelf_of(self.session)
        shelf.keep_identity()
        self._problem = attempt(partial(change, shelf)) if self._path in shelf.files else ""
        return self._problem

    def _set_game(self, game_id: str) -> None:
        self._do(lambda _: LessonFile(self._path).set_game(game_id))

    def _rename(self, unit: Unit) -> None:
        """The file keeps its name, since results are stored under that."""
        session, say = self.session, translator(self.session.voice.languages[0])

        def save(typed: Texts) -> Words:
            if not typed["title"]:
                return msg("Type a title.")
            session.pop()
            return self._do(lambda _: LessonFile(self._path).retitle(typed["title"]))

        if unit.kind == "lesson":
            title = {"title": say(unit.title)}
            session.push(FormPresenter(session, msg("Rename"), {"title": creating.TITLE}, save, title))
        elif not self._do(lambda _: creating.open_editor(session, self._path)) and isinstance(
            session.top, ScenarioEditor
        ):
            session.top.rename()

    def _copy(self, unit: Unit) -> None:
        def copy(shelf: Shelf) -> None:
            title = translator(self.session.voice.languages[0])(unit.title)
            self._path = shelf.add(unit.kind, title, read_text(unit.path), unit.path)

        if not self._do(copy) and (twin := self._unit):
            self._rename(twin)


def open_materials(session: Session) -> MaterialsPresenter | None:
    return None if session.is_pupil else MaterialsPresenter(session)
