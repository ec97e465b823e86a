"""The `python -m host` and `atari-cards` command line."""

import gc
import os
from pathlib import Path
from pkgutil import resolve_name

import click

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


class _Commands(click.Group):
    """A launch loads only its own command. A misspelt one loads all, for a suggestion."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*_COMMANDS]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        for name in [cmd_name] if cmd_name in _COMMANDS else _COMMANDS:
            self.add_command(resolve_name(_COMMANDS[name]), name)
        return super().get_command(ctx, cmd_name)


def main() -> None:
    # Both shorten a launch. Nothing here multiplies matrices, and imports leave little garbage.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(_OBJECTS_PER_COLLECTION)
    command_line.run(app)


def _version() -> str:
    import importlib.metadata
    import tomllib

    try:
        return importlib.metadata.version(folders.APPLICATION)
    except importlib.metadata.PackageNotFoundError:  # A checkout that has not been installed.
        project = Path(__file__).parent.parent / "pyproject.toml"
        return str(tomllib.loads(project.read_text())["project"]["version"])


@click.group(cls=_Commands, invoke_without_command=True, context_settings=command_line.MANNERS)
@click.option("--version", is_flag=True, help="Show the version and exit.")
@click.pass_context
def app(context: click.Context, version: bool) -> None:
    """Play Cribbage, Walburge Whist and Black Maria on an emulated Atari 8-bit."""
    if version:
        click.echo(f"{folders.APPLICATION} {_version()}")
        context.exit()
    if context.invoked_subcommand is None:
        from host.commands.play import FILES

        titles = {program.name: program.title for program in catalogue.PROGRAMS.values()}
        for name, title in {**titles, "FILE": f"Any {FILES}"}.items():
            click.echo(f"{context.command_path} play {name:<10} {title}")
        click.echo(f"\n{context.command_path} --help lists the other commands.")
        click.echo(f"Settings are read from {folders.settings_file()}")
