"""A unit as a learner sees it: what is done, what is next, and when it is due."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from tutor.i18n import Words, msg
from tutor.learning.content.course import Material
from tutor.learning.content.unit import Unit, UnitItem, Week
from tutor.learning.progress.homework import done_items, drills_left
from tutor.learning.progress.kept.drills import ONE_RULE, KeptDrills
from tutor.presenters import routes
from tutor.presenters.course.course_map import path_stop
from tutor.presenters.dialogs import ask
from tutor.presenters.pages.lists import Group, Item, ListPage, Stop
from tutor.presenters.pages.tiles import Action
from tutor.presenters.session import Presenter, Session, opens
from tutor.presenters.surroundings import Permit
from tutor.wording.dates import Day


def week_heading(week: Week) -> Words:
    return msg("{week}, due {date}", week=week.title, date=Day(week.due)) if week.due else week.title


def picture_of(item: UnitItem) -> str:
    return f"{item.game}/{item.rules[0]}" if item.rules else item.material.picture if item.material else ""


def _next(unit: Unit, done: set[UnitItem]) -> tuple[Week, UnitItem] | None:
    left = ((week, item) for week in unit.weeks for item in week.items if not (item.is_missing or item in done))
    return next(left, None)


def home_groups(session: Session, units: Sequence[Unit]) -> list[Group]:
    """The first unit that is unfinished heads the home page. Any others are a step away."""
    unit = next((unit for unit in units if _next(unit, done_items(unit, session.progress))), units[0])
    done, items = done_items(unit, session.progress), []
    about: Words = msg("Well done: you have finished this unit!")
    if following := _next(unit, done):
        week, item = following
        about = week_heading(week)
        if week.due and week.due < date.today():
            about = msg("{week} was due {date}. You can still finish it.", week=week.title, date=Day(week.due))
        items.append(Item(msg("Next: {title}", title=item.title), partial(_begin, session, unit, item), is_main=True))
    meter = sum(item in done for item in unit.items), len(unit.items)
    tally = msg("The whole unit ({done}/{count})", done=meter[0], count=meter[1])
    items.append(Item(tally, partial(session.nav.open, routes.Unit(unit.id))))
    if session.may(Permit.OWN_DEVICE) and (session.library.opened or not session.may(Permit.TEACH)):
        items.append(Item(msg("Hand in"), partial(session.nav.open, routes.HandIn()), is_main=not following))
    if others := [(each.title, partial(session.nav.open, routes.Unit(each.id))) for each in units if each is not unit]:
        items.append(Item(msg("Other units"), partial(ask, session, msg("Other units"), msg("Which unit?"), others)))
    return [Group(items, unit.title, about, meter=meter)]


def _begin(session: Session, unit: Unit, item: UnitItem) -> None:
    """By way of the unit's page, so that what follows the item is the unit's next and not the course's."""
    if session.nav.open(routes.Unit(unit.id)):
        _open(session, item)


def _open(session: Session, item: UnitItem, *, in_place: bool = False) -> None:
    if in_place:
        session.nav.pop()
    session.nav.open(routes.to(item.material) if item.material else begin_drills(session, item))


def begin_drills(session: Session, item: UnitItem) -> routes.Route:
    progress = session.progress
    rules = drills_left(item, progress.attempts(item.game).all()) or drills_left(item, [])
    KeptDrills.start(progress, item.game, rules, rulings=session.library.rulings)
    return routes.Drills(item.game, ONE_RULE)


class HomeworkPresenter(Presenter):
    def __init__(self, session: Session, unit: Unit) -> None:
        super().__init__(session)
        self.unit = unit
        self._done = done_items(unit, session.progress)

    def trail(self) -> Sequence[Words]:
        return [self.unit.title]

    def corner(self) -> Words:
        items = self.unit.items
        return msg("{done} of {count} done", done=sum(item in self._done for item in items), count=len(items))

    def arrive(self) -> None:
        self.catch_up()
        self.offer += 1

    def catch_up(self) -> bool:
        before = self.unit, self._done
        self.unit = next((unit for unit in self.session.units() if unit.id == self.unit.id), self.unit)
        self._done = done_items(self.unit, self.session.progress)
        return (self.unit, self._done) != before

    def after(self, material: Material) -> Action | None:
        """The rest of the week. At its end the learner comes back here."""
        done = done_items(self.unit, self.session.progress)
        for week in self.unit.weeks:
            if (item := UnitItem.of(material)) in week.items:
                rest = (each for each in week.items[week.items.index(item) + 1 :] if not each.is_missing)
                if following := next((each for each in rest if each not in done), None):
                    return partial(_open, self.session, following, in_place=True)
        return None

    def body(self) -> ListPage:
        following, groups = _next(self.unit, self._done), []
        for week in self.unit.weeks:
            if items := [item for item in week.items if not item.is_missing]:
                rows = [self._item(item, is_next=following == (week, item)) for item in items]
                meter = sum(item in self._done for item in items), len(items)
                groups.append(Group(rows, week_heading(week), meter=meter))
        return ListPage(groups, "" if following else msg("Well done: you have finished this unit!"), style="path")

    def _item(self, item: UnitItem, *, is_next: bool) -> Stop:
        row = Item(item.title, partial(_open, self.session, item), picture=picture_of(item))
        return path_stop(row, item.kind, is_done=item in self._done, is_next=is_next)


@opens(routes.Unit)
def open_homework(session: Session, unit_id: str) -> HomeworkPresenter | None:
    unit = next((unit for unit in session.units() if unit.id == unit_id), None)
    return HomeworkPresenter(session, unit) if unit else None
