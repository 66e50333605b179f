"""Tests in real browsers. They need `.ci/run`'s installs, and run only with `pytest -m browser`."""

import pickle
import shutil
from contextlib import ExitStack

import pytest

from tests.browser.device import FLAGS, PHONE, Device
from tests.browser.static_host import EVERY_FEATURE, StaticHost, files_in
from tests.presenters.visitor import new_session
from tutor.cli import main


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
    from tutor.cli.surroundings import IN_A_BROWSER
    from tutor.web.serving.background import Background
    from tutor.web.serving.own_server import OwnServer

    with ExitStack() as running:

        def start(*languages, size=PHONE, script="", pack_folder=None, surroundings=IN_A_BROWSER, **options):
            session = new_session(*languages, surroundings=surroundings, pack_folder=pack_folder)
            background = Background(OwnServer(session))
            running.callback(background.stop)
            return running.enter_context(Device(chromium, background.server.url, session, size, script, **options))

        yield start


def built_twice(folder):
    """Into one folder. The second build has a teacher's pack."""
    pack = shutil.copytree(EVERY_FEATURE, folder / "pack")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TABLETOP_TUTOR_HOME", str(folder / "home"))
        built = []
        for flags in ([], ["--pack", str(pack)]):
            assert main(["site", str(folder / "site"), "--lang", "en", *flags]) == 0
            built.append(files_in(folder / "site"))
    return built


@pytest.fixture(scope="session")
def versions(tmp_path_factory, worker_id):
    """A build is slow, so the first worker to need it makes it for all."""
    import fcntl

    own = tmp_path_factory.getbasetemp()
    kept = (own if worker_id == "master" else own.parent) / "versions.pickle"
    with kept.open("ab") as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        if not kept.stat().st_size:
            pickle.dump(built_twice(tmp_path_factory.mktemp("site")), file)
    return pickle.loads(kept.read_bytes())


@pytest.fixture
def host(versions):
    with StaticHost(versions[0]) as host:
        yield host


@pytest.fixture
def phone(chromium, host):
    with ExitStack() as running:

        def start(address="", **options):
            device = running.enter_context(Device(chromium, host.url + address, None, PHONE, **options))
            device.context.set_default_timeout(60_000)
            return device

        yield start
