from tutor.web.static.plain_pages import _ACTING


def test_a_button_is_found_whatever_space_its_template_leaves():
    for space in " \n":
        assert _ACTING.fullmatch(f'<button class="round"{space}data-act="3" data-back>Back</button>')
