"""The lesson plan: the present part with its line and its minutes, and one button for the next."""

import math
import time
from collections.abc import Sequence
from functools import partial

from tutor.classroom.period.period import Period
from tutor.classroom.period.plan import Plan
from tutor.classroom.period.tables.tables import Tables
from tutor.files.problems import InvalidFile
from tutor.files.saving import trouble_with
from tutor.i18n import Words, msg
from tutor.learning.content.course import Material
from tutor.learning.content.unit import Activity, Unit, Way
from tutor.learning.content.unit_order import NOTHING_TO_ASK, has_nothing_to_ask
from tutor.presenters import routes
from tutor.presenters.dialogs import choose_from
from tutor.presenters.pages.blocks import Block, Listed, Paragraph
from tutor.presenters.pages.lists import Group, Item, ListPage
from tutor.presenters.pages.page import Guide
from tutor.presenters.pages.text import ReadingPage
from tutor.presenters.pages.tiles import Tile, Tone
from tutor.presenters.session import Presenter, Session, opens
from tutor.presenters.teacher.classes.at_tables import MAKE_TABLES, end_the_tables
from tutor.presenters.teacher.classes.buttons import always_at_hand
from tutor.presenters.teacher.classes.live_class import REFRESH, ClassPresenter
from tutor.presenters.teacher.classes.planned import PLAN, Planned, planned
from tutor.presenters.teacher.stepping.opening import open_on_tablets, own_screen
from tutor.presenters.together.inviting import other_address
from tutor.presenters.units.planning import heading

_ANOTHER = msg("Another period")


