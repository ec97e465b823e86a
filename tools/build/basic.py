"""Builds the disk that boots to READY, for someone who types a program in."""

from tools.build.system import boot_disk
from tools.build.whist import compile_checker


def build() -> dict[str, bytes]:
    """The files for disk_images/."""
    return {"basic.atr": boot_disk({"TYPO.BAS": compile_checker().tokenized}, None)}
