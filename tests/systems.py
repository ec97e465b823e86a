"""What tests must allow for in order to run on Windows as well."""

import sys
from pathlib import Path

import psutil
import pytest

ON_WINDOWS = sys.platform == "win32"

not_on_windows = pytest.mark.skipif(ON_WINDOWS, reason="needs fork, FIFOs, X11, cc65 or cc")


def _words_for_a_missing_file():
    with pytest.raises(FileNotFoundError) as missing:
        Path(__file__).with_name("missing").stat()
    return missing.value.strerror


NO_SUCH_FILE = _words_for_a_missing_file()


def open_files():
    process = psutil.Process()
    return process.num_handles() if ON_WINDOWS else process.num_fds()
