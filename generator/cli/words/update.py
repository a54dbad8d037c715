"""`ordspill words update`: make a list agree with its sheet again, or change its calendar."""

from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

import click

from generator.cli.languages import known_language
from generator.cli.options import FILE, parse_date
from generator.cli.words.apply_sheet import apply_sheet
from generator.cli.words.calendar_options import calendar_options
from generator.cli.words.days import (
    Speller,
    print_changed_days,
    print_late_days_off,
    print_outline,
    speller_of,
)
from generator.cli.words.effects import print_remaining_problems, print_start
from generator.cli.words.lists import (
    ListLocation,
    can_ask,
    list_to_edit,
    unplayed_option,
)
from generator.cli.words.sheet_options import sheet_options
from generator.clock import current_days
from generator.editing.calendar_choices import CalendarChoices
from generator.editing.dates import earliest_date
from generator.editing.days import days
from generator.editing.open_list import OpenList
from generator.editing.schedule_edits import first_effect
from generator.problems import first_few
from generator.words.sheet_choices import SheetChoices

if TYPE_CHECKING:
    from generator.importing.update_list import Update


@click.command()
@list_to_edit
@click.option("--answers", type=FILE, help="The list's sheet, with all of its rows.")
@calendar_options
@sheet_options
@click.option("--meanings-in", metavar="CODE", help="The meanings' language, if it has changed.")
@click.option(
    "--from",
    "wanted",
    type=parse_date,
    metavar="YYYY-MM-DD",
    help="Leave the days before this one. By default, only those that it is too late to change.",
)
@unplayed_option
def update(
    location: ListLocation,
    answers: Path | None,
    calendar: CalendarChoices,
    sheet: SheetChoices,
    meanings_in: str | None,
    wanted: date | None,
) -> None:
    """Make a list agree with its sheet again, or change its calendar.

    \b
      ordspill words update --answers unit1.xlsx
      ordspill words update --days-off 2027-02-15..2027-02-19
    """
    from generator.importing.update_list import Update  # It takes a while to load.

    sheet = replace(sheet, meanings_in=meanings_in and known_language(meanings_in))
    if not answers and (sheet.given or not calendar.are_given):
        raise click.UsageError("Name the list's sheet with --answers FILE.")
    with location.open() as (opened, history):
        change = Update(opened, calendar, _start(opened, wanted, calendar.first_day))
        if answers:
            apply_sheet(change, answers, replace(opened.settings.sheet, **sheet.given))
        else:
            change.change_calendar()
        opened.replace_blocked_words()
        if not opened.has_changes():
            click.echo("Nothing changes: the list is already as you say.")
            _print_too_late(change)
            return
        _print_changes(change)
        if can_ask():
            click.confirm("Make these changes?", default=True, abort=True)
        history.save(opened, f"update from {answers.name}" if answers else "change of calendar")
        click.echo(
            f"Updated the list {location.folder.name}. `ordspill words undo` takes that back."
        )
        if first := first_effect(opened.schedule_before, opened.schedule):
            print_start(opened, first)
        else:
            click.echo("This sets no deadline, but players get it only once you deploy.")
        print_remaining_problems(location)


def _start(opened: OpenList, wanted: date | None, first_day: date | None) -> date:
    """Return the first date that may change. A list that has not begun may begin sooner."""
    dates = opened.dates
    if wanted:
        return dates.start(wanted)
    if dates.is_unplayed:
        return min(dates.first_day, first_day or date.max, current_days(dates.now)[0])
    return min(dates.first_open_day, earliest_date(dates.now))


def _print_changes(change: "Update") -> None:
    opened = change.opened
    before, after = opened.schedule_before, opened.schedule
    spelled = speller_of(opened)
    groups = {
        "New words": after.answers - before.answers,
        "Words that leave": before.answers - after.answers,
        "New clue, meaning, link or spelling": change.reworded & before.answers,
    }
    for name, words in groups.items():
        if words:
            click.echo(f"{name}: {first_few(sorted(map(spelled, words)))}.")
    print_changed_days(before, after, spelled)
    _print_deferred(opened, spelled)
    _print_too_late(change)
    print_outline(after, spelled)


def _print_deferred(opened: OpenList, spelled: Speller) -> None:
    before = set(opened.schedule_before.calendar_or_default.deferred)
    if new := [word for word in opened.schedule.calendar_or_default.deferred if word not in before]:
        click.echo(
            "These rows are among those already played, so they wait behind the words to come: "
            f"{first_few(map(spelled, new))}. To play one sooner, move it below the next "
            "word's row."
        )


def _print_too_late(change: "Update") -> None:
    """Print the days that stay as they were, although the owner wants otherwise."""
    opened, start = change.opened, change.start
    schedule, calendar = opened.schedule, opened.schedule.calendar_or_default
    print_late_days_off(schedule, filter(None, change.choices.days_off), start)
    if opened.dates.is_unplayed:
        return

    def is_wanted(day: date) -> bool:
        word = schedule.word_on(day)
        if word is None:
            return not calendar.plays_on(day)
        if calendar.is_day_off(day):
            return word in schedule.answers
        is_dated = schedule.pins.get(day) == word and calendar.spans(day)
        return word in schedule.answers and (is_dated or calendar.plays_on(day))

    now = opened.dates.now
    first_open = min(start, earliest_date(now))
    closed = (day for day in days(current_days(now)[0], first_open) if day < first_open)
    if late := [str(day) for day in closed if not is_wanted(day)]:
        note = f"Note: it is too late to change {', '.join(late)}."
        if opened.dates.may_be_unplayed:
            note += " If nobody has played the list yet, run this again with `--unplayed`."
        click.echo(note)
