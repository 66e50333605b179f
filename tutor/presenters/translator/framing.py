"""The words that a renderer puts round a page. A test draws the pieces in both, and finds any that are not here."""

from collections.abc import Iterator

from tutor.i18n import Listing, Message
from tutor.learning.content.lessons.example import Example
from tutor.learning.content.lessons.lesson import Lesson
from tutor.learning.content.lessons.parts import walk
from tutor.presenters.boards import board_for
from tutor.presenters.pages.host import HostPage
from tutor.presenters.pages.lists import ListPage, Setting
from tutor.presenters.pages.page import Body, Page
from tutor.presenters.pages.scene import Ring, Scene
from tutor.presenters.pages.table import TablePage
from tutor.presenters.pages.text import ReadingPage

#: The language button shows it on every page.
OWN_NAME = Message("English", context="the name of your language, in your language")


def joins_of(listing: Listing) -> list[Message]:
    count, word = len(listing.items), "and" if listing.style == "standard" else "or"
    if count > 2:
        return [
            Message("{start}, {next}", context="within a list"),
            Message(f"{{start}}, {word} {{next}}", context="a list's end"),
        ]
    return [Message(f"{{start}} {word} {{next}}", context="a list of two")] * (count == 2)


def framing(page: Page[Body]) -> Iterator[object]:
    body = page.body
    yield OWN_NAME
    if isinstance(body, HostPage) and body.calls:
        yield [body.start_label, body.STOP, body.is_dark and body.CUE_CARD]
    for words in _round(body):
        yield Message(words) if isinstance(words, str) else words
    if page.meter:
        yield Message("Progress")


def _round(body: Body) -> Iterator[str | Message]:
    match body:
        case TablePage():
            yield from ("Read aloud", "Close", "The host", "Cards and choices", "Phases")
            yield from _round_scene(body.scene)
            for tile in body.tiles:
                if tile.action and (tile.piece or tile.kind == "card"):
                    yield "Try it anyway" if tile.refusal else "Pick this one"
        case ReadingPage():
            yield from ("Read aloud", "Scroll")
            yield from ["Read more"] * any(tile.kind == "answer" for tile in body.tiles)
            parts = (part for block in body.blocks if isinstance(block, Lesson) for part in walk(block.parts))
            for example in (part for part in parts if isinstance(part, Example)):
                yield "Example"
                if example.view:
                    yield from (
                        "Close",
                        *_round_scene(board_for(example.narrator).scene(example.view), has_rules=False),
                    )
        case HostPage():
            yield from ("Read aloud", "Scroll")
        case ListPage():
            yield "Read aloud"
            if any(isinstance(row, Setting) for group in body.groups for row in group.rows):
                yield from ("{setting}: ◀ {value} ▶", "Change", "Previous", "Next")


def _round_scene(scene: Scene, *, has_rules: bool = True) -> Iterator[str | Message]:
    layout = scene.layout
    yield from ("The table", *["Read the rule"] * has_rules)
    if isinstance(layout, Ring):
        for player in layout.players:
            yield from ["{name} (you)"] * player.is_you + ["Winner"] * player.is_winner
            yield from ["Life: {life} of {most}"] * bool(player.role)
        return
    yield from ["What you know"] * bool(layout.known and has_rules)
    for member in (member for area in (*layout.places, layout.elsewhere) for member in area.members):
        yield from ["{name} (you)", *["You: {role}"] * bool(member.role)] * member.is_you
        yield from ["Winner"] * member.is_winner
        if member.score is not None and layout.target:
            yield "Score: {points} of {target}"
        if member.votes:
            yield Message("{count} vote", plural="{count} votes", count=member.votes, values={"count": member.votes})
        if not member.role:
            yield "You cannot see this card."
        elif not member.is_revealed:
            yield "You know this card, but it is still face down."
