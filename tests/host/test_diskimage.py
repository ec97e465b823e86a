import struct

import pytest

from host.errors import UserError
from host.formats.atr import MAX_IMAGE_BYTES, DiskImage


def header(size, sector_size):
    return struct.pack("<HHHB9x", 0x0296, size // 16 % 65536, sector_size, size // 16 // 65536)


def sectors(count, size):
    """Each is filled with a byte of its own."""
    return [bytes([number % 255 + 1]) * (128 if number < 3 else size) for number in range(count)]


DOUBLE = sectors(720, 256)
LAYOUTS = {
    "single": (128, sectors(720, 128), b"".join(sectors(720, 128))),
    "enhanced": (128, sectors(1040, 128), b"".join(sectors(1040, 128))),
    "double, packed": (256, DOUBLE, b"".join(DOUBLE)),
    "double, padded": (256, DOUBLE, b"".join(sector.ljust(256, b"\0") for sector in DOUBLE)),
    "double, with a gap": (256, DOUBLE, b"".join([*DOUBLE[:3], bytes(384), *DOUBLE[3:]])),
}
SINGLE = LAYOUTS["single"][2]


@pytest.mark.parametrize("has_header", [True, False], ids=["atr", "xfd"])
@pytest.mark.parametrize(("size", "expected", "body"), LAYOUTS.values(), ids=LAYOUTS)
def test_every_layout_is_read_and_kept(size, expected, body, has_header):
    data = header(len(body), size) * has_header + body
    image = DiskImage.parse(data, "disk")
    assert [image.read(number) for number in range(1, image.sector_count + 1)] == expected
    assert image.warnings == ()
    plain = b"".join(expected)
    assert image.to_atr() == header(len(plain), size) + plain

    image.write(len(expected), b"new")
    assert image.to_bytes() == data[:-size] + b"new".ljust(size, b"\0")


@pytest.mark.parametrize(("stated", "body"), [(0, SINGLE), (2**24, SINGLE), (92160, SINGLE + b"x")])
def test_a_header_with_the_wrong_length_is_a_warning(stated, body):
    image = DiskImage.parse(header(stated, 128) + body, "disk")
    assert image.sector_count == 720
    assert image.warnings == (f"disk: the header says {stated} bytes, but {len(body)} follow it",)


@pytest.mark.parametrize("layout", ["double, packed", "double, padded"])
@pytest.mark.parametrize("change", [-1000, -128, -1, 1, 128, 1000])
def test_double_density_keeps_its_layout_when_cut_or_padded(layout, change):
    body = LAYOUTS[layout][2]
    changed = (body + bytes(1000))[: len(body) + change]
    image = DiskImage.parse(header(len(body), 256) + changed, "disk")
    assert image.read(360) == DOUBLE[359]


@pytest.mark.parametrize("layout", ["double, packed", "double, padded"])
@pytest.mark.parametrize("stated", [0, 183936, 184320])
def test_a_standard_length_outweighs_the_header(layout, stated):
    image = DiskImage.parse(header(stated, 256) + LAYOUTS[layout][2], "disk")
    assert image.read(360) == DOUBLE[359]


def test_a_missing_sector_is_named():
    image = DiskImage.parse(header(len(SINGLE), 128) + SINGLE[:1000], "disk")
    with pytest.raises(UserError, match="truncated: it ends at sector 7, and sector 8 is needed"):
        image.read(8)


@pytest.mark.parametrize(
    ("data", "name", "cause"),
    [
        (b"", "a.atr", "is empty"),
        (b"\x96\x02\x80", "a.atr", "within the ATR header"),
        (header(92160, 128) + bytes(200), "a.atr", "within the boot sectors"),
        (header(92160, 512) + SINGLE, "a.atr", "sectors of 512 bytes"),
        (b"PK" + bytes(1022), "a.atr", "not a disk image"),
        (SINGLE[:-1], "a.XFD", "truncated or not an XFD"),
        (bytes(MAX_IMAGE_BYTES + 1), "a.xfd", "too large"),
        (bytes(128 * 65536), "a.xfd", "over 65535 sectors"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_disk_is_refused(data, name, cause):
    with pytest.raises(UserError, match=f"^{name} .*{cause}"):
        DiskImage.parse(data, name)
