"""Hosting a real table. Everyone can see this screen, so it knows nothing that is secret."""

from collections.abc import Sequence
from functools import partial

from tutor.engine.hosting import Choice, Point, Prompt, Standing
from tutor.engine.records import Record
from tutor.games import game_ids, load_game
from tutor.i18n import Sentences, Words, msg, msg_in
from tutor.learning.progress.kept_box import KeptBox
from tutor.learning.search.answers import TableContext
from tutor.presenters.box.corrections import CorrectionsPresenter, round_name
from tutor.presenters.host_page import Call, HostPage, Note, Total
from tutor.presenters.pages import Tool, Use
from tutor.presenters.routes import Route
from tutor.presenters.scene import Phase
from tutor.presenters.session import Presenter, Session
from tutor.presenters.tiles import Tile
from tutor.wording.glossary import glossary
from tutor.wording.hosting import HostNarrator
from tutor.wording.rulebook import rulebook

TITLE = msg("Play with the box")
#: Up to this round, everything is explained. After it, only what has not come up before.
EXPLAINED = 1


def _topic(point: Point) -> str:
    return point.more if isinstance(point.more, str) else point.more.key


def _topics(prompt: Prompt) -> set[str]:
    return {_topic(point) for point in prompt.points if point.more}


class HostPresenter(Presenter):
    game_id: str

    def __init__(self, session: Session, kept: KeptBox) -> None:
        super().__init__(session)
        self._kept, self.game_id = kept, kept.hosted.game.id
        self._shown: Prompt | None = None
        self._explained: set[str] = set()
        self._refusal: Words = ""

    @property
    def _prompt(self) -> Prompt:
        prompt = self._kept.hosted.prompt
        if prompt is not self._shown:
            earlier = self._kept.hosted.path if prompt.round > EXPLAINED else ()
            self._explained = _topics(prompt).difference(*(_topics(each.prompt) for each in earlier))
            self._shown, self._refusal = prompt, ""
            self.offer += 1
        return prompt

    @property
    def _is_detailed(self) -> bool:
        return _topics(self._prompt) == self._explained

    @property
    def _narrator(self) -> HostNarrator:
        return HostNarrator(self.game_id, self._kept.hosted.position.names)

    @property
    def route(self) -> Route:
        return "host", self.game_id

    @property
    def table_context(self) -> TableContext:
        position = self._kept.hosted.position
        roles = {position.names[each.seat]: each.role for each in self._prompt.standings}
        lives = {each.role: each.figure for each in self._prompt.standings if each.role}
        return TableContext(position.rulings, len(position.names), dict.fromkeys(position.names, "") | roles, lives)

    def trail(self) -> Sequence[Words]:
        return [glossary(self.game_id).game(), TITLE, round_name(self._narrator, self._prompt.round)]

    def catch_up(self) -> bool:
        return self._kept.catch_up()

    def own_tools(self) -> list[Tool]:
        prompt, path = self._prompt, self._kept.hosted.path
        detail = msg_in("less explanation", "Less") if self._is_detailed else msg("Explain")
        return [
            *[Tool(Use.DETAIL, detail, self._toggle_detail)] * any(point.more for point in prompt.points),
            *[Tool(Use.CORRECT, msg_in("change an earlier answer", "Correct"), self._correct)] * bool(path),
            *[Tool(Use.UNDO, msg("Undo"), self._undo)] * bool(path),
        ]

    def body(self) -> HostPage:
        prompt, narrator, names = self._prompt, self._narrator, glossary(self.game_id)
        phases = self._kept.hosted.game.phases if prompt.phase else ()
        is_behind = self._kept.hosted.frontier and prompt.choices
        behind = msg("You are going over an earlier answer. The game then goes on from where it was.")
        return HostPage(
            Note(narrator.said(prompt.title), narrator.reason(prompt.title)),
            list(map(self._note, prompt.points)),
            list(map(self._tile, prompt.choices)) or [Tile(msg("Back"), self.back)],
            list(map(self._shown_card, prompt.pictures)),
            [Phase(names.name(f"{each}-phase"), names.short(f"{each}-phase"), each == prompt.phase) for each in phases],
            list(map(self._total, prompt.standings)),
            [
                Call(narrator.phrase(cue.line), cue.seconds, list(map(self._picture, cue.pictures)), cue.is_covered)
                for cue in prompt.cues
            ],
            self._refusal or (behind if is_behind else ""),
            is_automatic=prompt.is_automatic,
            is_dark=prompt.is_dark,
            is_over=not prompt.choices,
        )

    def _picture(self, term: str) -> str:
        return f"{self.game_id}/{term}"

    def _shown_card(self, term: str) -> Tile:
        is_card = term in self._kept.hosted.game.card_types
        return Tile(glossary(self.game_id).short(term) if is_card else "", kind="card", picture=self._picture(term))

    def _note(self, point: Point) -> Note:
        narrator, more = self._narrator, point.more if _topic(point) in self._explained else ""
        detail = (rulebook(self.game_id)[more].text if isinstance(more, str) else narrator.phrase(more)) if more else ""
        reason = narrator.reason(point.said)
        return Note(
            narrator.said(point.said), Sentences([reason, detail]) if reason else detail, self._picture(point.picture)
        )

    def _tile(self, choice: Choice) -> Tile:
        narrator, why = self._narrator, choice.refusal
        refusal = "" if why is None else narrator.in_full(why) if isinstance(why, Record) else narrator.phrase(why)
        return Tile(
            narrator.fact(choice.label),
            partial(self._refuse, refusal) if refusal else partial(self._answer, choice.value),
            "button" if choice.is_button else "answer",
            short=narrator.glossary.short(choice.label) if isinstance(choice.label, str) else "",
            refusal=refusal,
            picture=self._picture(choice.picture),
        )

    def _total(self, standing: Standing) -> Total:
        narrator = self._narrator
        return Total(
            narrator.fact(standing.seat),
            standing.figure,
            standing.most,
            narrator.phrase(standing.words),
            self._picture(standing.role) if standing.role else "",
            standing.has_turn,
            standing.is_out,
            standing.is_winner,
        )

    def _answer(self, value: str) -> None:
        self._kept.hosted.answer(value)
        self._kept.save()

    def _refuse(self, why: Words) -> None:
        self._refusal = why

    def _undo(self) -> None:
        self._kept.hosted.undo()
        self._kept.save()

    def _correct(self) -> None:
        self.session.push(CorrectionsPresenter(self.session, self._kept))

    def _toggle_detail(self) -> None:
        self._explained = set() if self._is_detailed else _topics(self._prompt)


def resume_hosting(session: Session, game_id: str) -> HostPresenter | None:
    kept = KeptBox.load(session.progress, load_game(game_id)) if game_id in game_ids() else None
    return HostPresenter(session, kept) if kept else None
