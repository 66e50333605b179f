"""Tests in a real Chromium. They need `.ci/run`'s installs, and run only with `pytest -m browser`."""

import shutil
from contextlib import ExitStack

import pytest

from tests.browser.device import FLAGS, PHONE, Device
from tests.presenters.visitor import new_session


@pytest.fixture(scope="module")
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS)
        yield browser
        browser.close()


@pytest.fixture
def device(chromium):
    """Starts the app's own server, and opens it on a touch screen."""
    from tutor.cli.outlets import IN_A_BROWSER
    from tutor.web.serving.background import Background
    from tutor.web.serving.own_server import OwnServer

    with ExitStack() as running:

        def start(*languages, size=PHONE, script="", pack_folder=None, outlets=IN_A_BROWSER, **options):
            session = new_session(*languages, outlets=outlets, pack_folder=pack_folder)
            background = Background(OwnServer(session))
            running.callback(background.stop)
            return running.enter_context(Device(chromium, background.server.url, session, size, script, **options))

        yield start
