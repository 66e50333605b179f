"""Places under a sky, with the players standing in them."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from textual.content import Content

from tutor.i18n import msg, msg_in
from tutor.i18n.voice import Voice
from tutor.presenters.pages.cue import Cue
from tutor.presenters.pages.scene import Area, Areas, Member, SeatNote
from tutor.presenters.pages.tiles import Tile
from tutor.terminal.art import scenery
from tutor.terminal.art.bursts import befell, burst
from tutor.terminal.art.canvas import LAMP, LIT_PLATE, PAPER, PLATE, Canvas
from tutor.terminal.art.sprites import LEAST, Pose
from tutor.terminal.drawing import EMPTY, Block, first_that_fits, flow, wrapped
from tutor.terminal.scenes.areas import AreasDrawing
from tutor.terminal.scenes.parts import note_text

#: In dots, and in cells.
LARGEST, NARROWEST = 20, 10
ALARM, BUBBLE = "bold #ffffff on #c0262d", f"bold #14181c on {PAPER}"


class _Plan(NamedTuple):
    size: int
    cell: int
    #: How many stand abreast in each place.
    columns: Sequence[int]
    ranks: int
    caption_rows: int


class PlacesPicture:
    def __init__(
        self, areas: Areas, hand: Sequence[Tile], voice: Voice, width: int, rows: int, cue: Cue | None, *, terse: bool
    ) -> None:
        self.areas, self.voice, self.text = areas, voice, AreasDrawing(areas, voice, width)
        self._cue = cue
        self._own = hand[0] if hand and areas.sky == "night" else None
        talk = [] if any(member.says for member in areas.members) else self.text.talk()
        self._below = talk[:1] if terse else [*talk[:2], *self.text.roster()]
        self.canvas = Canvas(width, max(1, rows - len(self._below)))
        self._left = min(2 * self.canvas.rows - 8, 32) if self._own else 0
        self._places, self._horizon = self._in_view(), 0
        self._captions: dict[tuple[str, int], Block] = {}
        self._wordings = {member.piece: self._worded(member) for area in self._places for member in area.members}

    def _worded(self, member: Member) -> tuple[list[Content], list[Content]]:
        """In every language, and in one. Points just won are a badge instead."""
        member = member._replace(notes=[note for note in member.notes if not note.is_gain])
        one = self.text.parts(member, self.voice.alone)
        return self.text.parts(member, self.voice) if self.voice.both else one, one

    def _in_view(self) -> list[Area]:
        """Those who have yet to hide stand between the places. At night nobody has, so all stand together."""
        (first, *rest), elsewhere = self.areas.places, self.areas.elsewhere
        if self.areas.sky != "night":
            return [first, *[elsewhere] * bool(elsewhere.members), *rest]
        lying = [
            member._replace(notes=[SeatNote(area.title, area.tone), *member.notes])
            for area in self.areas.places
            for member in area.members
        ]
        return [elsewhere._replace(members=[*elsewhere.members, *lying], title="")]

    def lines(self) -> Block | None:
        """None if they cannot all be seen."""
        horizons = (6, 5, 4, 3, 2) if self.canvas.rows > 20 else (4, 3, 2)
        plans = [(horizon, plan) for horizon in horizons for plan in self._plans(self.canvas.rows - horizon - 1)]
        if not plans:
            return None
        horizon, plan = max(plans, key=lambda each: min(each[1].size, 14) + each[0] + each[1].size / LARGEST)
        self._horizon = horizon
        widths = [(self.canvas.width - self._left) * columns // sum(plan.columns) for columns in plan.columns]
        widths[-1] = self.canvas.width - self._left - sum(widths[:-1])
        scenery.sky(self.canvas, self.areas.sky, horizon, self._left + widths[0] - 8)
        left = self._left
        for area, width, columns in zip(self._places, widths, plan.columns, strict=True):
            self._place(area, left, width, horizon)
            self._crowd(area.members, left, width, horizon + 1, columns, plan)
            left += width
        if self._own:
            self._role_card(self._own, horizon)
        return [*self.canvas.lines(), *self._below]

    def _plans(self, rows: int) -> Iterator[_Plan]:
        """Places of one width come first, since their border then stays put."""
        members = [member for area in self._places for member in area.members]
        for ranks in (1, 2, 3):
            needed = [max(1, ceil(len(area.members) / ranks)) for area in self._places]
            for columns in ([max(needed)] * len(needed), needed):
                cell = min((self.canvas.width - self._left) // sum(columns), LARGEST + 2)
                if cell < NARROWEST or rows // ranks < LEAST // 2 + 2:
                    continue
                captions = max([2, *(len(self._caption(member, cell)) for member in members)])
                if (size := min((cell - 1) // 2 * 2, 2 * (rows // ranks - captions), LARGEST)) >= LEAST:
                    yield _Plan(size, cell, columns, ranks, captions)

    def _place(self, area: Area, left: int, width: int, horizon: int) -> None:
        canvas, size = self.canvas, 2 * horizon + 2
        scenery.ground(canvas, self.areas.sky, area.tone, left, horizon, width)
        if area.picture and size >= LEAST:
            is_first = area is self._places[0]
            spots = [left + 2] if is_first else range(left + width - size - 1, left - 1, 3 - size)
            for spot in spots:
                canvas.put(area.picture, size, spot, max(0, horizon + 1 - size // 2))
        if area.title:
            titles = (self.text.title(area, voice, width) for voice in (self.voice, self.voice.alone))
            canvas.write(first_that_fits(titles, width), left, horizon, width)

    def _crowd(self, members: Sequence[Member], left: int, width: int, top: int, columns: int, plan: _Plan) -> None:
        ranks = ceil(len(members) / columns)
        for rank in range(ranks):
            abreast = members[rank * ceil(len(members) / ranks) :][: ceil(len(members) / ranks)]
            depth, cell = (self.canvas.rows - top) // ranks, width // len(abreast)
            row = top + rank * depth + (depth - plan.size // 2 - plan.caption_rows + 1) // 2
            for at, member in enumerate(abreast):
                self._figure(member, left + at * cell + (cell - plan.cell) // 2, row, plan)

    def _figure(self, member: Member, left: int, top: int, plan: _Plan) -> None:
        canvas, size, is_night = self.canvas, plan.size, self.areas.sky == "night"
        shown = member.role.picture if member.role and not (self._own and member.is_you) else member.face
        pose: Pose = "fallen" if member.fate == "eaten" else "asleep" if is_night and not member.is_awake else ""
        start = left + (plan.cell - size) // 2
        if member.is_awake or member.is_noted or member.says or member.fate == "fed":
            canvas.glow("#e5484d" if member.fate == "fed" else LAMP if member.is_awake else PAPER, size, start, top)
        if self._cue and befell(self._cue, member.piece):
            burst(canvas, self._cue, size, start, top)
        if member.says:
            self._bubble(member, start + size // 2, top)
        canvas.put(shown or self.areas.card_back, size, start, top, pose, member.piece)
        if member.fate == "eaten":
            eaten = self.voice.alone.label(msg_in("an animal at dawn", "eaten"))
            canvas.write(Content(eaten), left, top + size // 2 - 1, plan.cell, ALARM)
        for note in member.notes:
            if note.is_gain:
                gain = Content(note_text(note, self.voice.alone).plain)
                canvas.write(
                    gain, min(start + size - 3, left + plan.cell - 4), top, 0, LIT_PLATE if note.is_strong else PLATE
                )
        for row, line in enumerate(self._caption(member, plan.cell), top + size // 2):
            canvas.write(line, left, row, plan.cell)

    def _bubble(self, member: Member, column: int, head: int) -> None:
        """In the sky, where it covers nobody, with the latest lowest."""
        said, width = msg('{name}: "{line}"', name=member.name, line=member.says), self.canvas.width
        order = [self.voice.label(line) for line in self.areas.talk]
        row = self._horizon - 1 - (order.index(self.voice.label(said)) if self.voice.label(said) in order else 0)
        words = first_that_fits((Content(voice.label(said)) for voice in (self.voice, self.voice.alone)), width - 2)
        left = max(0, min(column - words.cell_length // 2, width - words.cell_length - 2))
        self.canvas.write(words, left, max(0, row), plate=BUBBLE)
        if head - self._horizon < LEAST // 2 + 2:
            self.canvas.pen.line((column, 2 * row + 2, column, 2 * head), PAPER)

    def _caption(self, member: Member, cell: int) -> Block:
        """Their name, and below it their role if it is known, and what they have said or done."""
        if (member.piece, cell) not in self._captions:
            both, one = self._wordings[member.piece]
            name, role, _, remarks = (a if a.cell_length < cell else b for a, b in zip(both, one, strict=True))
            rest = [part for part in (role if member.role else EMPTY, remarks) if part.plain]
            pieces = [[line.rstrip()] for part in rest for line in wrapped(part, cell)]
            self._captions[member.piece, cell] = [*wrapped(name, cell), *flow(pieces, cell - 1)]
        return self._captions[member.piece, cell]

    def _role_card(self, role: Tile, horizon: int) -> None:
        canvas, width = self.canvas, self._left - 4
        size = (width - 2) // 2 * 2
        top = max(0, (canvas.rows - size // 2 - 4) // 2)
        scenery.ground(canvas, "night", self.areas.elsewhere.tone, 0, horizon, self._left)
        canvas.card(2, top, width, size // 2 + 4, edge=LAMP)
        canvas.put(role.picture, size, 2 + (width - size) // 2, top + 1)
        names = (Content(voice.label(role.label)) for voice in (self.voice, self.voice.alone))
        canvas.write(first_that_fits(names, width - 2), 3, top + size // 2 + 2, width - 2, LIT_PLATE)
