"""Making a step by playing it: where it ends, its goal or question, and what the host says."""

from collections.abc import Mapping
from functools import partial
from typing import Any, Literal

from tutor.i18n import SOURCE_LANGUAGE, Lines, Words, msg, translator
from tutor.i18n.voice import USUAL_PARTNER
from tutor.learning.authoring.aims import Aim, Aims
from tutor.learning.authoring.recording import End, Recording
from tutor.learning.authoring.scenario_file import RECORDED, ScenarioFile, ScenarioText, as_written, by_language
from tutor.learning.authoring.toml_editing import get, put
from tutor.learning.play.scenarios.attempt import solved_up_to
from tutor.presenters.dialogs import choose_from, tell
from tutor.presenters.pages.lists import Item
from tutor.presenters.position.referee import Ending, RefereePresenter
from tutor.presenters.session import Session
from tutor.presenters.teacher.materials.base import Texts, ask_for_text, attempt

Kind = Literal["tell", "watch", "task", "ask"]
KINDS: Mapping[Kind, tuple[Words, Words]] = {
    "task": (msg("A task"), msg("The pupil plays, and must reach a goal.")),
    "ask": (msg("A question"), msg("The pupil says what will happen, or what is allowed.")),
    "watch": (msg("Something to watch"), msg("The game plays on by itself.")),
    "tell": (msg("Just words"), msg("The host says something, and the table stays as it is.")),
}
SAY = msg("What the host says")
#: So many goals or questions are offered at first.
FEW = 5
_WHICH_GOAL = Lines(
    [
        msg("Which of these results is the goal?"),
        msg("Only what the pupil can change is listed. If yours is missing, go back and let the pupil's move decide."),
    ]
)


class StepMaker:
    """Each question is a screen over the last, so Back changes an answer. Saving closes them all."""

    def __init__(self, session: Session, file: ScenarioFile, index: int, *, replaces: bool = False) -> None:
        self._session, self._file, self._index, self._replaces = session, file, index, replaces
        self._scenario, self._from = file.scenario, session.top
        self._start = solved_up_to(self._scenario, index).state
        self._title = msg("Step {number}", number=index + 1)

    def begin(self, recording: Recording | None = None) -> None:
        """With a recording, the step has been played already."""
        items = [Item(name, partial(self._play, kind, recording), about) for kind, (name, about) in KINDS.items()]
        choose_from(self._session, self._title, msg("What kind of step?"), items, stays=True)

    def _play(self, kind: Kind, recording: Recording | None) -> None:
        if kind == "tell":
            self._ask_words(Aim("", {}))
        elif recording:
            self._ask_end(kind, recording)
        else:
            who = self._scenario.narrator.fact(self._scenario.you)
            advice = msg("Play the step for every seat, as it should go. The pupil will be {who}.", who=who)
            ending = Ending(msg("End the step"), partial(self._ask_end, kind), advice, self._title)
            self._session.nav.show(
                RefereePresenter(self._session, Recording(self._scenario.table, self._start), ending)
            )

    def _ask_end(self, kind: Kind, recording: Recording) -> None:
        ends, names = recording.ends(), self._scenario.narrator.glossary
        items = [
            Item(
                msg("When this phase begins: {phase}", phase=names.name(f"{end.until}-phase"))
                if end.until
                else msg("When the turn or round is over"),
                partial(self._ask_aim, kind, recording, end),
            )
            for end in ends
        ]
        if len(ends) > 1:
            choose_from(self._session, self._title, msg("Where does the step stop?"), items, stays=True)
        elif ends:
            self._ask_aim(kind, recording, ends[0])
        elif kind == "ask" and not recording.chosen:
            self._ask_aim(kind, recording, None)
        else:
            tell(
                self._session,
                self._title,
                msg("A step stops between two phases. Go back, and play to the end of this one."),
            )

    def _ask_aim(self, kind: Kind, recording: Recording, end: End | None) -> None:
        you = self._scenario.you
        played = {**recording.keys(you, end or End(1, None)), "teaches": recording.rules_used_by(you) or None}
        if kind == "watch":
            self._ask_words(Aim("", played))
            return
        aims = Aims(self._scenario, self._start, played)
        offered = aims.goals() if kind == "task" else [aim for aim in aims.questions() if end or len(aim.keys) == 1]
        items = [Item(aim.words, partial(self._ask_words, aim), self._answer(aim)) for aim in offered]
        if items:
            self._offer(_WHICH_GOAL if kind == "task" else msg("Which question?"), items)
        else:
            tell(
                self._session,
                self._title,
                msg("It would have ended the same whatever the pupil did. Go back, and make other moves."),
            )

    def _offer(self, question: Words, items: list[Item]) -> None:
        show = partial(choose_from, self._session, self._title, question, stays=True)
        more = Item(msg("More to choose from…"), partial(show, items[FEW:]))
        show([*items[:FEW], more] if len(items) > FEW + 1 else items)

    @staticmethod
    def _answer(aim: Aim) -> Words:
        return msg("The answer: {answer}", answer=aim.answer) if aim.answer != "" else ""

    def _ask_words(self, aim: Aim) -> None:
        steps = ScenarioText(self._file.text).steps
        earlier = by_language(get(steps[self._index], "say")) if self._replaces else {}
        if not earlier and "ask" in aim.keys:
            earlier = {code: translator(code)(aim.words) for code in (SOURCE_LANGUAGE, USUAL_PARTNER)}
        advice = msg("Put this to the pupil in your own words. {aim}", aim=aim.words) if aim.words else ""
        ask_for_text(self._session, SAY, advice, earlier, partial(self._save, aim.keys))

    def _save(self, keys: Mapping[str, Any], texts: Texts) -> Words | None:
        said = {"say": as_written(texts), **keys}

        def change(text: ScenarioText) -> None:
            if self._replaces:
                put(text.steps[self._index], {**dict.fromkeys((*RECORDED, "odds")), **said})
            else:
                text.insert(self._index, said)

        if self._file.catch_up() or self._file.scenario is not self._scenario:
            return msg("The scenario has been changed in another window. Go back, and record the step again.")
        problem = attempt(partial(self._file.edit, change))
        if not problem:
            self._session.nav.go_back_to(self._from)
        return problem
