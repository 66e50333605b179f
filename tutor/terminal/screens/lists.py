"""The pages that are lists: menus, the home screen, a course and the map."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content

from tutor.i18n import Lines, Sentences, msg
from tutor.presenters.pages.lists import Group, Item, ListPage, Mark, Option, Remark, Row, Setting, Stop, item_of
from tutor.presenters.pages.page import Use
from tutor.presenters.pages.tiles import Action
from tutor.terminal.drawing import ACCENT, EMPTY, MUTED, card, paragraph, spread, stacked, styled
from tutor.terminal.screens.menu import MenuScreen
from tutor.terminal.widgets.key_bar import Key
from tutor.terminal.widgets.menu import Menu, MenuRow
from tutor.terminal.widgets.posters import Posters
from tutor.terminal.widgets.text_view import TextView

if TYPE_CHECKING:
    from textual.widgets import Input

_MARKS = {
    Mark.DONE: "✓ ", Mark.NEXT: "▶ ", Mark.OPEN: "○ ", Mark.MASTERED: "●●● ", Mark.STALE: "●●○ ",
    Mark.LEARNING: "●○○ ", Mark.WEAK: "!○○ ", Mark.MET: "○○○ ", Mark.NEW: "··· ",
    Mark.MISSING: "·  ", Mark.COLLECTED: "★  ", Mark.SHINY: "★★ ",
}  # fmt: skip


def _mark_of(row: Row) -> str:
    if isinstance(row, Option):
        return "● " if row.is_chosen else "○ "
    return _MARKS[row.mark] if isinstance(row, Stop) else ""


class ListScreen(MenuScreen[ListPage]):
    AUTO_FOCUS = "TextField, Menu"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "browse('step(-1)')"),
        Binding("down", "browse('step(1)')"),
        Binding("ctrl+z", "use('undo')"),
        Binding("left", "browse('spin(-1)')"),
        Binding("right", "browse('spin(1)')"),
    ]
    KEYS: ClassVar[Mapping[Use, str]] = {**MenuScreen.KEYS, Use.UNDO: "^Z"}
    #: How far from the left an item's status may stand.
    WIDEST = 76

    def parts(self) -> ComposeResult:
        from tutor.terminal.widgets.text_field import TextField

        field = self.page.body.field
        yield TextView(id="advice")
        yield from [TextField(max_length=field.longest)] if field else []
        yield Menu(id="list", can_focus=field is None)

    def own_keys(self) -> list[Key]:
        body = self.page.body
        choose = [Key("↑↓", msg("Choose"), "browse('step(1)')")] if body.field else []
        has_settings = any(isinstance(row, Setting) for group in body.groups for row in group.rows)
        return [*choose, *([Key("←→", msg("Change"), "browse('spin(1)')")] if has_settings else [])]

    def draw(self, body: ListPage, *, is_new: bool) -> None:
        self.draw_advice(body)
        rows, pointed = list(self.top_rows(body)), 0
        for group in body.groups:
            rows += self.rows_before(group)
            for row in self.shown_rows(group):
                pointed = len(rows) if (item := item_of(row)) and item.is_pointed else pointed
                rows.append(self._row(row)._replace(beside=self.beside(group, row)))
            rows += self.rows_after(group)
        rows += [self._row(body.who)._replace(beside=self._switch(body))] if body.who else []
        menu = self.query_one(Menu)
        is_unpicked = body.style == "cover" and (is_new or menu.cursor is None)
        menu.show(rows, pointed if is_new else None, unpicked=is_unpicked)

    def _switch(self, body: ListPage) -> tuple[Content, Action] | None:
        """Home has no line to spare, and a terminal has only one such switch."""
        for option in (body.switches or {}).values():
            label = self.voice.label(option.item.label)
            return Content(f"  {_mark_of(option)}{label}"), partial(self.act, option.item.action)
        return None

    def _row(self, row: Row) -> MenuRow:
        if isinstance(row, Remark):
            return MenuRow(partial(paragraph, self.voice, row.label, MUTED))
        if isinstance(row, Setting):
            words = msg("{setting}: ◀ {value} ▶", setting=row.label, value=row.value)
            item, turn = Item(words, partial(row.turn, 1)), row.turn
            return self._row(item)._replace(spin=lambda steps: self.act(turn, steps))
        item = row if isinstance(row, Item) else row.item
        return MenuRow(partial(self.label, item, _mark_of(row)), partial(self.act, item.action))

    def draw_advice(self, body: ListPage) -> None:
        how = msg("Choose with ↑ or ↓, then press Enter.") if body.style == "cover" else ""
        advice = paragraph(self.host_voice, Lines([body.advice, how]))
        texts = (advice, paragraph(self.voice, body.warning, "$text-warning"))
        self.show("advice", stacked(text for text in texts if text.plain))

    def top_rows(self, body: ListPage) -> Iterator[MenuRow]:
        if body.style == "looks":
            yield MenuRow(stacked(card(styled("♥♥♡", "$text-error"), [Content("▶ ● ○ ■ ★")])))

    def rows_before(self, group: Group) -> list[MenuRow]:
        return [MenuRow(partial(self.heading, group))] if group.title else []

    def shown_rows(self, group: Group) -> Sequence[Row]:
        return group.rows

    def beside(self, group: Group, row: Row) -> tuple[Content, Action] | None:
        return None

    def rows_after(self, group: Group) -> list[MenuRow]:
        return []

    @property
    def width(self) -> int:
        return min(self.canvas.width - 4, self.WIDEST)

    def heading(self, group: Group) -> Content:
        return Content("\n") + self.metered(self.voice.label(group.title), group)

    def metered(self, title: str, group: Group) -> Content:
        if not group.meter:
            return styled(title, ACCENT)
        done, count = group.meter
        filled = 10 * done // count
        bar = Content.assemble(("■" * filled, "$text-success"), ("·" * (10 - filled), MUTED), f" {done:>2}/{count:<2}")
        return spread(styled(title, ACCENT), bar, self.width)

    def label(self, item: Item, mark: str) -> Content:
        label = Content(mark + (self.voice if item.status else self.host_voice).label(item.label))
        if item.note:
            lines = paragraph(self.voice, item.note, "$text-warning" if item.is_flagged else "").wrap(
                self.canvas.width - 7
            )
            return stacked([label.stylize("bold"), *(Content("  ") + line for line in lines)])
        return spread(label, Content(self.voice.alone.label(item.status)), self.width) if item.status else label

    def on_input_submitted(self, event: "Input.Submitted") -> None:
        if self.page.body.field and event.value.strip():
            self.act(self.page.body.field.send, event.value)
        else:
            self.query_one(Menu).action_select()


class HomeScreen(ListScreen):
    #: On fewer rows the whole menu fits only with no welcome above it, and no gap between the games.
    TALL = 28

    def _fit_height(self) -> None:
        """Textual's breakpoints would lay it out twice."""
        self.set_class(self.canvas.height < self.TALL, "short")

    def parts(self) -> ComposeResult:
        self._fit_height()
        yield Posters()
        with Vertical(id="home"):
            yield TextView(id="welcome")
            yield Menu()
        yield TextView(id="notice")

    def own_keys(self) -> list[Key]:
        return [Key("↑↓←→", msg("Choose"), "browse('step(1)')"), Key("Enter", msg("Open"), "browse('select')")]

    def draw_advice(self, body: ListPage) -> None:
        welcome = Sentences([body.advice, msg("Use the arrow keys and Enter, or click.")])
        self.show("welcome", paragraph(self.voice, welcome))
        self.query_one(Posters).hang(body.groups, self.voice, self.canvas, has_pictures=self.has_pictures)
        self.query_one("#notice").display = bool(body.warning)
        self.set_class(bool(body.warning), "warned")
        self._fit_height()
        self.show("notice", paragraph(self.voice, body.warning))

    def heading(self, group: Group) -> Content:
        title = styled(self.voice.label(group.title), ACCENT)
        if group.shelf:
            won = styled(
                "  ".join(f"★ {self.voice.alone.label(count)}" for count in group.shelf.counts), "$text-warning"
            )
            title = spread(title, won, self.width - 3)
        return stacked([title, paragraph(self.voice, group.about, MUTED)]) if group.about else title

    def shown_rows(self, group: Group) -> Sequence[Row]:
        return [item for item in group.items if not item.is_beside]

    def beside(self, group: Group, row: Row) -> tuple[Content, Action] | None:
        """They go with a game's last lines, which are its shortest."""
        for shown, item in zip(self.shown_rows(group)[::-1], group.items[::-1], strict=False):
            if shown is row and item.is_beside:
                return Content(f"  {self.voice.alone.label(item.label)}"), partial(self.act, item.action)
        return None

    def rows_after(self, group: Group) -> list[MenuRow]:
        last = [each for each in self.page.body.groups if each.title][-1:]
        return [MenuRow(EMPTY)] if group.title and (self.canvas.height >= self.TALL or [group] == last) else []

    def label(self, item: Item, mark: str) -> Content:
        return Content(f"  {(self.host_voice if item.is_main else self.voice).label(item.label)}")


