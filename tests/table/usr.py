"""Calls USR entries of a game as BASIC would."""

PAGE_SIX_TOP = 0x6C0
USR_RESULT = 0xD4
LDA, PHA, JMP = 0xA9, 0x48, 0x4C


def usr(atari, entry, *arguments):
    """The entry's value."""
    timed_usr(atari, entry, *arguments)
    return int.from_bytes(atari.memory[USR_RESULT : USR_RESULT + 2].tobytes(), "little")


def timed_usr(atari, entry, *arguments):
    """The seconds that the entry takes."""
    pushes = [byte for value in reversed(arguments) for byte in value.to_bytes(2, "little")]
    code = [byte for value in [*pushes, len(arguments)] for byte in (LDA, value, PHA)]
    code += [JMP, *atari.address(entry).to_bytes(2, "little")]
    atari.memory[PAGE_SIX_TOP : PAGE_SIX_TOP + len(code)] = code
    return atari.call(PAGE_SIX_TOP).seconds
