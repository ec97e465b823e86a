"""Where the sources and the built media lie in a checkout."""

from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ATARI = ROOT / "atari"
DISK_IMAGES = ROOT / "disk_images"
OLD_DISKS = {
    "released": ROOT / "tests" / "released" / "disks",
    "previous": ROOT / "tests" / "released" / "0.1.0-1d2cf6c",
}
"""The folders of earlier releases' disks, by the name that the arena gives their opponents."""
