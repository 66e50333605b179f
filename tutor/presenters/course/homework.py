"""A plan as a learner sees it: what is done, what is next, and when it is due."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from tutor.i18n import Words, msg
from tutor.learning.content.course import Unit
from tutor.learning.content.plan import Plan, PlanItem, Week
from tutor.learning.progress.homework import done_items, drills_left
from tutor.learning.progress.kept_drills import ONE_RULE, KeptDrills
from tutor.presenters.course.course_map import TASKS
from tutor.presenters.dialogs import ask
from tutor.presenters.pages import Group, Item, ListPage, Mark
from tutor.presenters.routes import Route
from tutor.presenters.session import Presenter, Session
from tutor.presenters.tiles import Action
from tutor.wording.dates import Day


def week_heading(week: Week) -> Words:
    return msg("{week}, due {date}", week=week.title, date=Day(week.due)) if week.due else week.title


def picture_of(item: PlanItem) -> str:
    return f"{item.game}/{item.rules[0]}" if item.rules else item.unit.picture if item.unit else ""


def _next(plan: Plan, done: set[PlanItem]) -> tuple[Week, PlanItem] | None:
    left = ((week, item) for week in plan.weeks for item in week.items if not (item.is_missing or item in done))
    return next(left, None)


def home_groups(session: Session, plans: Sequence[Plan]) -> list[Group]:
    """The first plan that is unfinished heads the home page. Any others are a step away."""
    plan = next((plan for plan in plans if _next(plan, done_items(plan, session.progress))), plans[0])
    done, items = done_items(plan, session.progress), []
    about: Words = msg("Well done: you have finished this unit!")
    if following := _next(plan, done):
        week, item = following
        about = week_heading(week)
        if week.due and week.due < date.today():
            about = msg("{week} was due {date}. You can still finish it.", week=week.title, date=Day(week.due))
        items.append(Item(msg("Next: {title}", title=item.title), partial(_begin, session, plan, item), is_main=True))
    meter = sum(item in done for item in plan.items), len(plan.items)
    tally = msg("The whole unit ({done}/{count})", done=meter[0], count=meter[1])
    items.append(Item(tally, partial(session.visit, "unit", plan.id)))
    if not session.is_pupil and (session.library.opened or not session.may_teach):
        items.append(Item(msg("Hand in"), partial(session.visit, "hand-in"), is_main=not following))
    if others := [(each.title, partial(session.visit, "unit", each.id)) for each in plans if each is not plan]:
        items.append(Item(msg("Other units"), partial(ask, session, msg("Other units"), msg("Which unit?"), others)))
    return [Group(items, plan.title, about, meter=meter)]


def _begin(session: Session, plan: Plan, item: PlanItem) -> None:
    """By way of the plan's page, so that what follows the item is the plan's next and not the course's."""
    if session.visit("unit", plan.id):
        _open(session, item)


def _open(session: Session, item: PlanItem, *, in_place: bool = False) -> None:
    if in_place:
        session.pop()
    if item.unit:
        session.open_unit(item.unit)
        return
    progress = session.progress
    rules = drills_left(item, progress.attempts(item.game).all()) or drills_left(item, [])
    KeptDrills.start(progress, item.game, rules, rulings=session.library.rulings)
    session.visit("drills", item.game, ONE_RULE)


class HomeworkPresenter(Presenter):
    def __init__(self, session: Session, plan: Plan) -> None:
        super().__init__(session)
        self.plan = plan
        self._done = done_items(plan, session.progress)

    @property
    def route(self) -> Route:
        return "unit", self.plan.id

    def trail(self) -> Sequence[Words]:
        return [self.plan.title]

    def corner(self) -> Words:
        items = self.plan.items
        return msg("{done} of {count} done", done=sum(item in self._done for item in items), count=len(items))

    def arrive(self) -> None:
        self.catch_up()
        self.offer += 1

    def catch_up(self) -> bool:
        before = self.plan, self._done
        self.plan = next((plan for plan in self.session.plans() if plan.id == self.plan.id), self.plan)
        self._done = done_items(self.plan, self.session.progress)
        return (self.plan, self._done) != before

    def after(self, unit: Unit) -> Action | None:
        """The rest of the week. At its end the learner comes back here."""
        done = done_items(self.plan, self.session.progress)
        for week in self.plan.weeks:
            if (item := PlanItem.of(unit)) in week.items:
                rest = (each for each in week.items[week.items.index(item) + 1 :] if not each.is_missing)
                if following := next((each for each in rest if each not in done), None):
                    return partial(_open, self.session, following, in_place=True)
        return None

    def body(self) -> ListPage:
        following, groups = _next(self.plan, self._done), []
        for week in self.plan.weeks:
            if items := [item for item in week.items if not item.is_missing]:
                rows = [self._item(item, is_next=following == (week, item)) for item in items]
                meter = sum(item in self._done for item in items), len(items)
                groups.append(Group(rows, week_heading(week), meter=meter))
        return ListPage(groups, "" if following else msg("Well done: you have finished this unit!"), style="path")

    def _item(self, item: PlanItem, *, is_next: bool) -> Item:
        return Item(
            item.title,
            partial(_open, self.session, item),
            status=msg("up next") if is_next else TASKS[item.kind],
            mark=Mark.DONE if item in self._done else Mark.NEXT if is_next else Mark.OPEN,
            picture=picture_of(item),
            is_main=item.kind == "lesson",
            is_pointed=is_next,
        )


def open_homework(session: Session, plan_id: str) -> HomeworkPresenter | None:
    plan = next((plan for plan in session.plans() if plan.id == plan_id), None)
    return HomeworkPresenter(session, plan) if plan else None
