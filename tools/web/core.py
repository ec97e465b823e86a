"""The emulator as WebAssembly."""

import hashlib
import tempfile
from pathlib import Path

from filelock import FileLock

from emulator import compiler, source
from emulator.errors import BuildError
from host.errors import UserError
from host.files import make_folder, write_output
from tools.paths import ROOT

KEPT_IN = ROOT / "build" / "web"


def compiled_core() -> Path:
    """It takes half a minute to compile, so it is kept until something in emulator/ changes."""
    path = KEPT_IN / f"core-{_fingerprint()}.wasm"
    make_folder(KEPT_IN)
    with FileLock(KEPT_IN / "lock"):
        if not path.exists():
            write_output(path, _compile(), None)
    return path


def _fingerprint() -> str:
    files = (path for path in compiler.HERE.rglob("*") if path.is_file() and path.suffix != ".pyc")
    return hashlib.sha256(b"".join(path.read_bytes() for path in sorted(files))).hexdigest()[:16]


def _compile() -> bytes:
    try:
        zig = compiler.zig(compiler.WEBASSEMBLY)
        with tempfile.TemporaryDirectory() as folder:
            core = Path(folder, "core.wasm")
            compiler.compile_library(source.prepare(Path(folder)), core, zig)
            return core.read_bytes()
    except BuildError as error:
        raise UserError(str(error)) from None
