"""The word lists that a command names: finding them, and opening one to edit."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import wraps
from pathlib import Path
from typing import Any

import click

from generator import clock
from generator.cli.options import list_option, site_option
from generator.cli.reporting import choose_site, stop
from generator.content.folders import language_folders, page_files
from generator.content.pages.markup.parsed import Directive
from generator.content.pages.markup.parser import read_page_file
from generator.content.settings import Settings, read_settings
from generator.editing import dates
from generator.editing.history import History
from generator.editing.open_list import OpenList, open_list
from generator.files.site_edits import editing
from generator.locations import find_site
from generator.problems import Problems, RefusalError, suggest
from generator.words.folder.read import read_list
from generator.words.schedule.lock import ScheduleSettings, read_lock
from generator.words.word_list import WordList


@dataclass(frozen=True)
class ListLocation:
    """A list's folder, and the settings and the folder of its site.

    `is_unplayed` is true if the command was given `--unplayed`.
    """

    folder: Path
    site: Settings
    root: Path
    is_unplayed: bool = False

    @property
    def schedule_settings(self) -> ScheduleSettings:
        return self.site.for_schedules(self.root)

    def read(self, problems: Problems) -> WordList | None:
        """Return the list, or None if it has errors."""
        return read_list(self.folder, self.schedule_settings, problems)

    @contextmanager
    def open(self) -> Iterator[tuple[OpenList, History]]:
        """Wait for other edits, and open the list. Stop the command if it cannot be edited."""
        with editing(self.root) as change:
            problems, now = Problems(), clock.current_time()
            opened = open_list(
                self.folder, self.schedule_settings, now, problems, is_unplayed=self.is_unplayed
            )
            yield opened or stop(problems), History(change, self.folder)

    @property
    def has_begun(self) -> bool:
        """Whether the list's first day has begun anywhere."""
        schedule = read_lock(self.folder, self.schedule_settings, Problems())
        first_day = schedule.begins if schedule else self.site.first_day
        return dates.EditDates(clock.current_time(), first_day, is_unplayed=False).has_begun


def find_lists(
    site_folder: Path | None, list_id: str | None, *, to_edit: bool
) -> list[ListLocation]:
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
    return [ListLocation(folder, settings, root) for folder in chosen]


def find_list(site_folder: Path | None, list_id: str | None, *, to_edit: bool) -> ListLocation:
    """Return the named list. A site's only list need not be named."""
    locations = find_lists(site_folder, list_id, to_edit=to_edit)
    if len(locations) > 1:
        names = ", ".join(location.folder.name for location in locations)
        raise click.UsageError(f"Missing option '--list'. The site has these lists: {names}.")
    return locations[0]


def list_to_edit(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command --site and --list, and call it with the `location` that they name.

    If the command also has the `unplayed_option`, its value goes into the location.
    """

    @site_option
    @list_option
    @wraps(command)
    def with_location(
        site_folder: Path | None, list_id: str | None, unplayed: bool = False, **options: Any
    ) -> None:
        location = find_list(site_folder, list_id, to_edit=True)
        if unplayed and can_ask() and location.has_begun:
            _confirm_unplayed(location)
        command(location=replace(location, is_unplayed=unplayed), **options)

    return with_location


def _confirm_unplayed(location: ListLocation) -> None:
    """Only a clear no lets the command go ahead."""
    click.echo("With --unplayed, the words of today and of past days may change.")
    if click.confirm(f"Has anybody played the list {location.folder.name} yet?", default=True):
        raise RefusalError("Nothing was changed. Run this again without `--unplayed`.")


unplayed_option = click.option(
    "--unplayed", is_flag=True, help="Nobody has played the list yet, so past days may change too."
)


def can_ask() -> bool:
    """Tell whether a person is there to answer a question."""
    return sys.stdin.isatty()


def protect_examples(location: ListLocation, opened: OpenList, words: Iterable[str]) -> None:
    """Refuse an edit that has blocked a word which a page spells out as an example."""
    alphabet, blocked = opened.settings.alphabet, opened.block_rules.blocked(words)
    if not blocked:
        return
    uses = [
        f'The example at {path.as_posix()}:{directive.line} needs "{word}".'
        for path, directive in _examples(location)
        for word in blocked
        if word in map(alphabet.fold, directive.arguments)
    ]
    if uses:
        raise RefusalError(" ".join([*uses, "Choose another word there first."]))


def _examples(location: ListLocation) -> Iterator[tuple[Path, Directive]]:
    """Yield the `word` and `example` directives in the languages that play this list by default.

    Mistakes in the pages are ignored here: `ordspill check` reports them.
    """
    ignored = Problems()
    for language, folder in language_folders(location.root, location.site, ignored).items():
        if location.site.languages[language].default_list != location.folder.name:
            continue
        for path in page_files(folder, ignored).values():
            document = read_page_file(path, language, ignored).parsed
            for slot in document.slots if document else ():
                if isinstance(slot, Directive) and slot.name in ("word", "example"):
                    yield path, slot
