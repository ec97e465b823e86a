"""Choosing line numbers."""

from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np

from host.formats.basic.program import LAST_LINE, Token
from tools.basic.compiler.packing import PackedLine
from tools.basic.compiler.pool import LITERAL_BYTES, Pool
from tools.basic.compiler.syntax import LINE_STEP

_IMPOSSIBLE = 1 << 30


def number_evenly(lines: Sequence[PackedLine]) -> list[int]:
    """As a magazine would: in tens, or closer where a fixed number leaves less room."""
    numbers: list[int] = []
    for run, first, limit in _runs(lines, LINE_STEP):
        wanted = run[0].origin.step if run[0].origin else LINE_STEP
        for step in (step for step in (wanted, 5, 2, 1) if step <= wanted):
            later = range(first - first % step + step, limit, step)[: len(run) - 1]
            if len(later) == len(run) - 1:
                break
        numbers += [first, *later]
    return numbers


def number_cheaply(lines: Sequence[PackedLine], pool: Pool) -> list[int]:
    """Give the lines that jumps go to numbers that the pool can write in few bytes."""
    price = np.full(LAST_LINE + 1, LITERAL_BYTES, dtype=np.int32)
    for number, spelling in pool.spellings.items():
        if number <= LAST_LINE and number == int(number):
            price[int(number)] = len(spelling)
    mentions: Counter[Token] = Counter(
        token for line in lines for simple in line.body for token in simple.statement.tokens
    )
    numbers: list[int] = []
    for run, first, limit in _runs(lines, 0):
        # totals[i][n]: the least that jumps to lines 0 to i can cost, if line i is first + n.
        totals = []
        before = np.zeros(limit - first, dtype=np.int32)
        if run[0].origin:
            before[1:] = _IMPOSSIBLE
        for line in run:
            totals.append(before + price[first:limit] * sum(mentions[name] for name in line.labels))
            before = np.roll(np.minimum.accumulate(totals[-1]), 1)
            before[0] = _IMPOSSIBLE
        backwards = [limit - first]
        for total in reversed(totals):
            backwards.append(int(total[: backwards[-1]].argmin()))
        numbers += [first + offset for offset in backwards[:0:-1]]
    return numbers


def _runs(
    lines: Sequence[PackedLine], start: int
) -> Iterator[tuple[Sequence[PackedLine], int, int]]:
    """The lines from each fixed number to the next, with the range that their numbers lie in."""
    heads = [index for index, line in enumerate(lines) if line.origin or not index]
    for head, following in zip(heads, [*heads[1:], len(lines)], strict=False):
        run = lines[head:following]
        next_origin = lines[following].origin if following < len(lines) else None
        limit = next_origin.number if next_origin else LAST_LINE + 1
        first = run[0].origin.number if run[0].origin else max(0, min(start, limit - len(run)))
        if first + len(run) > limit:
            place = next_origin.place if next_origin else run[-1].body[-1].place
            raise place.error(f"{len(run)} lines from {first} do not fit before line {limit}")
        yield run, first, limit
