"""The keyboard as the Atari's OS sees it, and so when a key may be pressed without being lost.

The OS holds one key until a program takes it. Atari's own OS also debounces: it ignores the same
key again until it has counted three frames with no key down. The built-in OS does not.
"""

DEBOUNCE_FRAMES = 3
CAPS_LOCK = 0x2BE  # SHFLOK
CAPITALS = 0x40
INVERSE_LOCK = 0x2B6  # INVFLG

_WAITING_KEY, _NO_KEY = 0x2FC, 0xFF  # CH
_DEBOUNCE_COUNT = 0x2F1  # KEYDEL
_PREVIOUS_KEY = 0x2F2  # CH1


def has_taken_last_key(memory: memoryview) -> bool:
    return memory[_WAITING_KEY] == _NO_KEY


def would_ignore(memory: memoryview, code: int) -> bool:
    """The count stands still while a disk is at work, so waiting three frames is not enough."""
    return memory[_PREVIOUS_KEY] == code and 0 < memory[_DEBOUNCE_COUNT] <= DEBOUNCE_FRAMES


def is_ready_for(memory: memoryview, code: int | None) -> bool:
    return has_taken_last_key(memory) and (code is None or not would_ignore(memory, code))
