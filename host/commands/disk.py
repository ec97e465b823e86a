"""`atari-cards disk`: the files on DOS 2 disks, ours or anyone's."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePath

import click

from host.command_line import PATH, warn
from host.errors import UserError, one_line
from host.files import FileKind, KeptFile, read_file, write_output
from host.formats.atascii import ATASCII, EOL
from host.formats.atr import (
    DOUBLE_SECTOR,
    MAX_IMAGE_BYTES,
    STANDARD_SECTORS,
    DiskImage,
)
from host.formats.dos.directory import Entry, split_name
from host.formats.dos.filesystem import FileSystem
from host.formats.kinds import identify
from host.machine.dos import format_with_dos, without_device

MAX_FILE_BYTES = STANDARD_SECTORS * DOUBLE_SECTOR
_DEEPEST = 32  # folders within folders

app = click.Group("disk", help="Make a DOS 2 disk; list, copy and delete its files.")


@app.command()
@click.argument("image", type=PATH, help="The ATR or XFD file to make.")
def new(image: Path) -> None:
    """Make an empty disk with our DOS, which boots to BASIC's READY."""
    if os.path.lexists(image):
        raise UserError(f"{image} exists already: choose another name, or delete it first")
    blank = DiskImage.blank()
    if image.suffix.lower() == ".xfd":
        blank = DiskImage.parse(bytes(blank.sector_count * blank.sector_size), str(image))
    disk = format_with_dos(blank)
    _store(KeptFile(image, None), disk)
    print(f"made {one_line(str(image))}, with {len(disk.free_sectors())} free sectors")


@app.command("ls")
@click.argument("image", type=PATH, help="An ATR or XFD file.")
def list_files(image: Path) -> None:
    """List the files. A star marks a locked one."""
    with _opened(image) as disk:
        print(f"  {'NAME':12} SECTORS   BYTES")
        for path, folder, entry in _every_file(disk, "", set()):
            try:
                size = "" if entry.is_folder else str(len(folder.contents(entry)))
            except UserError as damage:
                size = "?"
                warn(str(damage))
            print(f"{'*' if entry.locked else ' '} {path:12} {entry.sector_count:7} {size:>7}")
        print(f"{len(disk.free_sectors())} free sectors of {disk.image.sector_size} bytes")


@app.command()
@click.argument("image", type=PATH, help="An ATR or XFD file.")
@click.argument("name", help="A file on the disk, such as GAME.BAS.")
@click.argument("out", type=PATH, help="The file to write.")
def get(image: Path, name: str, out: Path) -> None:
    """Copy a file from the disk, byte for byte."""
    with _opened(image) as disk:
        data = disk.read(without_device(name))
        if out.is_dir():
            raise UserError(f"{out} is a folder: give the name of the file to write")
        if out.exists() and out.samefile(image):
            raise UserError(f"{out} is the disk itself: give the copy another name")
        write_output(out, data, _kind_of(data, name, out))


@app.command()
@click.argument("image", type=PATH, help="An ATR or XFD file.")
@click.argument("file", type=PATH, help="The file to copy.")
@click.option("--name", help="Its name on the disk; its own by default.")
def put(image: Path, file: Path, name: str | None) -> None:
    """Copy a file to the disk. It replaces any that has its name."""
    with _changing(image) as disk:
        data = read_file(file, MAX_FILE_BYTES, "a DOS 2 disk", may_be_empty=True)
        name = _own_name(file) if name is None else without_device(name)
        replaced = disk.find(name)
        disk.write(name, data)
    print(f"{'replaced' if replaced else 'added'} {name.upper()}")


@app.command("rm")
@click.argument("image", type=PATH, help="An ATR or XFD file.")
@click.argument("name", help="A file on the disk, such as GAME.BAS.")
def remove(image: Path, name: str) -> None:
    """Delete a file from the disk."""
    with _changing(image) as disk:
        disk.delete(without_device(name))


@contextmanager
def _opened(path: Path) -> Iterator[FileSystem]:
    """The disk in a file. Its warnings wait for success, so that a failure is one line."""
    image = DiskImage.parse(read_file(path, MAX_IMAGE_BYTES, "a disk image"), str(path))
    yield FileSystem(image)
    for warning in image.warnings:
        warn(warning)


@contextmanager
def _changing(path: Path) -> Iterator[FileSystem]:
    with _opened(path) as disk:
        file = KeptFile(path, disk.image.to_bytes())
        map_error = disk.map_error()
        yield disk
        _store(file, disk)
    if map_error:
        warn(f"{path}: its free map was wrong, and has been mended: {map_error} free to use")


def _store(file: KeptFile, disk: FileSystem) -> None:
    if went_beside := file.write(disk.image.to_bytes()):
        raise UserError(went_beside)


def _every_file(
    folder: FileSystem, prefix: str, seen: set[int]
) -> Iterator[tuple[str, FileSystem, Entry]]:
    """Each entry with its path, and after a folder what it holds. `seen` stops a loop."""
    for entry in folder.entries():
        path = prefix + entry.name + ("/" if entry.is_folder else "")
        yield path, folder, entry
        if entry.is_folder and entry.first_sector not in seen and path.count("/") < _DEEPEST:
            seen.add(entry.first_sector)
            try:
                yield from _every_file(folder.folder(entry), path, seen)
            except UserError as damage:
                warn(str(damage))


def _kind_of(data: bytes, name: str, out: Path) -> FileKind:
    """What a copy may replace: a file in the same format, or else one like an earlier copy."""
    found = identify(data)

    def is_alike(old: bytes) -> bool:
        if found or identify(old):
            return identify(old) is found
        is_named_alike = out.suffix.upper() == PurePath(name).suffix.upper()
        are_texts = all(each.endswith(EOL.encode(ATASCII)) for each in (old, data))
        return is_named_alike or are_texts or len(old) == len(data)

    return FileKind(found.value if found else f"a copy of {name}", is_alike)


def _own_name(file: Path) -> str:
    try:
        split_name(file.name)
    except UserError as error:
        raise UserError(f"{error}; choose one with --name") from None
    return file.name
