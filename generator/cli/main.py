"""The `ordspill` command."""

import atexit
import gc
import io
import sys
from importlib import import_module
from typing import Any

import click

from generator.cli.pipes import ignore_broken_pipes
from generator.problems import RefusalError

# Each command, and the module of this package that has the function of that name.
_COMMANDS = {
    "build": "build",
    "serve": "serve",
    "check": "check",
    "init": "init",
    "template": "template",
    "status": "status",
    "translations": "translations",
    "word": "words.look_up",
    "words": "words.group",
    "score": "score",
    "solve": "solve",
}

# A build makes many long-lived objects and little garbage. By default Python collects garbage after
# every 700 new objects and again at exit, which would take a sixth of the build's time.
_OBJECTS_PER_COLLECTION = 200_000


class _Commands(click.Group):
    """Imports a command only when it runs, and prints a `RefusalError` without a traceback."""

    def list_commands(self, _ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, _ctx: click.Context, name: str) -> click.Command | None:
        if name not in _COMMANDS:
            return None
        module = import_module(f"generator.cli.{_COMMANDS[name]}")
        command: click.Command = getattr(module, name)
        return command

    def invoke(self, ctx: click.Context) -> Any:
        gc.set_threshold(_OBJECTS_PER_COLLECTION)
        atexit.register(gc.freeze)
        try:
            return super().invoke(ctx)
        except RefusalError as error:
            raise click.ClickException(str(error)) from error
        except BrokenPipeError:
            raise  # Click ends quietly, as `ordspill word | head` needs.
        except OSError as error:
            file = f"{error.filename}: " if error.filename else ""
            raise click.ClickException(f"{file}{error.strerror or error}.") from error


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="ordspill")
@click.pass_context
def main(context: click.Context) -> None:
    """Build and look after a daily five-letter word game."""
    # On Windows, a pipe cannot encode every alphabet. Print escapes there rather than fail.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    # `word` does nothing but print, perhaps for long, so it should stop when its reader does.
    if context.invoked_subcommand != "word":
        ignore_broken_pipes()
