"""The position editor, on the drawn table."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from tutor.engine.moves import SEATS, Seat
from tutor.engine.viewers import ALL_SECRETS
from tutor.games import load_game
from tutor.i18n import Lines, Words, msg
from tutor.learning.authoring.drafting import Draft, Setting
from tutor.learning.authoring.recording import Recording
from tutor.learning.play.playback import Playback
from tutor.ui.screens.table import TableScreen
from tutor.ui.screens.teacher.choosing import TEACHER
from tutor.ui.screens.teacher.referee import RefereeScreen
from tutor.ui.widgets.tray import Tile, Tray
from tutor.wording.rulebook import rulebook
from tutor.wording.values import value_words

MOST_PROBLEMS = 2


class EditorScreen(TableScreen):
    SHOWS_LOG = False

    def __init__(self, game_id: str) -> None:
        self.draft = Draft(load_game(game_id))
        self._settings: list[Setting] = []
        self._setting: Setting | None = None
        self._warned = False
        super().__init__(self.draft.narrator, self._window())

    def _window(self) -> Playback:
        return Playback(self.draft.drawable.start(), ALL_SECRETS)

    def trail(self) -> Sequence[Words]:
        return [TEACHER, msg("Set up a position")]

    def host_says(self) -> tuple[Words, str]:
        if self._warned:
            return msg("Nothing is saved yet. Go back once more to throw it away."), "hint"
        if problems := self.draft.problems():
            return Lines(problems[:MOST_PROBLEMS]), "wrong"
        return msg("Pick a seat or the table to change it. When it is right, ask what happens."), ""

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
        back = Tile(msg("Done"), action=self.action_back)
        if self._setting:
            return [*self._value_tiles(self._setting), back]
        if self._settings:
            return [
                *(
                    Tile(setting.label, info=self._stated(setting), action=partial(self._open, self._settings, setting))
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
            *(Tile(name, action=partial(self._open, draft.settings(seat))) for name, seat in parts),
            Tile(msg("House rules"), action=partial(self._open, draft.switches())),
            *(Tile(label, action=partial(self._resize, size)) for label, size in sizes if size in draft.game.players),
            *([] if draft.problems() else [Tile(msg("What happens?"), tone="$text-success", action=self._referee)]),
        ]

    def _value_tiles(self, setting: Setting) -> list[Tile]:
        names, held = self.narrator.glossary, self.draft.value(setting)
        is_list = setting.field.kind == "words"
        tiles = [
            Tile(
                self._words(setting, value),
                names.short(value) if value in names.terms else "",
                action=partial(self._set, setting, [*(held or ()), value] if is_list else value),
            )
            for value in self.draft.choices(setting)
        ]
        return (
            [*tiles, Tile(msg("Take the last away"), action=partial(self._set, setting, held[:-1]))]
            if is_list and held
            else tiles
        )

    def _open(self, settings: list[Setting], setting: Setting | None = None) -> None:
        self._settings, self._setting = settings, setting
        self.changed()

    def _set(self, setting: Setting, value: Any) -> None:
        self.draft.set(setting, value)
        self.window = self._window()
        if setting.field.kind == "words":
            self.redraw()
        else:
            self._open(self._settings)
            self.query_one(Tray).point_at(self._settings.index(setting))

    def _resize(self, players: int) -> None:
        self.draft.resize(players)
        self.window = self._window()
        self.changed()

    def _referee(self) -> None:
        self.app.push_screen(RefereeScreen(Recording(self.draft.drawable)))

    def take_back(self) -> None:
        self.draft.undo()
        self.window = self._window()
        self._open([])

    def action_back(self) -> None:
        if self._settings:
            self._open(self._settings if self._setting else [])
        elif self.draft.is_edited and not self._warned:
            self._warned = True
            self.redraw()
        else:
            super().action_back()

    def changed(self) -> None:
        self._warned = False
        super().changed()
