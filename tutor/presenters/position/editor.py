"""The position editor, on the drawn table."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from tutor.engine.moves import SEATS, Seat
from tutor.engine.viewers import ALL_SECRETS
from tutor.i18n import Lines, Words, msg
from tutor.learning.authoring.drafting import Draft, Setting
from tutor.learning.authoring.recording import Recording
from tutor.learning.play.playback import Playback
from tutor.presenters.dialogs import UNSAVED
from tutor.presenters.navigation import Aside
from tutor.presenters.pages.page import Tool, Use
from tutor.presenters.pages.table import Mood
from tutor.presenters.pages.tiles import Tile, Tone
from tutor.presenters.position.referee import Ending, RefereePresenter
from tutor.presenters.session import Session
from tutor.presenters.table.table import TablePresenter
from tutor.wording.rulebook import rulebook
from tutor.wording.values import value_words

MOST_PROBLEMS = 2


class Onward(NamedTuple):
    """What becomes of the position. `take` returns what is wrong, if it does not move on."""

    label: Words
    take: Callable[[Draft], Words | None]
    title: Words = msg("Set up a position")


def to_referee(session: Session, ending: Ending) -> Onward:
    def play_out(draft: Draft) -> None:
        session.nav.show(RefereePresenter(session, Recording(draft.drawable), ending))

    return Onward(msg("What happens?"), play_out)


class EditorPresenter(TablePresenter, Aside):
    HAS_LOG = False

    def __init__(self, session: Session, draft: Draft, onward: Onward) -> None:
        self.draft, self._onward = draft, onward
        self._settings: list[Setting] = []
        self._setting: Setting | None = None
        self._last_set: Setting | None = None
        super().__init__(session, self.draft.narrator, self._playback())

    def _playback(self) -> Playback:
        return Playback(self.draft.drawable.start(), ALL_SECRETS)

    def trail(self) -> Sequence[Words]:
        return [self.narrator.glossary.game(), self._onward.title]

    def own_tools(self) -> list[Tool]:
        return [tool for tool in super().own_tools() if tool.use is Use.UNDO]

    def host_says(self) -> tuple[Words, Mood]:
        if problems := self.draft.problems():
            return Lines(problems[:MOST_PROBLEMS]), "wrong"
        if self._setting:
            is_list = self._setting.field.kind == "words"
            return msg("Each card that you pick is added.") if is_list else msg("Pick what it should be."), ""
        return msg("Pick what to change.") if self._settings else msg("Pick a seat or the table to change it."), ""

    def question(self) -> Words:
        path = self._settings[0].path if self._settings else ()
        whose = self.narrator.fact(SEATS[int(path[1])]) if path[:1] == ("seat",) else ""
        if whose and self._setting:
            return msg("{title} · {status}", title=whose, status=self._stated(self._setting))
        return self._stated(self._setting) if self._setting else whose

    def _stated(self, setting: Setting) -> Words:
        value = self.draft.value(setting)
        usual = value is None and setting.field.kind != "words" and not setting.field.blank
        return msg(
            "{title}: {text}", title=setting.label, text=msg("as usual") if usual else self._words(setting, value)
        )

    def _words(self, setting: Setting, value: Any) -> Words:
        if setting.path[0] == "rulings":
            return rulebook(self.draft.game.id)[str(setting.path[1])].readings[value]
        return value_words(self.narrator, None if value == "" else value)

    def buttons(self) -> list[Tile]:
        back = Tile(msg("Done"), self.back)
        if self._setting:
            return [*self._value_tiles(self._setting), back]
        if self._settings:
            return [
                *(
                    Tile(
                        setting.label,
                        partial(self._open, self._settings, setting),
                        "answer",
                        info=self._stated(setting),
                        is_pointed=setting == self._last_set,
                    )
                    for setting in self._settings
                ),
                back,
            ]
        draft, players = self.draft, len(self.draft.position.names)
        parts: list[tuple[Words, Seat | None]] = [
            *((self.narrator.fact(seat), seat) for seat in SEATS[:players]),
            (msg("The table"), None),
        ]
        sizes = ((msg("Add a seat"), players + 1), (msg("Remove one"), players - 1))
        return [
            *(Tile(name, partial(self._open, draft.settings(seat)), "answer") for name, seat in parts),
            *([] if draft.problems() else [Tile(self._onward.label, self._go_on, tone=Tone.GOOD)]),
            Tile(msg("House rules"), partial(self._open, draft.switches())),
            *(Tile(label, partial(self._resize, size)) for label, size in sizes if size in draft.game.players),
        ]

    def _value_tiles(self, setting: Setting) -> list[Tile]:
        names, held = self.narrator.glossary, self.draft.value(setting)
        is_list = setting.field.kind == "words"
        tiles = [
            Tile(
                self._words(setting, value),
                partial(self._set, setting, [*(held or ()), value] if is_list else value),
                "answer",
                names.short(value) if value in names.terms else "",
            )
            for value in self.draft.choices(setting)
        ]
        return (
            [*tiles, Tile(msg("Take the last away"), partial(self._set, setting, held[:-1]))]
            if is_list and held
            else tiles
        )

    def _open(self, settings: list[Setting], setting: Setting | None = None) -> None:
        self._settings, self._setting, self._last_set = settings, setting, None
        self.changed()

    def _set(self, setting: Setting, value: Any) -> None:
        self.draft.set(setting, value)
        self.playback = self._playback()
        if setting.field.kind != "words":
            self._open(self._settings)
            self._last_set = setting

    def _resize(self, players: int) -> None:
        self.draft.resize(players)
        self.narrator, self.playback = self.draft.narrator, self._playback()
        self.changed()

    def _go_on(self) -> None:
        self.news = self._onward.take(self.draft) or ""

    def take_back(self) -> None:
        self.draft.undo()
        self.playback = self._playback()
        self._open([])

    @property
    def at_stake(self) -> Words:
        return msg("The position that you have set up is not saved, and would be lost.") if self.draft.is_edited else ""

    def back(self) -> None:
        if self._settings:
            self._open(self._settings if self._setting else [])
        elif self.draft.is_edited and self.news is not UNSAVED:
            self.news = UNSAVED
        else:
            super().back()
