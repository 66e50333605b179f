"""A page names its pictures, and they reach the browser once."""

import re

from tests.web.reader import Reader
from tutor.learning.content.course import course
from tutor.presenters.course.scenario import ScenarioPresenter
from tutor.web.art import art, with_art
from tutor.wording.pictures import every_picture, picture


def test_a_document_brings_every_picture_that_a_later_page_names():
    ann = Reader()
    brought = re.findall(r'<g id="([^"]+)"', ann.visit.document())
    ann.open(ScenarioPresenter, course("zombie-town").opening)
    named = set(re.findall(r'<use href="#([^"]+)"', ann.html))
    assert "art/zombie-town/revolver" in named <= set(brought)
    assert len(brought) == len(set(brought)) == len(every_picture())


def test_a_page_that_stands_alone_has_each_picture_whole():
    for name in every_picture():
        expected = picture(name).replace('xmlns="http://www.w3.org/2000/svg"', 'class="art" aria-hidden="true"')
        assert with_art(str(art(name))) == expected
