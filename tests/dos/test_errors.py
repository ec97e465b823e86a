"""Each fault gives DOS 2's error number, and harms no other file."""

import pytest

from tests.dos.driver import (
    APPEND,
    DELETE,
    LIST,
    LOCK,
    READ,
    RENAME,
    STATUS,
    UNLOCK,
    WRITE,
    DosError,
    contents,
    disk_with,
    lost_sectors,
    patch,
    relink,
    sample,
)
from tests.dos.foreign import NOT_DOS_2, miscounting

FILES = {"A": sample(1000), "B": sample(300, 1)}  # sectors 4 to 11, and 12 to 14
CHANGES = {
    "write": lambda dos: dos.write("D:A", b"x"),
    "append": lambda dos: dos.write("D:A", b"x", APPEND),
    "delete": lambda dos: dos.command(DELETE, "D:A"),
    "rename": lambda dos: dos.command(RENAME, "D:A,C"),
}
each_change = pytest.mark.parametrize("change", CHANGES.values(), ids=CHANGES)


def error(number):
    return pytest.raises(DosError, match=f"^{number}$")


@pytest.fixture
def stocked(dos):
    dos.insert(disk_with(FILES))
    return dos


def test_a_missing_file(stocked):
    for mode in (READ, APPEND):
        with error(170):
            stocked.open("D:C", mode)
    for command in (STATUS, DELETE, LOCK, UNLOCK, RENAME):
        with error(170):
            stocked.command(command, "D:C,E")


@pytest.mark.parametrize("name", ["D:", "D", "D:a", "D:.BAS", "D:A*", "D:" + "A" * 200])
def test_a_bad_name(dos, name):
    with error(165):
        dos.open(name, WRITE)


@pytest.mark.parametrize("names", ["D:A,B", "D:A", "D:A,", "D:A,.X"])
def test_a_bad_or_taken_new_name(stocked, names):
    with error(165):
        stocked.command(RENAME, names)
    assert contents(stocked.disk()) == FILES


def test_a_drive_that_dos_does_not_serve(dos):
    with error(160):
        dos.open("D3:A", READ)


@pytest.mark.parametrize("mode", [READ, LIST, WRITE])
def test_a_drive_that_is_switched_off(dos, mode):
    dos.atari.insert_disk(None, 2)
    with error(138):
        dos.open("D2:A", mode)


def test_modes_and_commands_that_dos_does_not_have(stocked):
    with error(168):
        stocked.open("D:A", READ | WRITE)
    for point_note_or_format in (37, 38, 254):
        with error(168):
            stocked.command(point_note_or_format, "D:A")


def test_a_fourth_file(stocked):
    for iocb in (1, 2, 3):
        stocked.open("D:A", READ, iocb)
    with error(161):
        stocked.open("D:B", READ, 4)
    stocked.command(DELETE, "D:B")
    assert [stocked.get(2000, iocb) for iocb in (1, 2, 3)] == [FILES["A"]] * 3


@each_change
def test_a_locked_file(stocked, change):
    stocked.command(LOCK, "D:A")
    with error(167):
        change(stocked)
    with error(167):
        stocked.command(STATUS, "D:A")
    assert stocked.read("D:A") == FILES["A"]


@each_change
@pytest.mark.parametrize("mode", [READ, WRITE, APPEND])
def test_a_file_that_is_open(stocked, change, mode):
    with stocked.opened("D:A", mode, iocb=2), error(167):
        change(stocked)
    assert not lost_sectors(stocked.disk())


def test_a_file_cannot_be_read_or_listed_until_it_is_closed(dos):
    with dos.opened("D:NEW", WRITE, iocb=2):
        assert dos.listing() == ["706 FREE SECTORS"]
        with error(167):
            dos.read("D:NEW")


@each_change
def test_write_protection(dos, change):
    dos.insert(disk_with(FILES), write_protect=True)
    with error(144):
        change(dos)
    assert dos.read("D:A") == FILES["A"]
    dos.write("D2:C", b"c")
    assert contents(dos.disk(2)) == {"C": b"c"}


