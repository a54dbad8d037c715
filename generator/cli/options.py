"""The options that several commands share."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date, datetime
from pathlib import Path
from typing import Any, TypeVar

import click

from generator.content.settings import parse_base_url

Command = TypeVar("Command", bound=Callable[..., None])

FILE = click.Path(path_type=Path, dir_okay=False)

site_option = click.option(
    "--site",
    "site_folder",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="The folder with content/ and wordlists/. By default the site that you are in, "
    "else the bundled one.",
)


def _base_url(_context: click.Context, _option: click.Parameter, text: str | None) -> str | None:
    try:
        return None if text is None else parse_base_url(text)
    except ValueError as error:
        raise click.BadParameter(str(error)) from error


base_url_option = click.option(
    "--base-url",
    callback=_base_url,
    metavar="URL",
    help="Where the site is published, in place of the address in its settings.",
)

pseudo_option = click.option(
    "--pseudo",
    is_flag=True,
    help="Add the test language en-XA, which shows up untranslated and overflowing text.",
)

list_option = click.option(
    "--list", "list_id", metavar="ID", help="The word list, such as en, if the site has several."
)
lists_option = click.option(
    "--list", "list_id", metavar="ID", help="One word list, such as en. By default, all of them."
)


def with_options(command: Command, options: Sequence[Callable[[Command], Command]]) -> Command:
    """Give a command some options, which its help lists in this order."""
    for option in reversed(options):
        command = option(command)
    return command


def field_option(
    parameter: str, empty: Any, name: str, text: str, **details: Any
) -> Callable[[Command], Command]:
    """Return an option that sets one field of a dataclass.

    The command gets all such options together, as that dataclass, in its argument `parameter`.
    `empty` is the dataclass before any option is applied, and the option's name is the field's.
    """

    def collect(context: click.Context, option: click.Parameter, value: Any) -> None:
        so_far = context.params.get(parameter, empty)
        context.params[parameter] = replace(so_far, **{str(option.name): value})

    return click.option(name, help=text, expose_value=False, callback=collect, **details)


def parse_date(text: str) -> date:
    """Return the date that an option names."""
    try:
        return datetime.strptime(text.strip(), "%Y-%m-%d").date()
    except ValueError:
        raise ValueError(f'"{text}" is not a date. Write it like 2026-03-01.') from None
