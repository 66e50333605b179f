"""The handout, printed to PDF."""

import pytest

from tutor.classroom.printing.handout import handout
from tutor.games import game_ids, load_game

pytestmark = pytest.mark.browser


@pytest.mark.parametrize("language", ["en", "zh_Hant"])
@pytest.mark.parametrize("game", game_ids())
def test_the_player_aid_is_one_side_of_a4(chromium, game, language):
    with chromium.new_page() as page:
        page.set_content(handout(load_game(game), [language]))
        page.add_style_tag(content="section:not(.aid) { display: none; }")
        assert page.pdf(prefer_css_page_size=True).count(b"/Type /Page\n") == 1
