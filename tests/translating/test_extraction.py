import pytest

from tests.support import EN
from tutor.translating.extract import code_messages
from tutor.translating.notes import notes, sample_of


def extracted(folder, file, code):
    (folder / file).parent.mkdir(exist_ok=True)
    (folder / file).write_text(code, "utf-8")
    return list(code_messages(folder))


@pytest.mark.parametrize(
    ("file", "place"),
    [
        ("presenters/home.py", "the app"),
        ("terminal/app.py", "the app in a terminal"),
        ("web/pages.py", "the app in a browser"),
        ("brand_new/module.py", "the app"),
        ("module.py", "the app"),
    ],
)
def test_any_package_may_have_messages(tmp_path, file, place):
    assert [found.place for found in extracted(tmp_path, file, 'msg("Hello")')] == [place]


def test_tools_keys_and_tiles_have_tight_room(tmp_path):
    code = 'Tool(msg("A")); Key("F1", msg("B")); Tile(msg("C"), info=msg("D"))'
    rooms = {found.message.source: found.room for found in extracted(tmp_path, "web/a.py", code)}
    assert rooms == {"A": 16, "B": 16, "C": 30, "D": 0}


def test_a_new_placeholder_gets_a_note_and_a_sample(tmp_path):
    (found,) = extracted(tmp_path, "web/a.py", 'plural("{count} {pet_food}", "{count} {pet_food} for {who}", 2)')
    assert "{pet_food} is filled in when it is shown, such as: pet food" in notes(found)
    assert EN(sample_of(found.message).message) == "3 pet food for Ann"
