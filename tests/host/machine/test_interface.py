"""The `Atari` class as programs meet it: mistakes, threads, and the examples in its docstrings."""

import doctest
import inspect
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from host import Atari, Snapshot, UserError
from host.machine.library import Library

KEYWORDS = list(inspect.signature(Atari).parameters)
PUBLIC = [name for name in dir(Atari) if not name.startswith("_")]


@pytest.mark.parametrize("keyword", KEYWORDS)
@pytest.mark.parametrize("value", [[], 2.5, object(), "x\0.json", {"a": "b"}], ids=type)
def test_a_keyword_of_the_wrong_type_is_refused_by_name(keyword, value):
    with pytest.raises(UserError, match=keyword):
        Atari(**{keyword: value})


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        (lambda atari: Atari(5), "the medium cannot be 5: give a game's name, a path"),
        (lambda atari: Atari(os_rom=5), "os_rom cannot be 5: give a path"),
        (lambda atari: Atari(symbols="x.json"), "symbols cannot be 'x.json'.*from_json"),
        (lambda atari: Atari("whist", write_back="no"), "give True or False"),
        (lambda atari: atari.insert_disk(5), "the disk cannot be 5"),
        (lambda atari: atari.insert_disk("whist", write_protect="no"), "give True or False"),
        (lambda atari: atari.insert_tape(5), "the tape cannot be 5"),
        (lambda atari: atari.restore(b"ATARI"), "Snapshot.from_bytes"),
        (lambda atari: Atari.from_snapshot("game.save"), "is not a Snapshot"),
    ],
)
def test_a_mistake_is_told_with_the_way_out(mistake, cause):
    with Atari() as atari, pytest.raises(UserError, match=cause):
        mistake(atari)


def test_symbols_given_as_a_dict_outlast_a_snapshot():
    with Atari(symbols={"border": 712}) as atari:
        stored = atari.snapshot().to_bytes()
    with Atari.from_snapshot(Snapshot.from_bytes(stored)) as twin:
        assert twin.address("border") == 712


def test_threads_take_turns_in_one_machine(ready):
    def work(atari):
        for _ in range(20):
            atari.run(10)
            atari.snapshot()

    shared, alone = ready(sound=True), ready()
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(work, [shared] * 4))
    alone.run(800)
    assert shared.frame == alone.frame
    assert (shared.memory == alone.memory).all()


def test_every_public_method_has_a_docstring():
    members = {name: getattr(Atari, name) for name in PUBLIC}
    methods = {name: each for name, each in members.items() if not isinstance(each, list)}
    assert [name for name, method in methods.items() if not method.__doc__] == []


@pytest.mark.parametrize(
    "member",
    [
        pytest.param(member, id=name)
        for name, member in [("Atari", Atari), *((name, getattr(Atari, name)) for name in PUBLIC)]
        if ">>>" in member.__doc__
    ],
)
def test_the_example_in_a_docstring_is_true(atari, member):
    names = {"atari": atari, "Atari": Atari, "Snapshot": Snapshot}
    example = doctest.DocTestParser().get_doctest(member.__doc__, names, "example", None, None)
    assert doctest.DocTestRunner().run(example).failed == 0


def test_no_copy_of_the_library_is_left_in_the_temporary_folder(tmp_path):
    """On Windows a killed process must leave its copy, which the next one removes."""
    environment = os.environ | {"TMPDIR": str(tmp_path)}
    for ending in ("os._exit(0)", "atari.close()"):
        program = f"import os; from host import Atari; atari = Atari(); {ending}"
        subprocess.run([sys.executable, "-c", program], env=environment, check=True)
    assert list(tmp_path.iterdir()) == []


def test_a_library_that_gives_up_does_not_end_python():
    """It calls exit when it cannot get memory."""
    with Library() as c:
        assert c.machine_insert_paper(b"", 1 << 62) == 0
        assert c.machine_insert_paper(b"HI", 2) == 1
