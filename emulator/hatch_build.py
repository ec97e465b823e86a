"""The build hook: compile the emulator and put it in the wheel.

The result is a top-level package of its own, which `host` finds whether it was installed or is
being run from a checkout.
"""

import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any

import cffi
from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from hatchling.builders.wheel import WheelBuilderConfig

sys.path.insert(0, str(Path(__file__).parents[1]))  # Hatchling loads this file by its path.

from emulator import compiler, native, source
from emulator.errors import BuildError

PACKAGE = "atari_cards_emulator"


class EmulatorHook(BuildHookInterface[WheelBuilderConfig]):
    def dependencies(self) -> list[str]:
        """What the installer must fetch besides `build-system.requires`."""
        return native.requirements()

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._scratch = tempfile.TemporaryDirectory()
        package = Path(self._scratch.name, PACKAGE)
        try:
            self._build(package)
        except BuildError as error:
            sys.exit(f"error: {error}")

        build_data.update(pure_python=False, tag=f"py3-none-{native.platform_tag()}")
        if version == "editable":
            build_data["force_include_editable"][str(package)] = PACKAGE
        else:
            build_data["force_include"][str(package)] = PACKAGE
            build_data["force_include"][str(Path(self.root, "disk_images"))] = "host/disk_images"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()

    def _build(self, package: Path) -> None:
        """Make a folder that holds the library and its binding."""
        chosen = native.choose_compiler()
        package.mkdir()
        with tempfile.TemporaryDirectory() as scratch:
            self.app.display_waiting(f"Fetching the emulator's source, {source.ARCHIVE}")
            root = source.prepare(Path(scratch))
            self.app.display_waiting(f"Compiling it with {chosen.name}: this can take minutes")
            library = root / native.library_name()  # A linker may leave other files beside it.
            compiler.compile_library(root, library, chosen)
            shutil.move(library, package)
        _write_binding(package / "__init__.py")


def _write_binding(module: Path) -> None:
    """Parse machine.h now, so that starting a machine need not."""
    binding = cffi.FFI()
    binding.cdef((compiler.HERE / "machine.h").read_text("ascii").replace("PUBLIC ", ""))
    binding.set_source(PACKAGE, None)
    binding.emit_python_code(str(module))
