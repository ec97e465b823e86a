"""A model of the key debounce in Atari's own OS, which the built-in OS does not have."""

KEYDEL, CH1, CRITIC = 0x2F1, 0x2F2, 0x42


class Debounce:
    """Keeps the OS's count in its usual place, and lists the presses that it would ignore."""

    def __init__(self, atari):
        self.lost, self.presses = [], 0
        self._atari, self._held, self._previous, self._count = atari, None, None, 0
        atari.observers.append(self._after_frame)

    def _after_frame(self):
        key, memory = self._atari.input.key, self._atari.memory
        if key is not None and key != self._held:
            self.presses += 1
            self.lost += [key] if key == self._previous and self._count else []
            self._previous, self._count = key, 3
            memory[CH1] = key & 0xFF
        elif key is None and self._count and not memory[CRITIC]:
            self._count -= 1
        self._held, memory[KEYDEL] = key, self._count
