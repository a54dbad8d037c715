"""What `build` and `serve` share: the options that choose a site's variant."""

import click

from generator.content.settings import parse_base_url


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
