"""What `word` and `words` share: their options, and finding the lists that they name."""

from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import NoReturn

import click

from generator.cli.common import choose_site, report
from generator.content.model import Settings
from generator.content.settings import read_settings
from generator.locations import find_site
from generator.problems import Problems, RefusalError, suggest
from generator.words.model import WordList
from generator.words.read import read_word_list

list_option = click.option(
    "--list", "list_id", required=True, metavar="ID", help="The word list, such as en."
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


@dataclass(frozen=True)
class ListPlace:
    """A list's folder, and the settings of its site."""

    folder: Path
    site: Settings

    def read(self, problems: Problems) -> WordList | None:
        """Return the list, or None if it has errors."""
        return read_word_list(self.folder, self.site.seed, self.site.first_day, problems)


def find_lists(site_folder: Path | None, list_id: str | None, *, to_edit: bool) -> list[ListPlace]:
    """Return the list named, or else all that the site has, whether it publishes them or not."""
    root = find_site(site_folder, to_edit=True) if to_edit else choose_site(site_folder)
    problems = Problems()
    settings = read_settings(root, problems) or stop(problems)
    folders = {path.name: path for path in sorted(root.glob("wordlists/[!.]*")) if path.is_dir()}
    if not folders:
        raise RefusalError(f"There is no word list in {(root / 'wordlists').as_posix()}.")
    if list_id is not None and list_id not in folders:
        raise RefusalError(f'There is no word list "{list_id}". {suggest(list_id, folders)}')
    chosen = folders.values() if list_id is None else [folders[list_id]]
    return [ListPlace(folder, settings) for folder in chosen]


def stop(problems: Problems) -> NoReturn:
    """Print the problems that keep a command from going on, and exit with status 1."""
    report(problems)
    raise click.exceptions.Exit(1)
