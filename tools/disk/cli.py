"""`python -m tools disk`: the files on DOS 2 disks, ours or anyone's."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from host.errors import UserError, one_line
from host.files import read_file, write_output
from host.formats.atr import (
    BOOT_SECTORS,
    DOUBLE_SECTOR,
    MAX_IMAGE_BYTES,
    STANDARD_SECTORS,
    DiskImage,
)
from tools.disk.directory import split_name
from tools.disk.filesystem import FileSystem
from tools.paths import DISK_IMAGES

MAX_FILE_BYTES = STANDARD_SECTORS * DOUBLE_SECTOR

app = typer.Typer(no_args_is_help=True, help="Make a DOS 2 disk; list, copy and delete its files.")

Image = Annotated[Path, typer.Argument(help="An ATR or XFD file.")]
Name = Annotated[str, typer.Argument(help="A file on the disk, such as GAME.BAS.")]


@app.command()
def new(image: Annotated[Path, typer.Argument(help="The ATR file to make.")]) -> None:
    """Make an empty disk with our DOS, which boots to BASIC's READY."""
    if os.path.lexists(image):
        raise UserError(f"{image} exists already: choose another name, or delete it first")
    disk = FileSystem.format(DiskImage.blank())
    with _opened(DISK_IMAGES / "basic.atr") as master:  # built already, so no assembler is needed
        for sector in range(1, BOOT_SECTORS + 1):
            disk.image.write(sector, master.image.read(sector))
        disk.write("DOS.SYS", master.read("DOS.SYS"))
    write_output(image, disk.image.to_atr(), None)
    print(f"made {one_line(str(image))}, with {len(disk.free_sectors())} free sectors")


@app.command("ls")
def list_files(image: Image) -> None:
    """List the files. A star marks a locked one."""
    with _opened(image) as disk:
        print(f"  {'NAME':12} SECTORS   BYTES")
        for entry in disk.entries():
            try:
                size = str(len(disk.contents(entry)))
            except UserError as damage:
                size = "?"
                _warn(str(damage))
            print(
                f"{'*' if entry.locked else ' '} {entry.name:12} {entry.sector_count:7} {size:>7}"
            )
        print(f"{len(disk.free_sectors())} free sectors of {disk.image.sector_size} bytes")


@app.command()
def get(
    image: Image, name: Name, out: Annotated[Path, typer.Argument(help="The file to write.")]
) -> None:
    """Copy a file from the disk, byte for byte."""
    with _opened(image) as disk:
        data = disk.read(_without_device(name))
        if out.is_dir():
            raise UserError(f"{out} is a folder: give the name of the file to write")
        if out.exists() and out.samefile(image):
            raise UserError(f"{out} is the disk itself: give the copy another name")
        write_output(out, data, None)


@app.command()
def put(
    image: Image,
    file: Annotated[Path, typer.Argument(help="The file to copy.")],
    name: Annotated[
        str | None, typer.Option(help="Its name on the disk; its own by default.")
    ] = None,
) -> None:
    """Copy a file to the disk. It replaces any that has its name."""
    with _opened(image) as disk:
        data = read_file(file, MAX_FILE_BYTES, "a DOS 2 disk", may_be_empty=True)
        name = _own_name(file) if name is None else _without_device(name)
        replaced = disk.find(name)
        disk.write(name, data)
        write_output(image, disk.image.to_bytes(), None)
        print(f"{'replaced' if replaced else 'added'} {name.upper()}")


@app.command("rm")
def remove(image: Image, name: Name) -> None:
    """Delete a file from the disk."""
    with _opened(image) as disk:
        disk.delete(_without_device(name))
        write_output(image, disk.image.to_bytes(), None)


@contextmanager
def _opened(path: Path) -> Iterator[FileSystem]:
    """The disk in a file. Its warnings wait for success, so that a failure is one line."""
    image = DiskImage.parse(read_file(path, MAX_IMAGE_BYTES, "a disk image"), str(path))
    yield FileSystem(image)
    for warning in image.warnings:
        _warn(warning)


def _own_name(file: Path) -> str:
    try:
        split_name(file.name)
    except UserError as error:
        raise UserError(f"{error}; choose one with --name") from None
    return file.name


def _without_device(name: str) -> str:
    return re.sub(r"^[Dd]\d?:", "", name)


def _warn(message: str) -> None:
    print(f"warning: {one_line(message)}", file=sys.stderr)
