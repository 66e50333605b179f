"""The site fetches the readings only for those who want zhuyin."""

import pytest

from tests.browser.static_host import live
from tests.browser.test_site import until_kept, version_of

pytestmark = pytest.mark.browser


def has_zhuyin(device):
    return device.page.locator('#app [data-z="ㄨㄢ"]').count() > 0


def test_they_come_when_zhuyin_is_first_switched_on_and_are_then_there_offline(phone, host):
    mei, version = live(phone(locale="zh-TW")), version_of(host.files)
    until_kept(mei, version)
    assert (has_zhuyin(mei), f"{version}/readings.txt" in host.sent) == (False, False)

    host.is_down = True
    mei.tap('[data-key="help-zhuyin"]:visible')
    assert "注音下載不下來" in mei.sees

    host.is_down = False
    mei.page.reload()
    assert has_zhuyin(live(mei))

    host.is_down = True
    # The browser's own cache may be emptied at any time.
    mei.context.new_cdp_session(mei.page).send("Network.clearBrowserCache")
    mei.page.reload()
    assert has_zhuyin(live(mei))
