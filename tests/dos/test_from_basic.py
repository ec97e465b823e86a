"""DOS as someone at the keyboard meets it."""

import pytest

from host import Atari
from host.formats.xex import binary_load_file
from tests.dos.driver import contents, disk_with, file_system, lost_sectors, relink, sample
from tools.build.system import boot_disk

LINES = ["10 PRINT 6*7", *(f"{number} REM {'FILLER ' * 12}END" for number in range(20, 200, 10))]
LISTING = "".join(f"{line}\x9b" for line in LINES).encode("latin-1")
INITAD, RUNAD = 0x02E2, 0x02E0


def enter(atari, line):
    """Type a command on a clear screen, and return what follows it."""
    atari.type(f"GR.0:{line}:? 111*111\n")
    atari.run(3)
    atari.run_until(lambda: "ERROR" in atari.text().upper() or "12321" in atari.text().split())
    atari.run(5)
    return " ".join(atari.text().upper().split())


def test_save_load_list_enter_and_run(dos):
    atari = dos.atari
    dos.insert(disk_with({"A.LST": LISTING}))
    atari.type('ENTER "D:A.LST"\n')
    atari.run(120)
    enter(atari, 'SAVE "D2:A.BAS"')
    atari.type('NEW\nLOAD "D2:A.BAS"\n')
    atari.run(20)
    enter(atari, 'LIST "D:B.LST"')
    assert dos.disk().read("B.LST") == LISTING
    atari.type('NEW\nRUN "D2:A.BAS"\n')
    atari.wait_for("42")


def test_basic_writes_bytes_between_block_transfers(dos):
    """PUT bypasses CIO, whose length from the last call must not be taken for its own."""
    enter(dos.atari, 'OPEN #1,8,0,"D:A":FOR I=0 TO 399:POKE 34,11:POKE 41,9:? #1;"X";:N.I:CL.#1')
    assert dos.disk().read("A") == b"X" * 400


@pytest.mark.parametrize(
    ("line", "number"),
    [
        ('LOAD "D:NONE"', 170),
        ('OPEN #1,4,0,"D:A":PUT #1,0', 135),
        ('OPEN #1,9,0,"D:A":GET #1,X', 131),
        ('OPEN #1,4,0,"D:A":GET #1,X:GET #1,X', 136),
        ('XIO 35,#1,0,0,"D:A":SAVE "D:A"', 167),
    ],
)
def test_basic_reports_the_error_number(dos, line, number):
    dos.insert(disk_with({"A": b"a"}))
    assert f"ERROR- {number}" in enter(dos.atari, line)
    assert contents(dos.disk()) == {"A": b"a"}


def test_the_dos_command_and_reset_keep_the_program_and_the_handler(dos):
    atari = dos.atari
    atari.type("10 ? 6*7\nDOS\n")
    atari.wait_for("DOS has no menu")
    atari.run(30)
    enter(atari, 'OPEN #1,8,0,"D:CUT":FOR I=1 TO 300:PUT #1,1:N.I')
    atari.reset()
    atari.run(60)
    enter(atari, 'SAVE "D:KEPT"')
    atari.type('NEW\nRUN "D:KEPT"\n')
    atari.wait_for("42")
    assert [(entry.slot, entry.name) for entry in dos.disk().entries()] == [(0, "KEPT")]
    assert not lost_sectors(dos.disk())


def test_break_does_not_cut_a_transfer_short(slow_dos):
    atari, data = slow_dos.atari, sample(2000)
    atari.observers.append(lambda: atari.hold(key=0x100 if atari.frame % 23 == 0 else None))
    slow_dos.write("D:A", data)
    assert slow_dos.read("D:A") == slow_dos.disk().read("A") == data


def storing(value, address):
    """lda #value; sta address; rts"""
    return bytes([0xA9, value, 0x8D, address & 0xFF, address >> 8, 0x60])


# The second segment overwrites the first, so INITAD must be called between them.
PROGRAM = binary_load_file([(0x4000, storing(1, 0x600)), (INITAD, b"\x00\x40")])
PROGRAM += binary_load_file([(0x4000, storing(2, 0x601) + bytes(506)), (RUNAD, b"\x00\x40")])


def test_any_binary_load_file_serves_as_autorun():
    with Atari(boot_disk({"AUTORUN.SYS": PROGRAM}, None)) as atari:
        atari.wait_for("READY")
        assert list(atari.memory[0x600:0x602]) == [1, 2]
        assert "damaged" not in atari.text()


@pytest.mark.parametrize("autorun", [b"", b"text", PROGRAM[:-1], PROGRAM[:-3], PROGRAM[:100]])
def test_a_damaged_autorun_is_named_and_not_run(autorun):
    with Atari(boot_disk({"AUTORUN.SYS": autorun}, None)) as atari:
        atari.wait_for("READY")
        assert "AUTORUN.SYS is damaged." in atari.text()
        assert atari.memory[0x601] == 0


def test_the_boot_finds_dos_wherever_it_lies():
    disk = file_system(boot_disk({}, None))
    system = disk.read("DOS.SYS")
    disk.delete("DOS.SYS")
    for number in range(20):
        disk.write(f"DOS{number}.SYS", sample(2200))
    disk.write("DOS.SYS", system)
    with Atari(disk.image.to_atr()) as atari:
        atari.wait_for("READY")
        assert "ERROR" not in enter(atari, 'SAVE "D:A"')


@pytest.mark.parametrize(
    "damage", [lambda disk: disk.delete("DOS.SYS"), lambda disk: relink(disk, 6, 4)]
)
def test_a_missing_or_looping_dos_is_named(damage):
    disk = file_system(boot_disk({}, None))
    damage(disk)
    with Atari(disk.image.to_atr()) as atari:
        assert atari.wait_for("No DOS.SYS") > 0


def test_with_no_cartridge_and_no_autorun_it_says_why_nothing_starts():
    with Atari(boot_disk({}, None), model="800", basic=False) as atari:
        assert atari.wait_for("DOS has no menu") > 0
