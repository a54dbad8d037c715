"""The word lists that a command names: finding them, and opening one to edit."""

from dataclasses import dataclass
from pathlib import Path

import click

from generator.cli.reporting import choose_site, stop
from generator.content.settings import Settings, read_settings
from generator.locations import SETTINGS_FILE, find_site
from generator.problems import Problems, RefusalError, suggest
from generator.words.folder.read import read_list
from generator.words.schedule.lock import Calendar
from generator.words.word_list import WordList


@dataclass(frozen=True)
class ListPlace:
    """A list's folder, and the settings and the folder of its site."""

    folder: Path
    site: Settings
    root: Path = Path()

    @property
    def calendar(self) -> Calendar:
        return Calendar(self.site.seed, self.site.first_day, self.root / SETTINGS_FILE)

    def read(self, problems: Problems) -> WordList | None:
        """Return the list, or None if it has errors."""
        return read_list(self.folder, self.calendar, problems)


def find_lists(site_folder: Path | None, list_id: str | None, *, to_edit: bool) -> list[ListPlace]:
    """Return the named list, or else all of the site's lists, including unpublished ones."""
    root = find_site(site_folder, to_edit=True) if to_edit else choose_site(site_folder)
    problems = Problems()
    settings = read_settings(root, problems) or stop(problems)
    folders = {path.name: path for path in sorted(root.glob("wordlists/[!.]*")) if path.is_dir()}
    if not folders:
        raise RefusalError(f"There is no word list in {(root / 'wordlists').as_posix()}.")
    if list_id is not None and list_id not in folders:
        raise RefusalError(f'There is no word list "{list_id}". {suggest(list_id, folders)}')
    chosen = folders.values() if list_id is None else [folders[list_id]]
    return [ListPlace(folder, settings, root) for folder in chosen]


def find_list(site_folder: Path | None, list_id: str | None, *, to_edit: bool) -> ListPlace:
    """Return the named list. A site's only list need not be named."""
    places = find_lists(site_folder, list_id, to_edit=to_edit)
    if len(places) > 1:
        names = ", ".join(place.folder.name for place in places)
        raise click.UsageError(f"Missing option '--list'. The site has these lists: {names}.")
    return places[0]
