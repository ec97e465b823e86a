"""The `analyse` command."""

import json
import textwrap

import click

from host.coach import ask
from host.command_line import warn
from host.errors import UserError
from host.games.cards import card_names, without_signs
from host.study.review.as_json import decision_fields
from host.study.review.cribbage.analysis import position_of
from host.study.review.judgement import Decision

_WIDTH = 78


@click.group("analyse")
def app() -> None:
    """Ask the coach about any position."""


@app.command()
@click.argument(
    "hand",
    nargs=-1,
    required=True,
    help="Six cards for a discard, like 5h 10d jc. For the play, the four that were kept.",
)
@click.option("--dealer", is_flag=True, help="It is your crib.")
@click.option("--pone", is_flag=True, help="It is the other side's crib.")
@click.option("--scores", default="0-0", metavar="YOURS-THEIRS", help="As they stand.")
@click.option(
    "--rules", default="original", metavar="original|club", help="Where the skunk lines are."
)
@click.option("--laid-away", metavar="CARDS", help="Your two in the crib.")
@click.option("--starter", metavar="CARD", help="The card that was cut.")
@click.option("--played", metavar="CARDS", help="Both sides' cards so far, in order.")
@click.option("--json", "as_json", is_flag=True, help="Print the answer as JSON.")
@click.option("--watch", is_flag=True, help="Show it in a window.")
def cribbage(
    hand: tuple[str, ...],
    dealer: bool,
    pone: bool,
    scores: str,
    rules: str,
    laid_away: str | None,
    starter: str | None,
    played: str | None,
    as_json: bool,
    watch: bool,
) -> None:
    """Rank the discards from a hand, or the cards that you could play."""
    if as_json and watch:
        raise UserError("--json prints the answer and --watch shows it: choose one")
    if dealer == pone:
        raise UserError("say whose crib it is, with one of --dealer and --pone")
    try:
        position, assumption = position_of(
            " ".join(hand), dealer, scores, rules, laid_away or "", starter or "", played or ""
        )
    except UserError as error:
        raise UserError(without_signs(str(error))) from None
    if watch:
        from host.study.review.cribbage.picker import Picks
        from host.window.screens import studying  # pygame is slow to load.

        if assumption:
            warn(without_signs(assumption))
        studying.watch(Picks.of(position).link(to_pick=False), "Analysis", warn)
        return
    decision = position.advise(ask)
    if as_json:
        assumed = {"assumed": without_signs(assumption)} if assumption else {}
        click.echo(json.dumps(decision_fields(decision, "points") | assumed, indent=1))
        return
    crib, (you, me) = "your" if dealer else "my", position.scores
    heading = f"{card_names(position.hand)}: {position.deed}, {crib} crib, you {you}, me {me}"
    notes = decision.why, position.LEGEND, assumption
    paragraphs = [textwrap.fill(without_signs(note), _WIDTH) for note in notes if note]
    click.echo("\n\n".join([heading, _table(decision), *paragraphs]))


def _table(decision: Decision) -> str:
    position = decision.position
    columns = position.columns(decision.choices)
    rows = [[position.VERB, *columns]]
    for place, choice in enumerate(decision.choices):
        rows.append([card_names(choice.cards), *(cells[place] for cells in columns.values())])
    lines = (f"{first:<8}" + "".join(f"{cell:>9}" for cell in cells) for first, *cells in rows)
    return "\n".join(lines).replace("\N{MINUS SIGN}", "-")
