"""The messages under the picture. Each stays for long enough to be read."""

import time

SECONDS = 2.0
SECONDS_A_LETTER = 0.04
MOST_REPORTS = 3


class Notices:
    """A passing remark gives way to the next. A report is hidden by nothing that follows it."""

    def __init__(self) -> None:
        self._reports: dict[str, float] = {}  # each with the time at which it goes
        self._remark, self._remark_ends = "", 0.0

    def remark(self, message: str) -> None:
        self._remark, self._remark_ends = message, time.monotonic() + _reading_time(message)

    def report(self, message: str) -> None:
        self._reports.pop(message, None)
        self._reports = dict(list(self._reports.items())[1 - MOST_REPORTS :])
        now = time.monotonic()
        on_show = [each for each, ends in self._reports.items() if now < ends]
        self._reports[message] = now + _reading_time("".join([*on_show, message]))

    def text(self, status: str) -> str:
        """A line for each message that is on show. A screen's `status` hides the remark."""
        now = time.monotonic()
        reports = [message for message, ends in self._reports.items() if now < ends]
        last = status or (self._remark if now < self._remark_ends else "")
        return "\n".join(filter(None, [*reports, last]))


def _reading_time(message: str) -> float:
    return SECONDS + SECONDS_A_LETTER * len(message)
