"""Where the sources and the built media lie in a checkout."""

from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ATARI = ROOT / "atari"
DISK_IMAGES = ROOT / "disk_images"
RELEASED_DISKS = ROOT / "tests" / "released" / "disks"
