"""Tests of the teachers' zip under Wine. They need `.ci/run`'s installs, and run only with `pytest -m wine`."""

import os
import shutil
import subprocess
import sys
from zipfile import ZipFile

import pytest

from tests.support import ROOT
from tests.wine.laptop import FOLDER, Laptop


@pytest.fixture(scope="session")
def teachers_zip(tmp_path_factory):
    """TABLETOP_TUTOR_ZIP names one that is already built."""
    if built := os.environ.get("TABLETOP_TUTOR_ZIP"):
        return built
    folder = tmp_path_factory.mktemp("dist")
    subprocess.run([sys.executable, ROOT / ".ci/windows/make_zip.py", folder], check=True)
    return next(folder.glob("*.zip"))


@pytest.fixture(scope="session")
def laptop(teachers_zip, tmp_path_factory):
    scratch = tmp_path_factory.mktemp("laptop")
    laptop = Laptop(scratch)
    try:
        laptop.switch_on()
        with ZipFile(teachers_zip) as archive:
            archive.extractall(laptop.path(FOLDER))
        yield laptop
    finally:
        laptop.switch_off()
        shutil.rmtree(scratch)