class StepperPresenter(Presenter):
    def __init__(self, session: Session, live: ClassPresenter, period: Period, *, goes_on: bool = False) -> None:
        super().__init__(session)
        self.route, self._live, self._period, self._goes_on = routes.Stepper(), live, period, goes_on
        self._plan, self._read_at = period.part(Plan), 0.0
        self._trouble: Words = ""

    def arrive(self) -> None:
        goes_on, self._goes_on = self._goes_on, False
        if goes_on and (plan := planned(self._live)):
            self._go(plan.after)

    def poll(self) -> bool:
        return self is self.session.top and time.monotonic() - self._read_at >= REFRESH

    def trail(self) -> Sequence[Words]:
        plan = planned(self._live)
        return [PLAN, plan.week.title, *([plan.now.title] if plan.now else [])] if plan else [PLAN]

    def corner(self) -> Words:
        plan = planned(self._live)
        if not (plan and plan.now and plan.now.minutes):
            return self._live.corner()
        left = math.ceil(plan.now.minutes - (time.time() - plan.place.began) / 60)
        return msg("{left} of {minutes} min left", left=max(0, min(left, plan.now.minutes)), minutes=plan.now.minutes)

    def meter(self) -> tuple[int, int] | None:
        plan = planned(self._live)
        return (sum(at <= plan.place.part for at in plan.parts), len(plan.parts)) if plan else None

    @property
    def guide(self) -> Guide | None:
        top = self.session.top
        is_in_sight = top is self or isinstance(top.route, routes.Projector | routes.Ask | routes.Tables)
        if not (is_in_sight and (plan := planned(self._live)) and plan.now):
            return None
        return Guide(plan.now.say or plan.now.way.label, None if top is self else self._onward(plan))

    def body(self) -> ReadingPage | ListPage:
        self._read_at = time.monotonic()
        if not (plan := planned(self._live)):
            return self._periods()
        tiles = [self._onward(plan)]
        if plan.before is not None:
            label = msg("Back to: {title}", title=plan.parts[plan.before].title)
            tiles.append(Tile(label, partial(self._go, plan.before)))
        every_part = Tile(msg("All the parts"), partial(self._choose_part, plan))
        if not (now := plan.now):
            outline = Listed(msg("Today"), [*map(heading, plan.parts.values())])
            return ReadingPage([outline], [*tiles, every_part, Tile(_ANOTHER, self._put_away)])
        if now.way is Way.TABLES and not self._period.part(Tables).game_id:
            tiles.append(Tile(MAKE_TABLES, partial(self._open, plan.place.part)))
        elif own_screen(self._period, now):
            tiles.append(Tile(msg("Show it again"), self._show))
        elif now.way is Way.JOIN and self._live.server:
            tiles += other_address(self._live.server)
        tiles += [Tile(*button) for button in always_at_hand(self._live)]
        blocks: list[Block] = [Paragraph(self._trouble, Tone.BAD)] if self._trouble else []
        blocks += self._shown(now)
        return ReadingPage(blocks, [*tiles, every_part], partial(self._follow, now.game))

    def _follow(self, game_id: str, link: str) -> None:
        if link.startswith("rule:"):
            self.session.nav.open(routes.Rule(game_id, link.removeprefix("rule:")))

    def _onward(self, plan: Planned) -> Tile:
        return Tile(plan.onward, partial(self._go, plan.after))

    def _shown(self, now: Activity) -> list[Block]:
        """The whole class sees it, so it names nobody."""
        material = now.material
        if now.way is Way.JOIN:
            return [*filter(None, [self._live.invitation()])]
        if has_nothing_to_ask(now):
            return [Paragraph(NOTHING_TO_ASK, Tone.WARM)]
        if material and material.kind == "lesson" and now.way is Way.PROJECTOR:
            return [material.lesson]
        if now.way is Way.EXIT_CHECK or (material and now.way is Way.TABLETS):
            return [Paragraph(self._finished(material))]
        return []

    def _finished(self, material: Material | None) -> Words:
        """With no material, it is the exit check."""
        try:
            report, here = self._live.report(), {each.id for each in self._period.present}
            sent = [each for each in report.pupils if each.id in here or report.was_sent(each)]
            done = sum(report.has_finished(each, material) if material else report.has_sat(each) for each in sent)
        except InvalidFile as error:
            return error
        return msg("Finished: {done} of {count}", done=done, count=len(sent))

    def _periods(self) -> ListPage:
        """The class's own unit comes first."""
        self.session.library.reload()
        unit_id = self._live.roster.unit_id
        units = sorted(self.session.library.units(), key=lambda unit: unit.id != unit_id)
        groups = [Group(rows, unit.title) for unit in units if (rows := self._periods_of(unit))]
        return ListPage(groups, msg("Which period? One button then takes the class through it."))

    def _periods_of(self, unit: Unit) -> list[Item]:
        return [
            Item(week.title, partial(self._choose, unit, at), status=week.length)
            for at, week in enumerate(unit.weeks)
            if not all(each.is_missing for each in week.activities)
        ]

    def _choose(self, unit: Unit, week: int) -> None:
        self._plan.go_to(unit.id, week)
        self.offer += 1

    def _put_away(self) -> None:
        self._plan.finish()
        self.offer += 1

    def _choose_part(self, plan: Planned) -> None:
        rows = [
            Item(heading(each), partial(self._go, at), each.say, is_main=at == plan.place.part)
            for at, each in plan.parts.items()
        ]
        choose_from(self.session, plan.week.title, "", [*rows, Item(_ANOTHER, self._put_away)])

    def _go(self, part: int | None) -> None:
        """With no part, the period is over."""
        plan, go = planned(self._live), partial(self._open, part)
        coming = plan.parts.get(part) if plan and part is not None else None
        if coming and coming.way is Way.TABLES and coming.game == self._period.part(Tables).game_id:
            go()
        else:
            end_the_tables(self._live, go)

    def _open(self, part: int | None) -> None:
        self.session.nav.go_back_to(self)
        self.offer, plan = self.offer + 1, planned(self._live)
        if plan is None or part is None or part not in plan.parts:
            self._live.let_tablets_go()
            self._plan.finish()
            self.back()
            return
        self._trouble = trouble_with(open_on_tablets, self._period, plan.parts[part]) or ""
        if not self._trouble:
            self._plan.go_to(plan.place.unit_id, plan.place.week, part)
            self._live.announce("")
            self._show()

    def _show(self) -> None:
        if (plan := planned(self._live)) and plan.now and (route := own_screen(self._period, plan.now)):
            self.session.nav.open(route)


@opens(routes.Stepper)
def open_stepper(session: Session, goes_on: int = 0) -> StepperPresenter | None:
    live = session.nav.nearest(ClassPresenter)
    return StepperPresenter(session, live, live.server.period, goes_on=bool(goes_on)) if live and live.server else None