class PathScreen(ListScreen):
    WIDEST = 100

    def parts(self) -> ComposeResult:
        #: Whether each chapter that the learner has folded or unfolded is open, by its place on the page.
        self._unfolded: dict[int, bool] = {}
        yield Menu(id="course")

    def own_keys(self) -> list[Key]:
        return [Key("Enter", msg("Open"), "browse('select')")]

    def draw_advice(self, body: ListPage) -> None:
        pass

    def draw(self, body: ListPage, *, is_new: bool) -> None:
        if is_new:
            # What comes next must be in sight.
            self._unfolded = {at: True for at, is_open in self._unfolded.items() if is_open}
        super().draw(body, is_new=is_new)

    def _is_open(self, group: Group) -> bool:
        is_next = any(item.is_pointed for item in group.items)
        return self._unfolded.get(self.page.body.groups.index(group), group.starts_open is None or is_next)

    def _fold(self, group: Group) -> None:
        self._unfolded[self.page.body.groups.index(group)] = not self._is_open(group)
        self.draw(self.page.body, is_new=False)

    def rows_before(self, group: Group) -> list[MenuRow]:
        if group.starts_open is None:
            return super().rows_before(group)
        title = f"{'-' if self._is_open(group) else '+'} {self.voice.label(group.title)}"
        return [MenuRow(EMPTY), MenuRow(partial(self.metered, title, group), partial(self._fold, group))]

    def shown_rows(self, group: Group) -> Sequence[Row]:
        return group.rows if self._is_open(group) else ()

    def label(self, item: Item, mark: str) -> Content:
        title = f"{mark}{'' if item.is_main else '  '}{self.voice.label(item.label)}"
        status = Content(self.voice.alone.label(item.status))
        return spread(styled(title, "bold" if item.is_main else ""), status, self.width)
