"""`python -m tools web`."""

from pathlib import Path
from typing import Annotated

import typer

from host.errors import UserError


def web(
    output: Annotated[Path, typer.Argument(metavar="OUT.html", help="The file to write.")],
    source: Annotated[
        str | None,
        typer.Option(metavar="URL", help="Where the page's readers can get its source."),
    ] = None,
) -> None:
    """Build one web page that holds the emulator and the games."""
    try:
        from tools.web.page import write_page  # Only the web extra has what this imports.
    except ModuleNotFoundError as error:
        raise UserError(f"the page needs {error.name}: pip install --editable '.[web]'") from None

    size = write_page(output, source)
    print(f"Wrote {output}, {size / 1000:.0f} KB. Open it in a browser.")
    if source is None:
        print("To publish it, add --source URL: the licence asks that you offer the source.")
