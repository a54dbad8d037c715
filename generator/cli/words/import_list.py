"""`ordspill words import`, whose options and work `ordspill init` shares."""

from collections import defaultdict
from dataclasses import dataclass, fields, replace
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any, Self

import click

from generator import clock
from generator.cli.languages import known_language, language_name_option, needed_name
from generator.cli.options import FILE, Command, site_option, with_options
from generator.cli.reporting import describe, stop
from generator.cli.words.calendar_options import calendar_options
from generator.cli.words.days import print_outline, speller
from generator.cli.words.lists import can_ask
from generator.cli.words.sheet_options import sheet_options, with_answers
from generator.content.languages import language_code
from generator.content.settings import read_settings
from generator.editing.calendar_choices import CalendarChoices
from generator.engine.tiles import LENGTHS
from generator.language_tags import base_language
from generator.locations import find_site
from generator.new_site import add_list, copy_list, lists_to_copy, ready_list
from generator.problems import Problem, Problems, RefusalError, suggest
from generator.words.folder.read import ListFiles, read_list_files
from generator.words.remedies import words_command
from generator.words.schedule.lock import ScheduleSettings
from generator.words.sheet_choices import SheetChoices

# The limit is for each kind of problem. A whole dictionary given by mistake would otherwise
# fill the screen.
_MOST_ROWS_NAMED = 40


def import_options(command: Command) -> Command:
    """Give a command the options that make up a `Sources`."""
    options = [
        language_name_option,
        click.option(
            "--dictionary",
            type=FILE,
            help="A Hunspell .dic or a list of words. Its words may be guessed, and fair answers "
            "are chosen from it.",
        ),
        click.option(
            "--answers",
            type=FILE,
            help="Your own answers, as text, CSV, xlsx or ods. Optional columns: clue, meaning, "
            "date and link.",
        ),
        click.option(
            "--length",
            type=click.IntRange(LENGTHS[0], LENGTHS[-1]),
            metavar="N",
            help="The letters in a word. By default 5, or any with --answers.",
        ),
        click.option(
            "--alphabet",
            metavar="TILES",
            help='The tiles, with spaces between them, as in "a b c ch d dd".',
        ),
        click.option("--guesses-from", metavar="LIST", help="Accept this list's words, as en's."),
        click.option(
            "--frequencies",
            type=FILE,
            help="How common the dictionary's words are: with counts, or the commonest first.",
        ),
        click.option(
            "--unfiltered",
            is_flag=True,
            help="If no frequencies are known, let rare words be answers too.",
        ),
        click.option("--block", type=FILE, help="More words that must not be chosen as answers."),
        sheet_options,
        calendar_options,
    ]
    return with_options(command, options)


