"""The position editor, on the drawn table."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from tutor.engine.moves import SEATS, Seat
from tutor.games import load_game
from tutor.i18n import Lines, Words, msg
from tutor.learning.drafting import Draft, Slot
from tutor.learning.recording import Recording
from tutor.learning.window import Window
from tutor.tables.rulebook import rulebook
from tutor.tables.values import value_words
from tutor.ui.screens.table import TableScreen
from tutor.ui.screens.teacher.choosing import TEACHER
from tutor.ui.screens.teacher.referee import RefereeScreen
from tutor.ui.widgets.tray import Tile, Tray

MOST_PROBLEMS = 2


class EditorScreen(TableScreen):
    SHOWS_LOG = False

    def __init__(self, game_id: str) -> None:
        self.draft = Draft(load_game(game_id))
        self._slots: list[Slot] = []
        self._slot: Slot | None = None
        self._warned = False
        super().__init__(self.draft.narrator, self._window())

    def _window(self) -> Window:
        return Window(self.draft.drawable.start(), None)

    def trail(self) -> Sequence[Words]:
        return [TEACHER, msg("Set up a position")]

    def host_says(self) -> tuple[Words, str]:
        if self._warned:
            return msg("Nothing is saved yet. Go back once more to throw it away."), "hint"
        if problems := self.draft.problems():
            return Lines(problems[:MOST_PROBLEMS]), "wrong"
        return msg("Pick a seat or the table to change it. When it is right, ask what happens."), ""

    def question(self) -> Words:
        path = self._slots[0].path if self._slots else ()
        whose = self.narrator.fact(SEATS[int(path[1])]) if path[:1] == ("seat",) else ""
        if whose and self._slot:
            return msg("{title} · {status}", title=whose, status=self._stated(self._slot))
        return self._stated(self._slot) if self._slot else whose

    def _stated(self, slot: Slot) -> Words:
        value = self.draft.value(slot)
        usual = value is None and slot.field.kind != "words" and not slot.field.blank
        return msg("{title}: {text}", title=slot.label, text=msg("as usual") if usual else self._words(slot, value))

    def _words(self, slot: Slot, value: Any) -> Words:
        if slot.path[0] == "rulings":
            return rulebook(self.draft.game.id)[str(slot.path[1])].readings[value]
        return value_words(self.narrator, None if value == "" else value)

    def buttons(self) -> list[Tile]:
        back = Tile(msg("Done"), action=self.action_back)
        if self._slot:
            return [*self._value_tiles(self._slot), back]
        if self._slots:
            return [
                *(
                    Tile(slot.label, info=self._stated(slot), action=partial(self._open, self._slots, slot))
                    for slot in self._slots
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
            *(Tile(name, action=partial(self._open, draft.slots(seat))) for name, seat in parts),
            Tile(msg("House rules"), action=partial(self._open, draft.switches())),
            *(Tile(label, action=partial(self._resize, size)) for label, size in sizes if size in draft.game.players),
            *([] if draft.problems() else [Tile(msg("What happens?"), tone="$text-success", action=self._referee)]),
        ]

    def _value_tiles(self, slot: Slot) -> list[Tile]:
        names, held = self.narrator.glossary, self.draft.value(slot)
        is_list = slot.field.kind == "words"
        tiles = [
            Tile(
                self._words(slot, value),
                names.short(value) if value in names.terms else "",
                action=partial(self._set, slot, [*(held or ()), value] if is_list else value),
            )
            for value in self.draft.choices(slot)
        ]
        return (
            [*tiles, Tile(msg("Take the last away"), action=partial(self._set, slot, held[:-1]))]
            if is_list and held
            else tiles
        )

    def _open(self, slots: list[Slot], slot: Slot | None = None) -> None:
        self._slots, self._slot = slots, slot
        self.changed()

    def _set(self, slot: Slot, value: Any) -> None:
        self.draft.set(slot, value)
        self.window = self._window()
        if slot.field.kind == "words":
            self.redraw()
        else:
            self._open(self._slots)
            self.query_one(Tray).point_at(self._slots.index(slot))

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
        if self._slots:
            self._open(self._slots if self._slot else [])
        elif self.draft.is_edited and not self._warned:
            self._warned = True
            self.redraw()
        else:
            super().action_back()

    def changed(self) -> None:
        self._warned = False
        super().changed()
