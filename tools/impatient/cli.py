"""`python -m tools impatient`."""

import tempfile
from collections import Counter
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import click

from host.catalogue import CARD_GAMES
from host.errors import UserError
from tools.impatient.player import HANDS, UnmeantError, plan


@click.command()
@click.argument("game", help="cribbage, whist or maria.")
@click.option(
    "--games", type=click.IntRange(1), default=6, help="Shared among keys, mouse and touch."
)
@click.option("--page", is_flag=True, help="On the page, not in the window.")
@click.option("--seed", type=click.IntRange(1), default=1, help="That of the first game.")
def impatient(game: str, games: int, page: bool, seed: int) -> None:
    """Play in a hurry, and count the answers that the game takes though they were not meant."""
    from tools.impatient import page as on_page  # They load Playwright and pygame.
    from tools.impatient import window
    from tools.web.browser import chromium
    from tools.web.page import write_page

    if game not in CARD_GAMES:
        raise UserError(f"there is no game {game!r}: try {', '.join(CARD_GAMES)}")
    tally, faults = Counter[str](), 0
    with ExitStack() as stack:
        play = partial(window.play, game)
        if page:
            write_page(path := Path(stack.enter_context(tempfile.TemporaryDirectory()), "a.html"))
            play = partial(on_page.play, stack.enter_context(chromium()), path, game)
        for each in range(seed, seed + games):
            hand = HANDS[each % len(HANDS)]
            try:
                tally.update(play(each, hand, plan(game, each)))
            except UnmeantError as fault:
                faults += 1
                print(f"seed {each}, by {hand}: {fault}", flush=True)
    print(f"{games} games: {', '.join(f'{count:,} {what}' for what, count in tally.items())}")
    if faults:
        raise UserError(f"{faults} of them went wrong")
