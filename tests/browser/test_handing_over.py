"""What becomes of a file in each kind of browser. LINE and the share sheet are stand-ins."""

import pytest

from tests.browser.device import IN_LINE

pytestmark = pytest.mark.browser
#: `refusal` names the error with which the next share ends.
SHARE_SHEET = """
window.shared = [];
navigator.canShare = () => true;
navigator.share = async ({ files }) => {
  if (window.refusal) throw new DOMException("", refusal);
  shared.push([files[0].name, await files[0].text()]);
};
"""
SAFARI = f"{SHARE_SHEET} delete Navigator.prototype.userAgentData;"


def hand_in(mei):
    mei.downloads = []
    mei.page.on("download", lambda each: mei.downloads.append(each))
    mei.press("Homework", "Hand in")
    mei.page.get_by_role("textbox").fill("7")
    mei.press("Save my progress file")
    return mei


def test_the_share_sheet_is_offered_and_nothing_is_claimed_until_it_has_happened(device):
    mei = hand_in(device("en", script=SAFARI))
    assert ("not saved yet" in mei.sees, "your downloads" in mei.sees, mei.faults()) == (True, False, [])
    for _ in range(3):
        mei.tap('[data-key="language"]')
    mei.page.evaluate("window.refusal = 'AbortError'")
    mei.press("Share or save")
    assert ("not saved yet" in mei.sees, mei.session.progress.setting("copied ")) == (True, None)
    mei.page.evaluate("window.refusal = ''")
    with mei.page.expect_response(lambda response: "taken" in (response.request.post_data or "")):
        mei.press("Share or save")
    ((name, text),) = mei.page.evaluate("shared")
    assert (name in mei.sees, '"nickname":"7"' in text, "not saved yet" in mei.sees) == (True, True, False)
    assert (mei.downloads, mei.session.progress.setting("copied ")) == ([], "0")
    assert (mei.download("Download"), "your downloads" in mei.sees) == ((name, text.encode()), True)
    mei.press("Back")
    assert not mei.has(".handing")


def test_chromium_downloads_what_its_share_sheet_would_refuse(device):
    mei = device("en", script=SHARE_SHEET)
    with mei.page.expect_download():
        hand_in(mei)
    assert mei.page.inner_text(".handing") == "Look for the file in your downloads."


@pytest.mark.parametrize("script", ["", f"{SAFARI} window.refusal = 'NotAllowedError';"], ids=["android", "refused"])
def test_inside_line_no_download_is_claimed(device, script):
    mei = hand_in(device("en", script=script, user_agent=IN_LINE))
    if script:
        mei.press("Share or save")
    assert ("Nothing was saved" in mei.sees, "ownload" in mei.sees, mei.downloads) == (True, False, [])
