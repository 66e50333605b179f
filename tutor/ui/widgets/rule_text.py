"""A rule's entry as one piece of text."""

from collections.abc import Iterable

from textual.content import Content

from tutor.learning.entry import Section
from tutor.ui.drawing import stacked, styled
from tutor.ui.voice import Voice


def sections_text(sections: Iterable[Section], voice: Voice) -> Content:
    return Content("\n\n").join(
        stacked([styled(voice.label(heading), "bold $text-accent"), *map(voice.paragraph, paragraphs)])
        for heading, paragraphs in sections
    )
