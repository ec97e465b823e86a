import shutil

import pytest

from host import folders
from host.catalogue import DISK_IMAGES


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv(folders.HOME_VARIABLE, str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def disk(tmp_path):
    """A user's own disk, which boots to READY."""
    return shutil.copy(DISK_IMAGES / "basic.atr", tmp_path / "my.atr")
