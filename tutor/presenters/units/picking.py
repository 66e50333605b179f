"""Choosing what goes into a week."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from tutor.i18n import Words, msg
from tutor.learning.authoring.checks.checking import breakage
from tutor.learning.content.unit import UnitItem
from tutor.presenters.course.course_map import TASKS
from tutor.presenters.course.homework import picture_of
from tutor.presenters.navigation import Aside
from tutor.presenters.pages.lists import Group, Item, ListPage, Option
from tutor.presenters.session import Presenter, Session
from tutor.wording.rulebook import rule_groups

#: Items under their headings.
Shelves = Sequence[tuple[Words, Sequence[UnitItem]]]


class PickerPresenter(Presenter, Aside):
    """First the chapters, then one chapter's items, each of which is put in or taken out at once."""

    def __init__(
        self,
        session: Session,
        title: Words,
        chosen: Callable[[], Collection[UnitItem]],
        toggle: Callable[[UnitItem], object],
    ) -> None:
        super().__init__(session)
        self._title, self._chosen, self._toggle = title, chosen, toggle
        self._shelves: Shelves = ()

    def trail(self) -> Sequence[Words]:
        return [self._title]

    def corner(self) -> Words:
        return msg("In this week: {count}", count=len(self._chosen()))

    def back(self) -> None:
        if self._shelves:
            self._show(())
        else:
            super().back()

    def _show(self, shelves: Shelves) -> None:
        self._shelves, self.offer = shelves, self.offer + 1

    def body(self) -> ListPage:
        done = Item(msg("Done"), self.session.nav.pop, is_main=True)
        if not self._shelves:
            return ListPage([*self._chapters(), Group([done])], msg("Which chapter?"))
        chosen = self._chosen()
        groups = [Group([self._item(each, each in chosen) for each in items], title) for title, items in self._shelves]
        advice = msg("Choose as many as you like. Choose one again to take it out.")
        return ListPage([Group([done, Item(msg("Another chapter"), self.back)]), *groups], advice)

    def _chapters(self) -> list[Group]:
        groups = []
        for course in self.session.library.courses():
            shelves = [(each.title, [*map(UnitItem.of, each.materials)]) for each in course.chapters]
            items = [Item(shelf[0], partial(self._show, [shelf])) for shelf in shelves]
            if course.opening.is_shipped:
                items.append(Item(msg("Drills"), partial(self._show_drills, course.game)))
            groups.append(Group(items, course.name if course.opening.is_shipped else ""))
        return groups

    def _show_drills(self, game: str) -> None:
        groups = rule_groups(game)
        self._show([(title, [UnitItem(game, "drills", rules=(rule.id,)) for rule in rules]) for title, rules in groups])

    def _item(self, item: UnitItem, is_chosen: bool) -> Option:
        toggle, broken = partial(self._toggle, item), breakage(item.material)
        return Option(
            Item(
                item.title, toggle, broken, status=TASKS[item.kind], picture=picture_of(item), is_flagged=bool(broken)
            ),
            is_chosen,
        )
