"""What both layouts draw."""

from textual.content import Content
from textual.style import Style

from tutor.i18n import Words, msg
from tutor.i18n.voice import Voice
from tutor.presenters.pages.scene import Presence, SeatNote
from tutor.terminal.drawing import NOTED, TONES, styled

#: Each stays unlike the others, and unlike the winner's star, in plain symbols.
_MARKS = {Presence.CHOSEN: "✓ ", Presence.AWAITED: "? "}


def clickable(content: Content, piece: str) -> Content:
    """A click here picks this piece, if it is on offer."""
    return content.stylize(Style.from_meta({"piece": piece})) if piece else content


def seat_name(name: Words, voice: Voice, *, is_you: bool) -> str:
    if not is_you:
        return voice.label(name)
    *others, last = voice.each(name)
    return " ".join([*others, voice.alone.label(msg("{name} (you)", name=last))])


def with_presence(name: str, presence: Presence, voice: Voice) -> str:
    if presence is Presence.AWAY:
        return f"{name} [{voice.alone.label(msg('away: bot'))}]"
    return _MARKS.get(presence, "") + name


def note_text(note: SeatNote, voice: Voice) -> Content:
    text = (
        NOTED * bool(note.card and note.card.is_noted)
        + note.before
        + (voice.alone if note.is_minor else voice).label(note.words)
        + note.after
    )
    return clickable(styled(text, "bold " * note.is_strong + TONES[note.tone]), note.card.piece if note.card else "")