@dataclass(frozen=True)
class Sources:
    """The values of the `import_options`."""

    language_name: str | None
    dictionary: Path | None
    answers: Path | None
    length: int | None
    alphabet: str | None
    guesses_from: str | None
    frequencies: Path | None
    unfiltered: bool
    block: Path | None
    sheet: SheetChoices
    calendar: CalendarChoices

    @property
    def given(self) -> list[str]:
        """The options about words that have a value, as they are typed."""
        word_options = (
            each.name for each in fields(self) if each.name not in ("sheet", "calendar")
        )
        names = (*(name for name in word_options if getattr(self, name)), *self.sheet.given)
        return [f"--{name.replace('_', '-')}" for name in names]

    @property
    def has_words(self) -> bool:
        """Whether a file of words is named."""
        return bool(self.dictionary or self.answers)

    def require_words(self) -> None:
        """Refuse options that name no words to import."""
        if not self.has_words:
            raise click.UsageError(
                "Name the words with --dictionary FILE or --answers FILE. A ready list needs no "
                "file, but takes no option about its words or their language's name."
            )
        if (self.frequencies or self.unfiltered) and not self.dictionary:
            option = "--frequencies" if self.frequencies else "--unfiltered"
            raise click.UsageError(f"{option} is for choosing words from a --dictionary.")
        if self.alphabet is not None and self.guesses_from:
            raise click.UsageError("Leave out --alphabet: --guesses-from brings its list's own.")

    def with_language_name(self, code: str) -> Self:
        """Return the options with the language's name, if it needs one."""
        return replace(self, language_name=needed_name(code, self.language_name))

    def make_list(
        self,
        language: str,
        meanings_in: str,
        site: Path,
        folder: Path,
        schedule_settings: ScheduleSettings,
    ) -> None:
        """Import the words into a folder, and tell how it goes. `site` has the lists to borrow."""
        # These take a while to load, and no other command needs them.
        from generator.importing.cells import Reading
        from generator.importing.dictionary import find_dictionary
        from generator.importing.first_words import first_words
        from generator.importing.new_list import NewList, Request, UnreadableError, work_out_list
        from generator.importing.write_list import write_list

        request = Request(
            self.dictionary and find_dictionary(self.dictionary),
            self.answers,
            self.length,
            _find_list(self.guesses_from, site, language) if self.guesses_from else None,
            self.frequencies,
            self.block,
            self._first_day(schedule_settings),
            self.calendar,
            self.alphabet,
            self._confirm_unfiltered,
        )

        def work_out(choices: SheetChoices) -> NewList:
            problems, sheet = Problems(), request.answers or request.dictionary
            reading = Reading(language, problems, click.echo, choices, sheet, meanings_in)
            try:
                new = work_out_list(request, reading)
            except UnreadableError:
                print_problems(problems)
                raise RefusalError("Nothing was imported.") from None
            print_problems(problems)
            return new

        new = with_answers(work_out, self.sheet)
        if free := ", ".join(map(str, sorted(new.settings.any_letters))):
            click.echo(f"Any letters count as a guess in rounds of these lengths: {free}.")
            if self.guesses_from and not self.dictionary:
                click.echo(
                    f"The list {self.guesses_from} has no guesses of those lengths. To require "
                    "real words there, import with --dictionary FILE as well."
                )
        click.echo("Locking the schedule…" if self.answers else "Working out the coach's figures…")
        new.settings = replace(new.settings, language_name=self.language_name)
        schedule = write_list(new, folder, schedule_settings, meanings_in)
        click.echo(f"\n{first_words(new, schedule)}\n")
        print_outline(schedule, speller(new.settings.alphabet, new.answers, new.cards))

    def _confirm_unfiltered(self) -> None:
        if self.unfiltered:
            return
        click.echo("Nothing says which of its words are common, so many answers would be rare.")
        if not (can_ask() and click.confirm("Import it anyway?")):
            raise RefusalError(
                "Nothing was written. Say which words are common with --frequencies FILE, give "
                "your own with --answers FILE, or accept rare answers with --unfiltered."
            )

    def _first_day(self, schedule_settings: ScheduleSettings) -> date:
        """A sheet's list begins today, so that none of its words goes to a day that has passed."""
        today = clock.today()
        return (
            max(schedule_settings.first_day, today) if self.answers else schedule_settings.first_day
        )

    def print_next_steps(self, list_id: str, root: Path) -> None:
        """Say what the owner of a new list has yet to do."""
        settings = (root / "wordlists" / list_id / "list.toml").as_posix()
        click.echo(f"The list's keyboard, example words and other settings are in {settings}.")
        if self.dictionary:
            click.echo("Before you publish, fill in the credit for the dictionary there.")
        if not self.answers:
            review = words_command(root / "wordlists" / list_id, "review")
            click.secho(
                "WARNING: nobody has read the answers yet. Rules let some names, rare words and "
                f"insults through. Read them before you publish, with {review}.",
                bold=True,
            )


def _find_list(list_id: str, site: Path, language: str) -> ListFiles:
    """Return one of the site's lists, or else a bundled one, by its ID or its language's code."""
    folders, code = lists_to_copy(site), language_code(list_id) or ""
    folder = folders.get(list_id) or folders.get(code) or folders.get(base_language(code))
    if folder is None:
        raise RefusalError(f'There is no word list "{list_id}". {suggest(list_id, folders)}')
    problems = Problems()
    files = read_list_files(folder, problems)
    if files is None or problems.errors:
        stop(problems)
    if base_language(files.settings.language) != base_language(language):
        click.echo(f'WARNING: the list {list_id} is in another language than "{language}".')
    return files


def print_problems(problems: Problems) -> None:
    """Print what is wrong with the rows of a file."""
    kinds: dict[str, list[Problem]] = defaultdict(list)
    for problem in problems:
        kinds[problem.kind].append(problem)
    for problem in sorted(each for kind in kinds.values() for each in kind[:_MOST_ROWS_NAMED]):
        click.echo(describe(problem), err=True)
    if more := sum(len(kind[_MOST_ROWS_NAMED:]) for kind in kinds.values()):
        click.echo(f"There are {more:,} more rows like these.", err=True)


@click.command("import")
@site_option
@click.option("--list", "list_id", required=True, metavar="ID", help="A name for the new list.")
@click.option("--language", required=True, metavar="CODE", help="The words' language, such as sv.")
@import_options
@click.option(
    "--meanings-in", metavar="CODE", help="The meanings' language, if not that of the words."
)
def import_list(
    site_folder: Path | None, list_id: str, language: str, meanings_in: str | None, **options: Any
) -> None:
    """Add a list to the site: from a dictionary or a spreadsheet, or with no file a ready one."""
    sources, root, problems = Sources(**options), find_site(site_folder, to_edit=True), Problems()
    language = known_language(language)
    is_ready = not (sources.given or meanings_in)
    if is_ready:
        make_list = partial(copy_list, ready_list(language), sources.calendar)
    else:
        sources.require_words()
        sources = sources.with_language_name(language)
        meanings_in = known_language(meanings_in) if meanings_in else language
        make_list = partial(sources.make_list, language, meanings_in, root)
    settings = read_settings(root, problems) or stop(problems)
    add_list(root, list_id, settings.for_schedules(root), make_list)
    click.echo(f"Added the list {list_id} to the site. Players find it in the menu.")
    if not is_ready:
        sources.print_next_steps(list_id, root)
