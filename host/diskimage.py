"""The public import of the disk image class, which `tools.disk.FileSystem` takes."""

from host.formats.atr import DiskImage

__all__ = ["DiskImage"]