def test_a_file_that_cannot_be_closed_leaves_nothing_for_the_next_disk(dos):
    dos.open("D:LOST", WRITE)
    dos.put(sample(2000))
    dos.insert(dos.disk(), write_protect=True)
    with error(144):
        dos.close()
    dos.insert(disk_with(FILES))
    for iocb in (1, 2, 3):
        dos.open(f"D:NEW{iocb}", WRITE, iocb)
    for iocb in (1, 2, 3):
        dos.close(iocb)
    assert contents(dos.disk()) == FILES | {"NEW1": b"", "NEW2": b"", "NEW3": b""}
    assert not lost_sectors(dos.disk())


def test_a_full_disk_keeps_what_fitted(dos):
    files = {"BIG": sample(125 * 704)}
    dos.insert(disk_with(files))
    with error(162):
        dos.write("D:MORE", sample(1000))
    for name, mode in (("D:NONE", WRITE), ("D:BIG", APPEND)):
        with error(162):
            dos.open(name, mode)
    assert contents(dos.disk()) == files | {"MORE": sample(375)}
    assert dos.listing()[-1] == "000 FREE SECTORS"
    assert not lost_sectors(dos.disk())


def test_a_full_directory(dos):
    files = {f"F{number}": bytes([number]) for number in range(64)}
    dos.insert(disk_with(files))
    with error(169):
        dos.open("D:MORE", WRITE)
    assert len(dos.listing()) == 65
    dos.command(DELETE, "D:F63")
    dos.write("D:MORE", sample(300))
    assert dos.disk().find("MORE").slot == 63
    assert dos.read("D:MORE") == sample(300)


BREAKS = {
    "into another file": lambda disk: relink(disk, 6, 13),
    "into the boot sectors": lambda disk: relink(disk, 6, 2),
    "into the free map": lambda disk: relink(disk, 6, 360),
    "into the directory": lambda disk: relink(disk, 6, 368),
    "to itself": lambda disk: relink(disk, 6, 6),
    "back to the start": lambda disk: relink(disk, 11, 4),
    "too many bytes": lambda disk: patch(disk, 6, 127, b"\x7e"),
    "no such first sector": lambda disk: patch(disk, 361, 3, b"\xff\xff"),
}


@pytest.mark.parametrize("damage", BREAKS.values(), ids=BREAKS)
def test_a_broken_chain(dos, damage):
    disk = disk_with(FILES)
    damage(disk)
    dos.insert(disk)
    with dos.opened("D:A", READ), error(164):
        dos.get(4 * len(FILES["A"]))
    for change in ("append", "delete"):
        with error(164):
            CHANGES[change](dos)
    dos.write("D:C", sample(5000))
    assert contents(dos.disk()) == {"B": FILES["B"], "C": sample(5000)}


def test_a_long_loop_ends_too(dos):
    disk = disk_with({"A": sample(125 * 300)})
    relink(disk, 303, 4)
    dos.insert(disk)
    with error(164):
        dos.read("D:A")


def test_a_foreign_disk_is_not_changed(dos):
    for damage in NOT_DOS_2.values():
        disk = disk_with(FILES)
        damage(disk)
        dos.insert(disk)
        for change in (*CHANGES.values(), lambda dos: dos.command(LOCK, "D:*.*")):
            with error(163):
                change(dos)
        assert dos.atari.disk() == disk.image.to_atr()


def test_files_are_still_read_from_a_disk_whose_map_is_wrong(dos):
    disk = disk_with(FILES)
    NOT_DOS_2["too low a count"](disk)
    dos.insert(disk)
    assert dos.read("D:A") == FILES["A"]
    assert dos.listing()[-1] == "695 FREE SECTORS"


def test_a_map_that_counts_sector_720_as_mydos_does_is_good(dos):
    disk = disk_with(FILES)
    miscounting(1)(disk)
    patch(disk, 360, 100, b"\x80")
    dos.insert(disk)
    dos.write("D:C", b"c")
    assert contents(dos.disk()) == FILES | {"C": b"c"}
