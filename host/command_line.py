"""What the command lines of `host` and `tools` share: their manners, and how they fail."""

import io
import sys
from collections.abc import Sequence
from pathlib import Path

import click

from host.errors import UserError, error_message, one_line

PATH = click.Path(path_type=Path, readable=False)
"""Whatever opens the file says what is wrong with it."""

MANNERS = {"help_option_names": ["-h", "--help"], "show_default": True}
"""The `context_settings` of a whole command line."""

_INTERRUPTED = 130


def run(app: click.Command, arguments: Sequence[str] | None = None) -> None:
    """Run a command line and exit. A failure is one line on stderr, and status 1."""
    _write_any_character()
    try:
        sys.exit(app.main(arguments, standalone_mode=False) or 0)
    except (UserError, OSError) as error:
        sys.exit(f"error: {error_message(error)}")
    except click.ClickException as error:
        sys.exit(_describe_misuse(error))
    except click.Abort:
        sys.exit(_INTERRUPTED)


def _write_any_character() -> None:
    """Windows gives a pipe or a file its code page, which lacks most letters and the suits."""
    for stream in (sys.stdout, sys.stderr):
        if sys.platform == "win32" and isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def warn(message: str) -> None:
    print(f"warning: {one_line(message)}", file=sys.stderr)


def _describe_misuse(error: click.ClickException) -> str:
    message, context = error.format_message(), getattr(error, "ctx", None)
    if context and message == context.get_help():  # A group of commands, given none.
        return message
    advice = f"; see `{context.command_path} --help`" if context else ""
    return one_line(f"error: {message[:1].lower()}{message[1:].rstrip('.')}{advice}")
