"""The Atari's printer, as a text file."""

from pathlib import Path

from host import folders
from host.files import KeptFile, write_numbered

_INVERSE = 0x80
_PLAIN_TEXT = {
    code: plain if plain.isprintable() or plain in "\n\t\f" else "?"
    for code in range(256)
    for plain in [chr(code & ~_INVERSE)]
}


class Printout:
    """Makes its file when the first character comes. Rewinding takes nothing off the paper."""

    def __init__(self, name: str, printed: str) -> None:
        self._file: KeptFile | None = None
        self._name = name
        self._length = len(printed)

    @property
    def path(self) -> Path | None:
        return self._file.path if self._file else None

    def skip_to(self, printed: str) -> None:
        self._length = len(printed)

    def update(self, printed: str) -> bool:
        """Add what is new in all that the Atari has printed, and say if there was any."""
        if len(printed) == self._length:
            return False
        new = printed[self._length :].translate(_PLAIN_TEXT).encode("ascii")
        if self._file:
            self._file.write((self._file.contents or b"") + new)
        else:
            self._file = KeptFile(write_numbered(folders.printouts(), self._name, ".txt", new), new)
        self._length = len(printed)
        return True
