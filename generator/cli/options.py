"""The options that several commands share."""

from datetime import date
from pathlib import Path

import click

from generator.content.settings import parse_base_url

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


def parse_date(text: str) -> date:
    """Return the date that an option names."""
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise ValueError(f'"{text}" is not a date. Write it like 2026-03-01.') from None
