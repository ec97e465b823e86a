import re

import pytest

from host import UserError
from tests.systems import ON_WINDOWS

MISSING_TOOL = re.compile("no C compiler was found|comes with the cc65 package|needs Xvfb")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    """Windows has none of the developers' tools. Anywhere else, lacking one is a failure."""
    report = yield
    error = call.excinfo and call.excinfo.value
    if ON_WINDOWS and isinstance(error, UserError) and MISSING_TOOL.search(str(error)):
        report.outcome, report.longrepr = "skipped", (str(item.path), 0, str(error))
    return report
