import os

import pytest

from tutor.i18n.catalogue import forget_catalogues
from tutor.i18n.languages import LOCALE_DIR
from tutor.presenters.table.pace import PACES

# These change snapshots, and Textual reads them as it is imported.
for name in ("NO_COLOR", "TEXTUAL_THEME"):
    os.environ.pop(name, None)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees the real user's progress or language."""
    monkeypatch.setenv("TABLETOP_TUTOR_HOME", str(tmp_path / "home"))
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", "en_US.UTF-8")
    monkeypatch.setenv(LOCALE_DIR, "")
    yield tmp_path / "home"
    if os.environ[LOCALE_DIR]:
        os.environ[LOCALE_DIR] = ""
        forget_catalogues()


@pytest.fixture(autouse=True)
def any_free_port(monkeypatch):
    """Tests run side by side, and only one could have the usual port."""
    monkeypatch.setattr("tutor.web.serving.open_server.USUAL_PORT", 0)


@pytest.fixture(autouse=True)
def tables_wait(monkeypatch):
    """No page turns by itself under a slow test's hands."""
    monkeypatch.setitem(PACES, "normal", PACES["normal"]._replace(stretch=1000))


@pytest.fixture
def locale_dir(tmp_path, monkeypatch):
    (tmp_path / "mine").mkdir()
    monkeypatch.setenv(LOCALE_DIR, str(tmp_path / "mine"))
    forget_catalogues()
    yield tmp_path / "mine"
    forget_catalogues()


@pytest.hookimpl(wrapper=True)
def pytest_xdist_auto_num_workers():
    """One more than there are cores, since the terminal's tests spend much of their time waiting for a paint."""
    return (yield) + 1
