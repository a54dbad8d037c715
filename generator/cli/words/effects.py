"""What the commands print after an edit: the days that change, the deadline, and any problems."""

from collections.abc import Iterable
from datetime import date

import click

from generator.cli.reporting import describe
from generator.cli.words.days import (
    print_changed_days,
    print_late_days_off,
    print_words_with_no_day,
    speller_of,
)
from generator.cli.words.lists import ListLocation
from generator.clock import current_days
from generator.editing.dates import beginning
from generator.editing.days import changed_days, days
from generator.editing.open_list import OpenList
from generator.editing.schedule_edits import (
    first_effect,
    latest_edit_date,
)
from generator.engine.schedule import Schedule
from generator.problems import Problems
from generator.words.analysis import has_current_analysis, is_slow_to_analyse
from generator.words.remedies import words_command


def print_effects(opened: OpenList, words: Iterable[str]) -> None:
    """Print which days the edit of these words changes, and by when to deploy it."""
    before, after = opened.schedule_before, opened.schedule
    if after == before:
        return
    last = after.edits[-1]
    # With no calendar, adding or removing an answer shifts every later cycle: too much to print.
    if after.calendar or last.action == "unpin":
        spelled = speller_of(opened)
        print_changed_days(before, after, spelled)
        print_words_with_no_day(after, spelled)
    elif last.day and not opened.replaced_days:
        _print_pin(opened, last.word, last.day)
    print_replaced_days(opened)
    for day, word in sorted(before.pins.items() - after.pins.items()):
        click.echo(f'Note: "{opened.written(word)}" is no longer pinned on {day}.')
    print_start(opened, first_effect(before, after))
    for word in (word for word in words if word in before.answers - after.answers):
        print_remaining_days(opened, word)


def print_postponed(opened: OpenList, live: Schedule, start: date) -> None:
    """Print how a list differs from the live one, now that its late edits wait until `start`."""
    old, new = opened.schedule_before, opened.schedule
    click.echo(f"Postponed the edits of {new.list_id} that the live site lacks, to {start}.")
    for day in sorted(old.pins.keys() - new.pins.keys()):
        word = opened.written(old.pins[day])
        click.echo(f'Dropped the pin of "{word}": it is too late to change {day}.')
    if new.calendar:
        spelled = speller_of(opened)
        print_changed_days(live, new, spelled)
        print_words_with_no_day(new, spelled)
        days_off = set(new.calendar.days_off) - set(live.calendar_or_default.days_off)
        print_late_days_off(new, days_off, start)
    print_deadline(first_effect(live, new))


def print_replaced_days(opened: OpenList) -> None:
    """Print the days that were given another word, because theirs is banned or vulgar."""
    for day, word in opened.replaced_days.items():
        other = opened.written(opened.schedule.word_on(day) or "-")
        click.echo(f'{day} gets "{other}", because "{opened.written(word)}" must not be played.')


def print_start(opened: OpenList, start: date | None) -> None:
    """Print when edits take effect, and by when to deploy them."""
    if start and opened.dates.skips_the_wait(start):
        click.echo("Nobody has played the list, so there is no waiting period, even for past days.")
    else:
        print_deadline(start)


def _print_pin(opened: OpenList, word: str, day: date) -> None:
    before, after = opened.schedule_before, opened.schedule
    others = [each for each in changed_days(before, after) if each != day]
    for other in others:
        moved = opened.written(after.word_on(other) or "-")
        click.echo(f'In exchange, {other} has "{moved}". No other day changes.')
    if not others:
        click.echo("No other day changes.")
        if before.word_on(day) != word and word in after.as_of(day).answers:
            click.echo("Note: the word has another day too in this pass through the list.")


def print_remaining_days(opened: OpenList, word: str) -> None:
    """Print the days that a removed word still has, if any."""
    schedule, today = opened.schedule, current_days(opened.dates.now)[0]
    until_removal = days(today, latest_edit_date(schedule, word))
    remaining = [day for day in until_removal if schedule.word_on(day) == word]
    if not remaining:
        return
    note = f'Note: "{opened.written(word)}" is still the word of {", ".join(map(str, remaining))}.'
    if early := next((day for day in remaining if day >= opened.dates.earliest), None):
        options = ["--unplayed"] if opened.dates.is_unplayed else []
        undo = words_command(opened.folder, "undo", *options)
        note += f" To change {early}, run {undo} and make the edit again with `--from {early}`."
    elif not opened.dates.is_unplayed:
        note += " It is too late to change that."
    click.echo(note)


def print_deadline(start: date | None) -> None:
    """Print the date on which edits take effect, if any do, and the deadline for deploying them."""
    if start:
        click.echo(
            f"The answers change from {start}. Deploy before "
            f"{beginning(start):%Y-%m-%d %H:%M} UTC, when that date begins at UTC+14."
        )


def print_remaining_problems(location: ListLocation) -> None:
    """Print the problems that the list still has after an edit."""
    problems = Problems()
    word_list = location.read(problems)
    if word_list is None:
        click.echo("The edit is saved. Before the site can be built, there is more to do:")
    elif is_slow_to_analyse(word_list) and not has_current_analysis(word_list):
        command = words_command(location.folder, "analyse")
        click.echo(
            f"This list's figures take long to compute. After your last edit, run {command}."
        )
    for problem in problems:
        click.echo(describe(problem), err=True)
