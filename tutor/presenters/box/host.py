"""Hosting a real table."""

from collections.abc import Sequence

from tutor.engine.jobs.hosting import Prompt
from tutor.games import load_game
from tutor.i18n import Listing, Sentences, Words, msg, msg_in
from tutor.learning.progress.kept.box import KeptBox
from tutor.learning.search.answers import TableContext
from tutor.presenters import routes
from tutor.presenters.aid import aid_tool
from tutor.presenters.box.asking import PromptPresenter, round_name, topic
from tutor.presenters.box.clock import TIME_IS_UP, TalkClock
from tutor.presenters.box.corrections import CorrectionsPresenter
from tutor.presenters.box.players import ask_for_names, wrong_with
from tutor.presenters.earshot import Earshot, Overheard
from tutor.presenters.pages.host import HostPage
from tutor.presenters.pages.page import Tool, Use
from tutor.presenters.pages.tiles import Tile
from tutor.presenters.session import Session, opens
from tutor.wording.glossary import glossary

TITLE = msg("Play with the box")
#: Up to this round, everything is explained. After it, only what has not come up before.
EXPLAINED = 1


def _topics(prompt: Prompt) -> set[str]:
    return {topic(point) for point in prompt.points if point.more}


def _is_counting(prompt: Prompt) -> bool:
    return any(choice.repeats for choice in prompt.choices)


class HostPresenter(PromptPresenter, Overheard):
    def __init__(self, session: Session, kept: KeptBox) -> None:
        super().__init__(session, kept)
        self._shown: Prompt | None = None
        self._was_time_up = self._clock.is_up()

    @property
    def _clock(self) -> TalkClock:
        return TalkClock(self._kept)

    def earshot_above(self) -> Earshot:
        """A player may be looking up their own card, or the table settling an argument."""
        return Earshot(waits_to_be_asked=True)

    @property
    def summons(self) -> Words:
        return TIME_IS_UP if self._clock.is_up() else ""

    def poll(self) -> bool:
        was, self._was_time_up = self._was_time_up, self._clock.is_up(is_in_sight=self.session.top is self)
        return self._was_time_up and not was

    @property
    def _prompt(self) -> Prompt:
        prompt = self._kept.hosted.prompt
        if prompt is not self._shown:
            earlier = self._kept.hosted.path if prompt.round > EXPLAINED else ()
            self._explained = _topics(prompt).difference(*(_topics(each.prompt) for each in earlier))
            # While things are counted up, the cursor stays on the one that may be picked again.
            self.offer += not (self._shown and _is_counting(self._shown) and _is_counting(prompt))
            self._shown, self._refusal = prompt, ""
        return prompt

    @property
    def _is_detailed(self) -> bool:
        return _topics(self._prompt) == self._explained

    @property
    def _names(self) -> Sequence[str]:
        return self._kept.hosted.names

    @property
    def table_context(self) -> TableContext:
        names, rulings = self._names, self._kept.hosted.rulings
        roles = {names[each.seat]: each.role for each in self._prompt.standings}
        lives = {each.role: each.figure for each in self._prompt.standings if each.role}
        players = len(names) if len(names) in self._kept.hosted.game.players else None
        return TableContext(rulings, players, dict.fromkeys(names, "") | roles, lives)

    def trail(self) -> Sequence[Words]:
        return [glossary(self.game_id).game(), TITLE, round_name(self._narrator, self._prompt.round)]

    def own_tools(self) -> list[Tool]:
        prompt = self._prompt
        detail = msg_in("less explanation", "Less") if self._is_detailed else msg("Explain")
        return [
            *[Tool(Use.DETAIL, detail, self._toggle_detail)] * any(point.more for point in prompt.points),
            Tool(Use.CORRECT, msg_in("change an earlier answer", "Correct"), self._correct),
            *[Tool(Use.UNDO, msg("Undo"), self._undo)] * self._kept.hosted.can_undo,
            *aid_tool(self.session, self._kept.hosted.game.id),
        ]

    def body(self) -> HostPage:
        prompt = self._prompt
        if prompt.choices:
            return self._clock.on(self._page(prompt, list(map(self._tile, prompt.choices)), self._notice()))
        again = [Tile(msg("Play again"), self._play_again)] * any(each.is_winner for each in prompt.standings)
        return self._page(prompt, [*again, Tile(msg("Back"), self.back)], "")

    def _play_again(self) -> None:
        names, allowed = self._kept.hosted.players, self._kept.hosted.game.players
        if wrong_with(names, allowed):
            ask_for_names(self.session, names, allowed, self._begin)
        else:
            self._begin(names)

    def _begin(self, names: Sequence[str]) -> None:
        self._kept = KeptBox.begin(self.session.progress, self._kept.hosted.game, names, self._kept.hosted.rulings)

    def _notice(self) -> Words:
        """What the table has changed, but cannot see yet."""
        hosted = self._kept.hosted
        if hosted.is_going_over:
            return msg("You are going over an earlier answer. The game then goes on from where it was.")
        names, changes = hosted.entries.names, hosted.changes
        waiting = [
            msg("When this step is over, the total of {name} will be {total}.", name=names[person], total=total)
            for person, total in dict(changes.totals.waiting).items()
        ]
        key = "host-seats-wait" if len(hosted.players) in hosted.game.players else "host-few-wait"
        seats = self._narrator.filled(key, names=Listing(hosted.players))
        said = [*[seats] * (hosted.players != hosted.names), *waiting]
        return Sentences(said) if said else ""

    def _answer(self, value: str) -> None:
        self._kept.hosted.answer(value)
        self._kept.save()

    def _undo(self) -> None:
        self._kept.hosted.undo()
        self._kept.save()

    def _correct(self) -> None:
        self.session.nav.show(CorrectionsPresenter(self.session, self._kept))

    def _toggle_detail(self) -> None:
        self._explained = set() if self._is_detailed else _topics(self._prompt)


@opens(routes.Host)
def resume_hosting(session: Session, game_id: str) -> HostPresenter | None:
    kept = KeptBox.load(session.progress, load_game(game_id))
    return HostPresenter(session, kept) if kept else None
