"""The `python -m host` and `atari-cards` command line."""

import gc
import os
from pathlib import Path
from pkgutil import resolve_name
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from host import catalogue, command_line, folders

_OBJECTS_PER_COLLECTION = 50_000
_COMMANDS = {
    "play": "host.commands.play:play_command",
    "replay": "host.commands.replay:replay_command",
    "review": "host.commands.review:review_command",
    "history": "host.commands.history:history_command",
    "practise": "host.commands.practise:practise_command",
    "analyse": "host.commands.analyse:app",
    "disk": "host.commands.disk:app",
    "basic": "host.commands.basic:app",
}


class _Commands(TyperGroup):
    """A launch loads only its own command. A misspelt one loads all, for a suggestion."""

    def list_commands(self, ctx: Any) -> list[str]:
        return [*_COMMANDS]

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        loaded = command_line.new_app()
        for name in [cmd_name] if cmd_name in _COMMANDS else _COMMANDS:
            if isinstance(found := resolve_name(_COMMANDS[name]), typer.Typer):
                loaded.add_typer(found, name=name)
            else:
                loaded.command(name)(found)
        self.commands.update(typer.main.get_group(loaded).commands)
        return super().get_command(ctx, cmd_name)


app = command_line.new_app()


def main() -> None:
    # Both shorten a launch. Nothing here multiplies matrices, and imports leave little garbage.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(_OBJECTS_PER_COLLECTION)
    command_line.run(app)


def _show_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"{folders.APPLICATION} {_version()}")
        raise typer.Exit


def _version() -> str:
    import importlib.metadata
    import tomllib

    try:
        return importlib.metadata.version(folders.APPLICATION)
    except importlib.metadata.PackageNotFoundError:  # A checkout that has not been installed.
        project = Path(__file__).parent.parent / "pyproject.toml"
        return str(tomllib.loads(project.read_text())["project"]["version"])


@app.callback(cls=_Commands, invoke_without_command=True)
def list_games(
    context: typer.Context,
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version and exit.")
    ] = False,
) -> None:
    """Play Cribbage, Walburge Whist and Black Maria on an emulated Atari 8-bit."""
    if context.invoked_subcommand is None:
        from host.commands.play import FILES

        titles = {program.name: program.title for program in catalogue.PROGRAMS.values()}
        for name, title in {**titles, "FILE": f"Any {FILES}"}.items():
            typer.echo(f"{context.command_path} play {name:<10} {title}")
        typer.echo(f"\n{context.command_path} --help lists the other commands.")
        typer.echo(f"Settings are read from {folders.settings_file()}")
