"""The teacher's own lessons and scenarios, and what can be done with each."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from tutor.files.saving import trouble_with
from tutor.i18n import Lines, Listing, Words, msg, translator
from tutor.learning.authoring.checks.checking import breakage
from tutor.learning.authoring.lesson_file import LessonFile
from tutor.learning.authoring.shelf import Shelf
from tutor.learning.authoring.versions import Version, replaced_images, swap_back
from tutor.learning.content.course import Material
from tutor.presenters import routes
from tutor.presenters.dialogs import FormPresenter, choose_from, confirm
from tutor.presenters.editing import IS_BACK, version_item, versions_item, when_words
from tutor.presenters.pages.lists import Group, Item, ListPage
from tutor.presenters.pages.page import Tool, Use
from tutor.presenters.session import Presenter, Session, opens
from tutor.presenters.teacher.choosing import TEACHER, ask_game, ask_scenario
from tutor.presenters.teacher.materials import creating
from tutor.presenters.teacher.materials.base import MATERIALS, Texts, attempt, shelf_of
from tutor.presenters.teacher.materials.lesson import LessonEditor, open_lesson_editor
from tutor.presenters.teacher.materials.scenario import ScenarioEditor
from tutor.presenters.teacher.materials.zhuyin import ZHUYIN, choose_word
from tutor.wording.glossary import cover_pictures, glossary

_KINDS = {"lesson": msg("Lesson"), "scenario": msg("Scenario")}


def _about(material: Material) -> Words:
    return msg("{title} · {status}", title=_KINDS[material.kind], status=glossary(material.game).game())


class MaterialsPresenter(Presenter):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.news: Words = ""
        self._pointed: Path | None = None
        #: What has just been deleted, and where it stood.
        self._gone: tuple[Path, int] | None = None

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
            Item(ZHUYIN, partial(choose_word, session, self._tell)),
        ]
        if count := len(shelf.deleted) + len(replaced_images(shelf.folder)):
            new.append(Item(msg("Bring back what was deleted ({count})", count=count), self._ask_which))
        groups = [Group(new), Group(list(map(self._item, shelf.files)), msg("In the order that pupils see"))]
        where = msg("Your own lessons and scenarios go in {folder}", folder=str(shelf.folder))
        return ListPage([group for group in groups if group.items], where, self.news)

    def _item(self, path: Path) -> Item:
        material = self.session.library.material_at(path)
        broken = breakage(material)
        return Item(
            material.title if material else path.name,
            partial(self._open, path),
            (broken or _about(material)) if material else msg("This file cannot be read."),
            picture=next(iter(cover_pictures(material.game)), "") if material and material.kind == "scenario" else "",
            is_pointed=path == self._pointed,
            is_flagged=material is None or bool(broken),
        )

    def _tell(self, news: Words) -> None:
        self.news = news

    def _open(self, path: Path) -> None:
        self.news, self._gone, self._pointed = "", None, path
        self.session.nav.open(routes.OwnMaterial(str(path)))

    def _ask_to_delete(self, path: Path) -> None:
        units = self.session.library.units()
        using = [
            unit.title for unit in units if any(item.material and item.material.path == path for item in unit.items)
        ]
        if using:
            question = msg("These units use it, and their pupils would no longer get it: {units}", units=Listing(using))
            confirm(self.session, msg("Delete"), question, msg("Delete it anyway"), partial(self._delete, path))
        else:
            self._delete(path)

    def _delete(self, path: Path) -> None:
        shelf = shelf_of(self.session)
        at = shelf.files.index(path) if path in shelf.files else 0
        self.session.nav.go_back_to(self)

        def delete() -> None:
            self._gone = shelf.delete(path), at

        self.news = attempt(delete) or msg("Deleted. You can bring it back at any time.")

    def _ask_which(self) -> None:
        shelf = shelf_of(self.session)
        items = [
            version_item(each, shelf.folder / each.path.name, partial(self._restore, each.path, None))
            for each in shelf.deleted
        ]
        items += [
            Item(path.name, partial(self._restore_image, path, version), when_words(version))
            for path, version in replaced_images(shelf.folder)
        ]
        choose_from(self.session, MATERIALS, msg("Which one shall come back?"), items)

    def _restore_image(self, path: Path, version: Version) -> None:
        self.news = trouble_with(swap_back, path, version) or IS_BACK

    def _restore(self, path: Path, at: int | None) -> None:
        self.news, self._gone = attempt(partial(shelf_of(self.session).restore, path, at)), None


class MaterialPresenter(Presenter):
    def __init__(self, session: Session, path: Path, delete: Callable[[Path], object]) -> None:
        super().__init__(session)
        self._path, self._delete = path, delete
        self._problem: Words = ""

    @property
    def _material(self) -> Material | None:
        self.session.library.reload()
        return self.session.library.material_at(self._path)

    def trail(self) -> Sequence[Words]:
        return [MATERIALS, material.title if (material := self._material) else self._path.name]

    def body(self) -> ListPage:
        material, shelf, path = self._material, shelf_of(self.session), self._path
        if path not in shelf.files:
            return ListPage(
                [Group([Item(msg("Back"), self.back)])], msg("There is no such file. Check its name and folder.")
            )
        is_lesson, at = path.suffix.lower() == ".md", shelf.files.index(path)
        edit = Item(msg("Edit"), partial(self._do, lambda _: creating.open_editor(self.session, path)), is_main=True)
        items = [edit] if material or is_lesson else []
        if material:
            items += [
                Item(msg("Rename"), partial(self._rename, material)),
                Item(msg("Make a copy"), partial(self._copy, material)),
            ]
        if is_lesson:
            items.append(Item(msg("Change its game"), partial(ask_game, self.session, self._set_game)))
        moves = ((msg("Move it earlier"), -1), (msg("Move it later"), 1))
        items += [
            Item(label, partial(self._do, partial(Shelf.move, path=path, steps=steps)))
            for label, steps in moves
            if 0 <= at + steps < len(shelf.files)
        ]
        items += versions_item(self.session, path)
        items.append(Item(msg("Delete"), partial(self._delete, path)))
        place = msg("Number {number} of {count} in your list.", number=at + 1, count=len(shelf.files))
        broken = (
            []
            if material or not (pack := self.session.library.pack)
            else [each for each in pack.broken if Path(each.file) == path]
        )
        warning = self._problem or next(iter(broken), "") or breakage(material)
        return ListPage([Group(items)], Lines([_about(material) if material else "", place]), warning)

    def _do(self, change: Callable[[Shelf], object]) -> Words:
        shelf = shelf_of(self.session)
        shelf.keep_identity()
        self._problem = attempt(partial(change, shelf)) if self._path in shelf.files else ""
        return self._problem

    def _set_game(self, game_id: str) -> None:
        self._do(lambda _: LessonFile(self._path).set_game(game_id))

    def _rename(self, material: Material) -> None:
        """The file keeps its name, since results are stored under that."""
        session, say = self.session, translator(self.session.voice.languages[0])

        def save(typed: Texts) -> Words:
            if not typed["title"]:
                return msg("Type a title.")
            problem, self._problem = self._do(lambda _: LessonFile(self._path).retitle(typed["title"])), ""
            if not problem:
                session.nav.pop()
            return problem

        if material.kind == "lesson":
            title = {"title": say(material.title)}
            session.nav.show(FormPresenter(session, msg("Rename"), {"title": creating.TITLE}, save, title))
        elif not self._do(lambda _: creating.open_editor(session, self._path)) and isinstance(
            session.top, ScenarioEditor
        ):
            session.top.rename()

    def _copy(self, material: Material) -> None:
        def copy(_: Shelf) -> None:
            self._path = creating.add_copy(self.session, material, material.path)
            self.route = routes.OwnMaterial(str(self._path))

        if not self._do(copy) and (twin := self._material):
            self._rename(twin)


@opens(routes.Materials)
def open_materials(session: Session, lesson: str = "") -> MaterialsPresenter | LessonEditor | None:
    return open_lesson_editor(session, Path(lesson)) if lesson else MaterialsPresenter(session)


@opens(routes.OwnMaterial)
def open_material(session: Session, path: str) -> MaterialPresenter | None:
    listing = session.nav.nearest(MaterialsPresenter)
    return MaterialPresenter(session, Path(path), listing._ask_to_delete) if listing else None
