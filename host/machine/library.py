"""Loading libatari800: a copy for each machine, since it keeps its one in global variables."""

import os
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

from host.errors import UserError

PACKAGE = "atari_cards_emulator"
_COPY_PREFIX = "atari-cards-emulator-"


def installed_file() -> Path:
    """The compiled library that the build made."""
    return next(Path(_package().__path__[0]).glob("libatari800.*"))


class Library:
    """A private copy of the library.

    `with library as c:` gives the functions of emulator/machine.h, to one thread at a time.
    """

    def __init__(self) -> None:
        self.ffi: Any = _package().ffi
        self._lock = threading.RLock()
        with _temporary_copy(installed_file()) as self._copy:
            try:
                self._c: Any = self.ffi.dlopen(str(self._copy))
            except OSError as error:
                raise UserError(
                    f"cannot load the emulator (TMPDIR must allow programs to run): {error}"
                ) from None

    def __enter__(self) -> Any:
        self._lock.acquire()
        return self._c

    def __exit__(self, *exception: object) -> None:
        self._lock.release()

    def buffer(self, pointer: Any, size: int) -> Any:
        """Memory of the library's, which keeps it loaded for as long as a view of it lives."""
        return self.ffi.buffer(self.ffi.gc(pointer, lambda _: self), size)

    def __del__(self) -> None:
        if hasattr(self, "_c"):
            self._c.machine_stop()
            self.ffi.dlclose(self._c)
            if sys.platform == "win32":
                _remove(self._copy)


def _package() -> ModuleType:
    try:
        return import_module(PACKAGE)
    except ModuleNotFoundError as error:
        raise UserError(
            f"the emulator is not built ({error.name} is missing):"
            " run `make play`, or `pip install .`, in the project's folder"
        ) from None


@contextmanager
def _temporary_copy(original: Path) -> Iterator[Path]:
    """A copy that is then deleted, though on Windows not while it is loaded."""
    if sys.platform == "win32":
        _remove_abandoned_copies()
    descriptor, name = tempfile.mkstemp(original.suffix, _COPY_PREFIX)
    copy = Path(name)
    try:
        # Windows loads no file that is open for writing, and deletes none that is open at all.
        # So this keeps it from another process's sweep until it is loaded.
        with copy.open("rb"):
            with os.fdopen(descriptor, "wb") as file:
                file.write(original.read_bytes())
            yield copy
    finally:
        _remove(copy)


@cache
def _remove_abandoned_copies() -> None:
    """Sweep up after processes that were killed. Windows refuses to delete the copies in use."""
    for copy in Path(tempfile.gettempdir()).glob(f"{_COPY_PREFIX}*.dll"):
        _remove(copy)


def _remove(copy: Path) -> None:
    with suppress(OSError):
        copy.unlink()
