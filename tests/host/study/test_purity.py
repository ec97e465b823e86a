"""The study runs in the web page, where there is nothing but Python's own library."""

import subprocess
import sys

PROGRAM = """
import importlib, pkgutil, sys
for name in ("numpy", "pygame", "cffi", "ctypes", "PIL", "platformdirs", "filelock", "click"):
    sys.modules[name] = None
import host.browser.door, host.study
for module in pkgutil.walk_packages(host.study.__path__, "host.study."):
    importlib.import_module(module.name)
from host import catalogue
for program in catalogue.GAME_DISKS:
    assert program.view.SIGNATURE and all(game.record for game in program.games)
"""


def test_the_study_and_the_views_load_with_no_emulator_and_no_window():
    subprocess.run([sys.executable, "-c", PROGRAM], check=True)
