"""Fetching libatari800, and applying our patches to it.

The library is published only inside the omnivore sdist, which comes from the user's own package
index. To change a patch, `prepare` a folder, commit it to a scratch repository, edit, and take
`git diff -U1 --no-prefix`. The text above a patch's first file says why it is there.
"""

import hashlib
import os
import subprocess
import sys
import tarfile
from pathlib import Path

import patch_ng

from emulator.errors import BuildError

VERSION = "1.99.9"
ARCHIVE = f"omnivore-{VERSION}.tar.gz"
SHA256 = "b383c773b96277f162dcf4a498100183adb7ed2a20482ececb7db752e6b27c38"
ARCHIVE_VARIABLE = "ATARI_CARDS_OMNIVORE"

PATCHES = Path(__file__).with_name("patches")
_FOLDERS = ("libatari800/", "libdebugger/", "libudis/")


def prepare(folder: Path) -> Path:
    """Put the patched source somewhere under `folder`, and return its root."""
    root = folder / "source"
    unpack(fetch(folder), root)
    for patch in sorted(PATCHES.glob("*.patch")):
        apply_patch(patch, root)
    return root


def fetch(folder: Path) -> Path:
    """The omnivore sdist: the user's own copy, or one downloaded into `folder`."""
    archive = Path(os.environ.get(ARCHIVE_VARIABLE) or _download(folder))
    if not archive.is_file():
        raise BuildError(f"{ARCHIVE_VARIABLE} names {archive}, which is not a file")
    with archive.open("rb") as file:
        if hashlib.file_digest(file, "sha256").hexdigest() != SHA256:
            raise BuildError(f"{archive} is not the published {ARCHIVE}: its SHA-256 differs")
    return archive


def _download(folder: Path) -> Path:
    requirements = folder / "requirements.txt"
    requirements.write_text(f"omnivore=={VERSION} --hash=sha256:{SHA256}\n", "ascii")
    environment = dict(os.environ)
    if uv_index := environment.get("UV_DEFAULT_INDEX") or environment.get("UV_INDEX_URL"):
        environment.setdefault("PIP_INDEX_URL", uv_index)
    environment["PYTHONUTF8"] = "1"  # The sdist's setup.py reads text in the default encoding.
    options = "--no-deps --no-build-isolation --no-binary :all: --require-hashes --no-input"
    command = [sys.executable, "-m", "pip", "download", *options.split()]
    command += ["--disable-pip-version-check", "--dest", str(folder), "-r", str(requirements)]
    result = subprocess.run(command, env=environment, capture_output=True)
    if result.returncode != 0:
        print(result.stderr.decode(errors="replace"), file=sys.stderr)
        raise BuildError(
            f"could not download {ARCHIVE}, which holds the emulator, from your package index:"
            f" check the network and pip's settings, or set {ARCHIVE_VARIABLE} to a copy of it"
        )
    return folder / ARCHIVE


def unpack(archive: Path, root: Path) -> None:
    """Take the library's folders out of the sdist."""
    with tarfile.open(archive) as tar:
        for member in tar:
            name = member.name.partition("/")[2]
            if name.startswith(_FOLDERS) and (contents := tar.extractfile(member)):
                (root / name).parent.mkdir(parents=True, exist_ok=True)
                (root / name).write_bytes(contents.read())


def apply_patch(patch: Path, root: Path) -> None:
    """Every line that the patch quotes must be at the very line number that it gives."""
    changes = patch_ng.fromfile(str(patch))
    if not (changes and changes.apply(root=str(root), fuzz=False)):
        raise BuildError(f"{patch.name} does not apply to {ARCHIVE}")
