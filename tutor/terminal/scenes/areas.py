"""Places side by side, with a line for each player in them."""

from collections.abc import Iterator, Sequence

from textual.content import Content

from tutor.i18n import msg
from tutor.i18n.voice import Voice
from tutor.presenters.pages.scene import Area, Areas, Member
from tutor.presenters.pages.tiles import Tone
from tutor.terminal.drawing import (
    ACCENT,
    EMPTY,
    HEAVY,
    MUTED,
    NOTED,
    ROUND,
    TONES,
    Block,
    box,
    first_that_fits,
    fit,
    flow,
    joined,
    side_by_side,
    styled,
    width_of,
)
from tutor.terminal.scenes.parts import clickable, note_text, seat_name, with_presence

SCORE_BAR = 5


class AreasDrawing:
    def __init__(self, areas: Areas, voice: Voice, width: int) -> None:
        self.areas, self.voice, self.width = areas, voice, width

    def layouts(self) -> Iterator[Block]:
        """In ever less height."""
        places, roster, talk, known = self._places(), self.roster(), self.talk(), self.known()
        for lines in range(len(talk), 2, -1):
            yield [*places, *talk[:lines], *known, *roster]
        yield [*places, *talk[:2], *known, *roster]
        yield [*places, *talk[:2], *roster]
        yield [*places, *talk[:1], *roster]
        yield [*places, *talk[:1]]

    def plain_layouts(self) -> Iterator[Block]:
        """The same without boxes, for a full table on a small screen."""
        talk = self.talk()[:1]
        for voice in (self.voice, self.voice.alone):
            for terse in (False, True):
                yield [*self._rows(voice, terse=terse), *talk]
        yield self._rows(self.voice.alone, terse=True)

    def title(self, area: Area, voice: Voice, width: int = 76) -> Content:
        name = styled(f"{area.sign} {voice.label(area.title)}".lstrip(), f"bold {TONES[area.tone]}")
        tally, activity = Content(voice.alone.label(area.tally)), styled(voice.alone.label(area.activity), ACCENT)
        return first_that_fits((joined(parts, " · ") for parts in ((name, tally, activity), (name, activity))), width)

    def _places(self) -> Block:
        places, elsewhere = self.areas.places, self.areas.elsewhere
        each, half = self.width // len(places), self.width // 2
        insides = [self._member_lines(area.members, each - 4) for area in places]
        height = 2 + max(1, *map(len, insides))
        boxes = [
            box(
                self.title(area, self.voice, each - 4), inside, each,
                height=height, edge=HEAVY if area.activity else ROUND, style=TONES[area.tone],
            )
            for area, inside in zip(places, insides, strict=True)
        ]  # fmt: skip
        if not elsewhere.members:
            return side_by_side(boxes)
        waiting = self._member_lines(elsewhere.members, half - 4)
        middle = (len(waiting) + 1) // 2
        columns = side_by_side([[fit(line, half - 2) for line in waiting[:middle]], waiting[middle:]], 2)
        return side_by_side(boxes) + box(self.title(elsewhere, self.voice), columns, 2 * half)

    def _member_lines(self, members: Sequence[Member], width: int) -> Block:
        """In columns, as fully as the width allows."""
        both, one = self.voice, self.voice.alone
        for voice, bar, terse in ((both, True, False), (one, True, False), (one, False, False), (one, False, True)):
            rows = [self.parts(member, voice, bar=bar, terse=terse) for member in members]
            columns = [list(column) for column in zip(*rows, strict=True) if any(part.plain for part in column)]
            lines = [line.rstrip() for line in side_by_side(columns, 1)]
            if width_of(lines) <= width:
                return lines
        return [joined(self.parts(member, one, terse=True), " ") for member in members]

    def _rows(self, voice: Voice, *, terse: bool) -> Block:
        lines: Block = []
        elsewhere = self.areas.elsewhere
        # Each takes one or more quarters of the width, so that the seats line up.
        cell = (self.width - 2) // 4
        for area in (*self.areas.places, *([elsewhere] if elsewhere.members else [])):
            chips = [joined(self.parts(member, voice, terse=terse), " ") for member in area.members]
            edge = styled("┃ " if area.activity else "│ ", TONES[area.tone])
            cells = [[fit(line, (line.cell_length // cell + 1) * cell)] for line in (self.title(area, voice), *chips)]
            lines += [edge + line for line in flow(cells, self.width - 2, 0)]
        return lines

    def parts(self, member: Member, voice: Voice, *, bar: bool = False, terse: bool = False) -> list[Content]:
        """Name, role, score, and what they have said or done."""
        role, votes, target = styled("?", MUTED), member.votes, self.areas.target
        if member.role:
            text, tone = voice.label(member.role.short), member.role.tone
            role = styled(
                text if member.is_revealed else f"({text})", "" if tone is Tone.PLAIN else f"bold {TONES[tone]}"
            )
        notes = [note_text(note, voice.alone) for note in member.notes if not (terse and note.is_minor)]
        remarks = joined([*notes, styled("●" * votes if votes < 4 else f"●{votes}", "bold $text-error")], " ")
        if member.score is None:
            return [
                clickable(styled(NOTED * member.is_noted + voice.alone.label(member.name), MUTED), member.piece),
                role,
                EMPTY,
                remarks,
            ]
        filled = min(SCORE_BAR, SCORE_BAR * member.score // target) if target else 0
        meter = Content.assemble(("■" * filled, "$text-primary"), ("·" * (SCORE_BAR - filled), MUTED), " ")
        points = styled(str(member.score) if terse or not target else f"{member.score}/{target}", "$text-primary")
        name = NOTED * member.is_noted + "★" * member.is_winner + seat_name(member.name, voice, is_you=member.is_you)
        return [
            clickable(
                styled(with_presence(name, member.presence, voice), ACCENT if member.is_you else "bold"), member.piece
            ),
            role,
            meter + points if bar else points,
            remarks,
        ]

    def roster(self) -> Block:
        text = styled(self.voice.alone.label(self.areas.roster), MUTED)
        return [Content(" ") + line for line in text.wrap(self.width - 1)]

    def talk(self) -> Block:
        voices = (self.voice, self.voice.alone)
        return [
            first_that_fits((styled(f" {voice.label(line)}", "italic") for voice in voices), self.width)
            for line in self.areas.talk
        ]

    def known(self) -> Block:
        lines = [line for fact in self.areas.known for line in Content(self.voice.label(fact)).wrap(self.width - 4)]
        title = styled(self.voice.label(msg("What you know")), "bold")
        return box(title, lines, self.width // 2 * 2) if lines else []
