"""A question for the class on the projector: how many have answered, the tally, and the answer played out."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from tutor.classroom.period.asking import Asking, Line, Question, Stage
from tutor.i18n import Words, msg
from tutor.learning.content.course import Material
from tutor.learning.content.unit import Unit
from tutor.presenters import routes
from tutor.presenters.asking.posed import Posed, fresh_drill, posed, question_at
from tutor.presenters.asking.tally import tally
from tutor.presenters.dialogs import ChoicePresenter, choose_from, tell
from tutor.presenters.pages.lists import Group, Item
from tutor.presenters.pages.page import Tool, Use
from tutor.presenters.pages.table import Count, SlidePage
from tutor.presenters.session import Session, opens
from tutor.presenters.teacher.choosing import ask_game, ask_scenario
from tutor.presenters.teacher.eyes_up import asking_of
from tutor.presenters.teacher.projector import ASK, ProjectorPresenter, SlideShowPresenter
from tutor.wording.rulebook import rule_groups

_QUESTION, _TALLY = 0, 1


class AskingPresenter(SlideShowPresenter):
    """Its slides are the question, the tally, the answer played out, and the tally with the answer marked."""

    def __init__(self, session: Session, asking: Asking, question: Posed) -> None:
        first, *played_out = question.slides()
        tallied = first._replace(detail=msg("Who will say why?"))
        shown = [first, tallied, *played_out, first._replace(is_pause=False)]
        super().__init__(session, question.title, question.narrator, question.viewer, shown)
        self.route, self._asking, self._posed, self._options = routes.Ask(), asking, question, question.options()
        self._index = max(0, min(asking.asked.slide if asking.asked else 0, len(shown) - 1))
        self._counted = self._count()

    @property
    def _lines(self) -> Sequence[Line]:
        return [*asked.answers.values()] if (asked := self._asking.asked) else []

    @property
    def _stage(self) -> Stage:
        return asked.stage if (asked := self._asking.asked) else Stage.REVEALED

    @property
    def _is_last(self) -> bool:
        return self._index + 1 == len(self.slides)

    def _count(self) -> tuple[int, int]:
        """Someone who has answered and gone is still one of the class."""
        answered = asked.answers if (asked := self._asking.asked) else {}
        return len(answered), len({*answered, *(each.id for each in self._asking.period.present)})

    def poll(self) -> bool:
        before, self._counted = self._counted, self._count()
        return before != self._counted

    def corner(self) -> Words:
        """A latecomer needs the address and the code."""
        return next((each.corner() for each in self.session.nav.stack if isinstance(each.route, routes.Class)), "")

    def body(self) -> SlidePage:
        page = super().body()
        if self._index == _QUESTION and self._stage is Stage.OPEN:
            done, count = self._counted = self._count()
            return replace(
                page, answered=Count(msg("Answered: {done} of {count}", done=done, count=count), done, count)
            )
        if not (self._index == _TALLY or self._is_last):
            return page
        given = [*map(self._posed.answer, self._lines)]
        score = msg("Right: {right} of {count}", right=sum(each.is_right for each in given), count=len(given))
        detail = msg("Nobody has answered.") if not given else score if self._is_last else page.detail
        return replace(page, detail=detail, tally=tally(self._options, given, is_marked=self._is_last))

    def own_tools(self) -> list[Tool]:
        """The secrets may hold the answer."""
        tools = {tool.use: tool for tool in super().own_tools()}
        if self._stage < Stage.PLAYING or self._is_last:
            tools.pop(Use.REVEAL, None)
        if label := {_QUESTION: msg("Show the tally"), _TALLY: msg("Play it out")}.get(self._index):
            tools[Use.NEXT] = tools[Use.NEXT]._replace(label=label)
        question = self._posed.question
        if self._index == _TALLY:
            tools[Use.ASK] = Tool(Use.ASK, msg("Ask again"), self._ask_again)
        if self._is_last:
            tools[Use.NEXT] = Tool(Use.NEXT, msg("Done"), self._finish)
        if self._is_last and not question.scenario:
            another = partial(self.session.nav.open, routes.Ask(question.game, "", question.about), in_place=True)
            tools[Use.ASK] = Tool(Use.ASK, msg("Another question"), another)
        return [*tools.values()]

    def _step(self, step: int) -> None:
        super()._step(step)
        is_answer = self._index > _TALLY and self._index >= len(self.slides) - 2
        self._asking.show(self._index, Stage.REVEALED if is_answer else Stage(min(self._index, Stage.PLAYING)))

    def _ask_again(self) -> None:
        self._asking.ask(self._posed.question)
        self._index, self._is_revealed = _QUESTION, False

    def _finish(self) -> None:
        self.session.nav.pop()
        if isinstance(beneath := self.session.top, ProjectorPresenter):
            beneath.go_past(self._posed.question.about)

    def leave(self) -> None:
        self._asking.end()


@opens(routes.Ask)
def open_asking(
    session: Session, game_id: str = "", material_id: str = "", about: str = "", made_from: str = ""
) -> AskingPresenter | None:
    if (asking := asking_of(session)) is None:
        return None
    if not game_id:
        question = asking.asked.question if asking.asked else None
    elif material_id:
        material = session.library.find(game_id, "scenario", material_id)
        question = question_at(material, about) if material else None
    elif made_from:
        question = Question(game_id, "", about, made_from=made_from)
    else:
        question = fresh_drill(session.library, game_id, about)
    if not (question and (made := posed(session.library, question))):
        asking.end()
        tell(session, ASK, msg("This question has been changed, or is not set up properly, so it cannot be asked."))
        return None
    if game_id:
        asking.ask(question)
    return AskingPresenter(session, asking, made)


def choose_question(session: Session, unit: Unit | None) -> None:
    origin = session.top

    def put(game_id: str, material_id: str, about: str) -> None:
        session.nav.go_back_to(origin)
        session.nav.open(routes.Ask(game_id, material_id, about))

    def steps_of(material: Material) -> None:
        graded = [step for step in material.scenario.steps if step.is_graded]
        items = [Item(step.say, partial(put, material.game, material.id, step.id)) for step in graded]
        advice = msg("Which question?") if items else msg("This scenario has no question or task.")
        choose_from(session, material.title, advice, items, stays=True)

    def rules_of(game_id: str) -> None:
        groups = [
            Group([Item(each.title, partial(put, game_id, "", each.id)) for each in rules], heading)
            for heading, rules in rule_groups(game_id)
        ]
        session.nav.show(ChoicePresenter(session, ASK, msg("Which rule?"), groups, stays=True))

    sources = [
        Item(msg("A question or task from a scenario"), partial(ask_scenario, session, steps_of, unit)),
        Item(msg("A fresh question on one rule"), partial(ask_game, session, rules_of)),
    ]
    choose_from(session, ASK, msg("It appears on the projector and on every tablet."), sources, stays=True)
