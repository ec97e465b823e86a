import contextlib
import json
import random
import re
import tracemalloc

import pytest

from host import Atari, UserError
from host.recording import Recorder, Recording, replay
from host.recording.format import MAX_BYTES


def parse(text):
    return Recording.parse(text.encode())


def test_reading_and_writing_give_the_same_bytes(text):
    assert parse(text).to_bytes().decode() == text


def test_input_and_checkpoints_can_be_read(text):
    assert re.search(r"^\d+ hold fire\n\d+ (release|answer)", text, re.MULTILINE)
    assert re.search(r'^\d+ prompt \w{8} \{.*"your hand": "(\w\w ){12}\w\w"', text, re.MULTILINE)


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: text.encode("utf-16"),
        lambda text: text.rstrip().encode(),
        lambda text: ("\n# my best game\n" + text.replace("\n", "  \n\n")).encode(),
    ],
    ids=["windows", "old-mac", "utf-16", "no-last-line-end", "comments-and-spaces"],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(text, save):
    assert Recording.parse(save(text)) == parse(text)


def test_a_recording_cut_anywhere_after_its_header_keeps_every_whole_line(text):
    whole, start = parse(text), text.index("\nplay\n") + 6
    for length in range(start, len(text) - 1, 13):
        cut = parse(text[:length])
        assert cut.truncated
        assert cut.events == whole.events[: text.count("\n", start, length)]
    with pytest.raises(UserError, match="truncated: it ends before play begins"):
        parse(text[: start - 500])


@pytest.mark.parametrize(
    ("pattern", "replacement", "cause"),
    [
        ("recording 1", "recording 2", "newer format 2"),
        ("atari-cards", "shopping", "is not a recording"),
        ('"model": "xl"', '"model": "-config"', "line 2: the model must be"),
        ('"model"', '"options": "-hreadwrite", "model"', "line 2: .*machine is damaged"),
        ('"ram": 64', '"ram": true', "line 2: ram cannot be True"),
        ('"os_rom": ""', '"os_rom": "my.rom"', "line 2: os_rom is not a SHA-256"),
        (r"machine .*", "machine " + "[" * 100_000, "line 2"),
        ("seed 3", "seed -3", "line 3: '-3' is not a number"),
        (r"medium .*", "medium ../other.atr", "line 4: it lacks a SHA-256"),
        (r"(medium \w+ .{99})", r"\1!", "line 4"),
        ("hold fire", "hold on", "'on' cannot be held"),
        ("hold fire", "hold key=999", "not a number from 0 to 256"),
        ("release", "explode", "no known event"),
        (r"\d+ release", "1 release", "out of order"),
        (r"\d+ end", "999999999 end", "the limits are"),
        (r"\{\"program.*", "[]", "not a JSON object"),
        ('"program": "whist"', '"program": [1]', "texts and whole numbers"),
        (r"(\d+) end .*", r"\g<0>\n\1 reset", "out of order"),
    ],
    ids=lambda value: value[:20],
)
def test_damage_is_refused_with_its_line(text, pattern, replacement, cause):
    with pytest.raises(UserError, match=cause):
        parse(re.sub(pattern, replacement, text, count=1))


def test_a_damaged_or_absent_disk_is_refused(text):
    with pytest.raises(UserError, match="that it carries are damaged"):
        replay(parse(re.sub(r"(medium \w+ .{96}).{8}", r"\1AAAAAAAA", text)))
    with pytest.raises(UserError, match=r"it needs media.\w{64}.zlib"):
        replay(parse(re.sub(r"(medium \w+) .*", r"\1", text)))


def test_an_oversized_recording_is_refused_unread(path):
    with path.open("ab") as file:
        file.truncate(MAX_BYTES + 1)
    with pytest.raises(UserError, match="too large for a recording"):
        Recording.load(path)


def test_any_damage_is_either_read_or_refused(text):
    chance, lines = random.Random(6), text.splitlines(keepends=True)
    refused = 0
    for _ in range(400):
        damaged = lines.copy()
        line = damaged[place := chance.randrange(len(lines))]
        cut = chance.randrange(min(len(line), 300))
        damaged[place] = (
            line[:cut] + chance.choice('\0 \n"-{9é') + line[cut + chance.randrange(3) :]
        )
        refused += 1
        with contextlib.suppress(UserError):
            parse("".join(damaged))
            refused -= 1
    assert refused > 200


@pytest.mark.parametrize("changes", ["{}", '{"0": NUMBER}'])
def test_memory_is_in_proportion_to_the_file(changes):
    with Atari() as atari:
        header = str(Recorder(None, atari).recording().header)
    facts = json.dumps({str(number): number for number in range(64)})
    lines = (f"{n} prompt 00000000 {changes.replace('NUMBER', str(n))}\n" for n in range(20_000))
    data = f"{header}0 prompt 00000000 {facts}\n{''.join(lines)}".encode()
    tracemalloc.start()
    try:
        if changes == "{}":
            assert len(Recording.parse(data).prompts) == 20_001
        else:
            with pytest.raises(UserError, match="the limit is a fact for each 4 bytes"):
                Recording.parse(data)
        assert tracemalloc.get_traced_memory()[1] < 20 * len(data)
    finally:
        tracemalloc.stop()
