"""A rule's entry as one piece of text."""

from collections.abc import Iterable

from textual.content import Content

from tutor.learning.content.rule_entry import Section
from tutor.ui.drawing import stacked, styled
from tutor.ui.voice import Voice


def sections_text(sections: Iterable[Section], voice: Voice) -> Content:
    return Content("\n\n").join(_section(section, voice) for section in sections)


def _section(section: Section, voice: Voice) -> Content:
    bullet = "• " if len(section.paragraphs) > 1 else ""
    paragraphs = (Content(bullet) + voice.paragraph(paragraph) for paragraph in section.paragraphs)
    return stacked([styled(voice.label(section.heading), "bold $text-accent"), *paragraphs])
