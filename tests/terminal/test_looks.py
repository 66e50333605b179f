import unicodedata

import pytest

from tests.terminal.driving import in_event_loop, learner
from tutor.games import game_ids
from tutor.presenters.session import Looks
from tutor.presenters.tour import stops


def luminance(colour):
    red, green, blue = (((part / 255 + 0.055) / 1.055) ** 2.4 for part in colour.get_truecolor())
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05


@pytest.mark.sweep
@pytest.mark.parametrize("game_id", game_ids())
@in_event_loop
async def test_every_screen_is_plain_and_legible_when_light(game_id):
    async with learner("en", "zh_Hant", looks=Looks("light", plain=True)) as ann:
        for name, make in stops(game_id):
            await ann.open(make)
            await ann.press()
            unsure = {glyph for glyph in ann.sees if not glyph.isascii()}
            assert {glyph for glyph in unsure if unicodedata.east_asian_width(glyph) not in "WF"} == set(), name
            for text, style, _ in (part for strip in ann.app.screen._compositor.render_strips() for part in strip):
                if any(map(str.isalnum, text)):
                    darker, lighter = sorted(map(luminance, (style.color, style.bgcolor)))
                    assert lighter / darker >= 4.5, (name, text)


@in_event_loop
async def test_a_choice_shows_at_once_and_is_kept_unless_a_flag_overrides_it():
    async with learner() as ann:
        for text in ("Language and display", "Display", "Light", "Plain symbols"):
            await ann.click(text)
        assert ("♥" in ann.sees, "**o" in ann.sees, ann.app.current_theme.dark) == (False, True, False)
    async with learner() as again:
        assert again.session.looks == Looks("light", plain=True)
    async with learner(looks=Looks(theme="dark")) as again:
        assert again.session.looks == Looks("dark", plain=True)
