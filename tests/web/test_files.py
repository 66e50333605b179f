import json
import zlib
from base64 import b64decode, b64encode

import pytest

from tests.classroom.at_home import handed_in
from tests.classroom.worked import COP
from tests.web.reader import Reader
from tutor.folders import documents_folder, store_path
from tutor.learning.progress.carried.progress_file import read_progress
from tutor.presenters import routes
from tutor.web.drawing import templates
from tutor.web.static import in_worker


def load(files):
    mei = Reader()
    mei.do(mei.session.nav.go_home)
    mei.press("Homework")
    *_, field = (node for node in mei.root.walk() if "data-files" in node.attributes)
    mei.send(action=int(field.attributes["data-files"]), files=files)
    return mei.root.text


def test_a_file_comes_in_a_message():
    content = handed_in("7")
    assert "has been loaded" in load([{"name": "a", "size": len(content), "content": b64encode(content).decode()}])


@pytest.mark.parametrize(
    ("size", "content", "why"), [(5 << 20, None, "larger than 4 MB"), (3, "", "cannot be read"), (3, "é", "cannot be")]
)
def test_one_that_did_not_come_whole_is_refused_by_its_name_which_stays_text(size, content, why):
    assert f"<b>.json: The file {'is ' * (content is None)}{why}" in load(
        [{"name": "<b>.json", "size": size, "content": content}]
    )


@pytest.mark.parametrize("files", [None, [], "/etc", [{"name": 1}], [{"name": "a", "size": 0, "content": ""}] * 2])
def test_what_the_script_would_not_send_does_nothing(files):
    assert load(files) == load(None)


def test_a_file_goes_out_in_one_reply_and_again_only_if_that_was_lost():
    mei = Reader()
    mei.press("Homework", "Hand in")
    form = next(node for node in mei.root.walk() if node.tag == "form")
    message = {"page": mei.key, "action": int(form.attributes["data-send"]), "typed": {"nickname": "小美"}}
    reply = mei.visit.answer(message)
    assert read_progress(b64decode(reply["content"]), "").nickname == "小美"
    assert reply["file"].startswith("progress-小美-")
    assert mei.visit.answer(message) == reply
    assert "file" not in mei.visit.answer({"page": mei.key})
    assert not documents_folder().exists()


@pytest.fixture
def site(monkeypatch, tmp_path):
    monkeypatch.setattr(in_worker, "COMPILED_TEMPLATES", tmp_path)
    monkeypatch.setattr(templates(), "bytecode_cache", None)
    return lambda **more: in_worker.Site(json.dumps({"address": "", "language": "en", "isReturn": False, **more}))


def test_progress_carried_in_an_address_is_offered_only_if_it_is_whole_and_never_loaded_unasked(site):
    carried = b64encode(zlib.compress(handed_in("7"))).decode()
    for cut in (carried[:-41], carried[:-40], "%zz好"):
        reply = json.loads(site(carried=cut).answer("{}"))
        assert ("is damaged" in reply["html"], reply["hasBegun"]) == (True, False)
    reply = json.loads(site(carried=carried).answer("{}"))
    assert ("Add it to the progress of" in reply["html"], reply["hasBegun"]) == (True, False)


def test_the_site_names_no_folder_of_its_own_when_its_store_is_damaged(site, home):
    home.mkdir()
    store_path().write_bytes(b"damaged" * 100)
    page = site().answer("{}")
    assert "kept as progress-damaged-" in page


def test_after_an_error_the_site_gives_the_table_as_a_download(site, monkeypatch):
    running = site()
    session = running._visit.session
    session.change(session.nav.open, routes.to(COP))
    monkeypatch.setattr(session.top, "body", lambda: 1 / 0)
    assert '"file": "zombie-town-error-' in running.answer("{}")
    assert not documents_folder().exists()
