"""Watching the position that proves one of the lookup's answers."""

from collections.abc import Mapping, Sequence
from copy import copy
from itertools import zip_longest

from tutor.engine.match import Match
from tutor.engine.records import Record
from tutor.engine.viewers import ALL_SECRETS
from tutor.i18n import Words, msg
from tutor.learning.play.playback import Playback
from tutor.learning.search.answers import Verdict
from tutor.learning.search.written.cases import case_of
from tutor.learning.search.written.entries import entries
from tutor.learning.search.written.positions import table_of
from tutor.presenters import routes
from tutor.presenters.pages.page import Timer, Tool, Use
from tutor.presenters.pages.scene import Ring, Scene
from tutor.presenters.pages.table import Mood
from tutor.presenters.pages.tiles import Tile
from tutor.presenters.rules.asked import written_answer
from tutor.presenters.rules.table_in_hand import table_in_hand
from tutor.presenters.session import Session, opens
from tutor.presenters.table.paced import PacedPresenter
from tutor.tables.expect import Expectation
from tutor.tables.playing import play_table
from tutor.wording.cast import shown_names
from tutor.wording.narrator import Narrator


class ProofPresenter(PacedPresenter):
    """The question over the table as it starts, then each beat, then the answer."""

    playback: Playback

    def __init__(self, session: Session, answer: Verdict, rulings: Mapping[str, str]) -> None:
        case = case_of(entries(answer.game)[answer.entry], answer.names, rulings)
        assert case
        table, expected = table_of(answer.game, case, rulings)
        self._answer, self._start = answer, table.start().state
        match, self._refusal = play_table(table, filmed=True)
        self._match = match if self._refusal else self._until_shown(match, expected)
        super().__init__(session, Narrator(answer.game, shown_names(table.position.names)), self._from_start())

    def _until_shown(self, match: Match, expected: Expectation) -> Match:
        """Cut at the end of the phase that settles the question, so that nobody sits through the rest of the round."""
        log, frames = match.log, match.frames or []
        told = [at for at, record in enumerate(log) if self.is_worth_a_pause(record)]
        ruled = max((at for at in told if self._answer.rule in log[at].rules), default=len(log))
        for at, following in zip_longest(told, told[1:]):
            cut = copy(match)
            cut.log, cut.state = log[: at + 1], frames[at]
            ends_phase = following is not None and at >= ruled and frames[following].phase != cut.state.phase
            if following is None or (ends_phase and not expected.misses(cut, cut.log)):
                return cut
        return match

    def _from_start(self) -> Playback:
        playback = Playback(self._match, ALL_SECRETS, 0, self.is_worth_a_pause)
        playback.still = self._start
        return playback

    def is_worth_a_pause(self, record: Record) -> bool:
        return not record.quiet or record.rule == self._answer.rule

    def line(self) -> Record | None:
        return self.playback.beat

    def trail(self) -> Sequence[Words]:
        return [self.narrator.glossary.game(), msg("Watch it played")]

    def scene(self) -> Scene:
        """Less the cards to come, which would be the boldest thing on the table. A beat tells any that matters."""
        scene = super().scene()
        if isinstance(ring := scene.layout, Ring) and ring.middle_matters:
            return scene._replace(layout=ring._replace(middle=ring.middle[1:], middle_matters=False))
        return scene

    def own_tools(self) -> list[Tool]:
        return [tool for tool in super().own_tools() if tool.use not in (Use.HINT, Use.CLUES)]

    @property
    def _is_over(self) -> bool:
        return not (self.playback.still or self.playback.beat)

    def host_says(self) -> tuple[Words, Mood]:
        return (self._answer.text, "right") if self._is_over else (self._answer.question, "")

    def question(self) -> Words:
        if not (self._is_over and self._refusal):
            return ""
        move, reason = self._refusal.move, self.narrator.in_full(self._refusal.record)
        return msg("{name} tries, but it is not allowed. {reason}", name=self.narrator.fact(move.seat), reason=reason)

    def timer(self) -> Timer | None:
        words = self.beat_words()[0] or self._answer.question
        return None if self._is_over else self.after_reading(words, self.next_beat)

    def buttons(self) -> list[Tile]:
        if not self._is_over:
            return self.onward()
        return [Tile(msg("Back"), self.back), Tile(msg("Watch again"), self._watch_again)]

    def _watch_again(self) -> None:
        self.playback = self._from_start()
        self.changed()

    def next_beat(self) -> None:
        self.playback.still = None
        super().next_beat()

    def skip(self) -> None:
        self.playback.still = None
        super().skip()

    def why(self) -> None:
        if self._is_over and self._refusal:
            self.explain(self._refusal.record)
        elif self.playback.beat:
            super().why()
        else:
            self.open_rule(self._answer.rule)

    def take_back(self) -> None:
        if not self.playback.still:
            self.playback.previous_beat()
            self.changed()


@opens(routes.Proof)
def open_proof(session: Session, asked: str) -> ProofPresenter | None:
    rulings = table_in_hand(session).rulings
    answer = written_answer(asked, rulings)
    return ProofPresenter(session, answer, rulings) if answer and answer.has_position else None
