"""`ordspill init`: start a site of one's own."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import click

from generator import clock
from generator.cli.languages import known_language, needed_name
from generator.cli.reporting import path_for_messages
from generator.cli.words.import_list import Sources, import_options
from generator.content.folders import UNPUBLISHED_FOLDER
from generator.content.languages import is_in_cldr, parent_language
from generator.locations import BUNDLED, ready_folders
from generator.new_site import (
    copy_list,
    fresh_id,
    fresh_settings,
    ready_list,
    start_one_language_site,
    start_site,
)
from generator.problems import RefusalError

# A class or a countdown has little use for advice on openers, or for the history of word games.
_UNSUITED_TO_A_SHEET = ("strategy", "history")


@click.command()
@click.argument("folder", type=click.Path(path_type=Path), metavar="DIR")
@click.option(
    "--language",
    metavar="CODE",
    help="Publish only this language, with one list. With no file, it is one of the ready "
    f"ones: {', '.join(ready_folders('wordlists'))}.",
)
@click.option(
    "--pages-in",
    metavar="CODE",
    help="The language of the buttons and pages, if not that of the words.",
)
@import_options
@click.option("--title", metavar="TEXT", help="The game's name.")
@click.option("--seed", metavar="TEXT", help="Any text. It gives the words an order of your own.")
@click.option(
    "--id",
    "site_id",
    metavar="ID",
    help="The name that players' saves are filed under. By default, a new one.",
)
@click.option(
    "--site",
    "source",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    default=BUNDLED,
    metavar="DIR",
    help="The site to copy, in place of the bundled one.",
)
def init(
    folder: Path,
    language: str | None,
    pages_in: str | None,
    title: str | None,
    seed: str | None,
    site_id: str | None,
    source: Path,
    **options: Any,
) -> None:
    """Start a site of your own in DIR: a copy of the bundled one, or one with your own words.

    \b
      ordspill init wort --language de
      ordspill init cesky --language cs --dictionary cs_CZ.dic
      ordspill init space --language en --answers planets.xlsx --guesses-from en
    """
    sources, code = Sources(**options), language and known_language(language)
    named = {"title": title, "seed": seed, "first_day": sources.calendar.first_day}
    chosen = {key: value for key, value in named.items() if value is not None}
    chosen["id"] = fresh_id(folder) if site_id is None else site_id
    pages = known_language(pages_in) if pages_in else code
    if code:
        _start_in_one_language(source, folder, code, pages or code, chosen, sources)
    elif sources.given or pages:
        option = "--pages-in" if pages else sources.given[0]
        raise click.UsageError(f"With {option}, name the words' language: --language sv.")
    else:
        start_site(source, folder, chosen, sources.calendar)
    click.echo(
        f"Started a site in {path_for_messages(folder)}. Its settings are in content/site.toml."
    )
    if code and sources.has_words:
        sources.print_next_steps(code, folder)
    if sources.answers:
        click.echo(
            "It has no strategy or history page. To publish one, move its file out of each "
            f'folder named "{UNPUBLISHED_FOLDER}" under content/, into the folder above.'
        )
    if pages and not (folder / "content" / (parent_language(pages) or pages)).is_dir():
        click.echo(
            "Its buttons and pages are in English until you translate them. To begin, run "
            f"`ordspill translations add {pages}` in that folder."
        )
    click.echo("Run `ordspill serve` in that folder to see it.")


def _start_in_one_language(
    source: Path,
    folder: Path,
    code: str,
    pages: str,
    chosen: Mapping[str, object],
    sources: Sources,
) -> None:
    """Start a site whose words are in the language `code`, and its buttons in `pages`."""
    # --language-name is for the words' language, unless only that of the pages needs a name.
    pages_name = None
    if pages == code or (is_in_cldr(code) and not is_in_cldr(pages)):
        pages_name = needed_name(pages, sources.language_name)
        sources = replace(sources, language_name=pages_name if pages == code else None)
    elif not is_in_cldr(pages):
        raise RefusalError(
            f'Both "{code}" and "{pages}" need a name, and --language-name gives one. Leave out '
            f"--pages-in, and run `ordspill translations add {pages}` afterwards."
        )
    if sources.given:
        sources.require_words()
        sources = sources.with_language_name(code)
        make_list = partial(sources.make_list, code, pages, source)
    else:
        make_list = partial(copy_list, ready_list(code, source), sources.calendar)
    today = clock.today()
    settings = fresh_settings(folder, today) | dict(chosen)
    unpublished = _UNSUITED_TO_A_SHEET if sources.answers else ()
    start_one_language_site(
        source, folder, pages, code, settings, make_list, pages_name, unpublished
    )
