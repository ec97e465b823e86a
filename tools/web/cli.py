"""`python -m tools web`."""

import tempfile
from pathlib import Path
from random import Random

import click

from host.command_line import PATH
from host.errors import UserError


@click.command()
@click.argument("output", type=PATH, metavar="OUT.html", help="The file to write.")
@click.option(
    "--hosted", is_flag=True, help="Write a folder for a static host, in place of a file."
)
@click.option(
    "--source", metavar="URL", help="Where its source is. NAME.tar.gz is written beside it."
)
def web(output: Path, hosted: bool, source: str | None) -> None:
    """Build one web page that holds the emulator, the games and the coach."""
    try:
        from tools.web.page import write_page  # Only the web extra has what this imports.
        from tools.web.site import write_site
    except ModuleNotFoundError as error:
        raise UserError(f"the page needs {error.name}: pip install --editable '.[web]'") from None

    if hosted:
        print(f"Wrote {output}, which fetches {write_site(output, source) / 1000:.0f} KB to play.")
    else:
        print(f"Wrote {output}, {write_page(output, source) / 1000:,.0f} KB. Open it in a browser.")
    if source is None:
        print("To publish it, add --source URL: the licence asks that you offer the source.")


@click.command()
@click.option("--kills", type=click.IntRange(0), default=20, help="How often to kill the browser.")
@click.option("--takeovers", type=click.IntRange(0), default=200, help="How often to change tabs.")
@click.option("--seed", default=1, help="Chooses the moments.")
def mishaps(kills: int, takeovers: int, seed: int) -> None:
    """Count the moves that the web page loses to a killed browser, and between two tabs."""
    from tools.web import mishaps as trials
    from tools.web.browser import chromium
    from tools.web.page import write_page

    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        write_page(page := Path(folder, "page.html"))
        for name, losses in (
            ("kills", trials.kills(browser.browser_type, page, kills, Random(seed))),
            ("takeovers", trials.takeovers(browser, page, takeovers, Random(seed))),
        ):
            lost = list(losses)
            most = max(lost, default=0)
            print(f"{len(lost)} {name}: {sum(lost)} moves lost, at most {most} at once", flush=True)
