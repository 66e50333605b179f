"""One of the host's prompts as a page. Everyone can see it, so it knows nothing that is secret."""

from collections.abc import Sequence
from functools import partial

from tutor.engine.jobs.drawing import Sheet
from tutor.engine.jobs.hosting import Choice, Point, Prompt, Standing
from tutor.engine.records import Record, phrase
from tutor.games import load_drawings
from tutor.i18n import Sentences, Words, msg
from tutor.learning.progress.kept.box import KeptBox
from tutor.presenters.pages.host import Call, HostPage, Note, Total
from tutor.presenters.pages.scene import Phase
from tutor.presenters.pages.tiles import Tile, Tone
from tutor.presenters.session import Presenter, Session
from tutor.wording.glossary import glossary
from tutor.wording.hosting import HostNarrator
from tutor.wording.pictures import picture
from tutor.wording.rulebook import rulebook


def round_name(narrator: HostNarrator, number: int) -> Words:
    return narrator.phrase(phrase("host-round", number=number)) if number else msg("Setting up")


def topic(point: Point) -> str:
    return point.more if isinstance(point.more, str) else point.more.key


class PromptPresenter(Presenter):
    game_id: str

    def __init__(self, session: Session, kept: KeptBox) -> None:
        super().__init__(session)
        self._kept, self.game_id = kept, kept.hosted.game.id
        self._explained: set[str] = set()
        self._refusal: Words = ""

    @property
    def _names(self) -> Sequence[str]:
        raise NotImplementedError

    def _answer(self, value: str) -> None:
        raise NotImplementedError

    @property
    def _narrator(self) -> HostNarrator:
        return HostNarrator(self.game_id, self._names)

    def catch_up(self) -> bool:
        return self._kept.catch_up()

    def _page(self, prompt: Prompt, tiles: Sequence[Tile], notice: Words) -> HostPage:
        narrator, names = self._narrator, glossary(self.game_id)
        phases = self._kept.hosted.game.phases if prompt.phase else ()
        return HostPage(
            Note(narrator.said(prompt.title), narrator.reason(prompt.title)),
            list(map(self._note, prompt.points)),
            tiles,
            [] if prompt.drawing else list(map(self._shown_card, prompt.pictures)),
            [Phase(names.name(f"{each}-phase"), names.short(f"{each}-phase"), each == prompt.phase) for each in phases],
            list(map(self._total, prompt.standings)),
            [
                Call(narrator.phrase(cue.line), cue.seconds, list(map(self._picture, cue.pictures)), cue.is_covered)
                for cue in prompt.cues
            ],
            self._refusal or notice,
            is_automatic=prompt.is_automatic,
            is_dark=prompt.is_dark,
            is_over=not prompt.choices,
            drawing=self._drawing(prompt) if prompt.drawing else "",
        )

    def _drawing(self, prompt: Prompt) -> str:
        sheet = Sheet(lambda name: picture(self._picture(name)) or picture(name))
        load_drawings(self.game_id)[prompt.drawing](sheet, prompt, len(self._names))
        return sheet.svg

    def _picture(self, term: str) -> str:
        return f"{self.game_id}/{term}"

    def _shown_card(self, term: str) -> Tile:
        is_card = term in self._kept.hosted.game.card_types
        return Tile(glossary(self.game_id).short(term) if is_card else "", kind="card", picture=self._picture(term))

    def _note(self, point: Point) -> Note:
        narrator, more = self._narrator, point.more if topic(point) in self._explained else ""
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
            tone=Tone.QUIET if choice.is_way_out else Tone.PLAIN,
            picture=self._picture(choice.picture),
            repeats=choice.repeats,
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
            list(map(self._picture, standing.cards)),
        )

    def _refuse(self, why: Words) -> None:
        self._refusal = why
