"""Tiny programs and media, made by hand so that these tests need no toolchain."""

import struct

from host.formats.atr import DiskImage

PAGE_6 = 0x600
FLAG = 0x680
JAM = 0x02
SIOV = 0xE459
SUCCESS, TIMEOUT, DEVICE_ERROR = 1, 138, 144


def set_flag_and_spin(origin):
    return bytes([0xA9, 42, 0x8D]) + struct.pack("<HBH", FLAG, 0x4C, origin + 5)


def executable(code=None):
    code = set_flag_and_spin(PAGE_6) if code is None else code
    run_address = struct.pack("<3H", 0x2E0, 0x2E1, PAGE_6)
    return struct.pack("<3H", 0xFFFF, PAGE_6, PAGE_6 + len(code) - 1) + code + run_address


def boot_sector():
    return struct.pack("<BBHH", 0, 1, 0x700, 0x706) + set_flag_and_spin(0x706)


def boot_disk():
    image = DiskImage.blank()
    image.write(1, boot_sector())
    return image.to_atr()


def chunk(kind, body=b"", value=0):
    return struct.pack("<4sHH", kind, len(body), value) + body


def tape(data):
    parts = [data[start : start + 128] for start in range(0, len(data), 128)]
    records = [b"UU\xfc" + part.ljust(128, b"\0") for part in parts] + [b"UU\xfe" + bytes(128)]
    if len(data) % 128:
        records[-2] = b"UU\xfa" + parts[-1].ljust(127, b"\0") + bytes([len(parts[-1])])
    return chunk(b"FUJI") + b"".join(
        chunk(b"data", record + bytes([(sum(record) - 1) % 255 + 1]), 260 if number else 20_000)
        for number, record in enumerate(records)
    )


def boot_tape():
    return tape(boot_sector().ljust(128, b"\0"))


def poke(atari, address, data):
    atari.memory[address : address + len(data)] = list(data)


def transfer_sector(atari, command, sector, drive=1):
    """Read ("R") or write ("W") a sector at $4000 through the OS. Returns its status."""
    direction = 0x40 if command == "R" else 0x80
    block = struct.pack("<4B4H", 0x31, drive, ord(command), direction, 0x4000, 2, 128, sector)
    poke(atari, 0x300, block)
    return atari.call(SIOV).y
