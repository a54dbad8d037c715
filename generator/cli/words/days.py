"""What the commands print of a list's days: those that change, and how its calendar ends."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date

import click

from generator.editing.days import changed_days, days
from generator.editing.open_list import OpenList
from generator.engine.folding import Alphabet
from generator.engine.schedule import Schedule
from generator.engine.tiles import without_separators
from generator.problems import first_few
from generator.words.word_list import Card

_MOST_NAMED = 30

Speller = Callable[[str], str]
"""Gives a word as people write it."""


def speller(
    alphabet: Alphabet, spellings: Mapping[str, Sequence[str]], cards: Mapping[str, Card]
) -> Speller:
    """Return a function that spells words as their owner does, such as "das Ei" for dasei."""

    def spelled(word: str) -> str:
        card, proper = (
            cards.get(word, Card()),
            " / ".join(map(without_separators, spellings.get(word, ()))),
        )
        return card.entry or card.phrase or proper or alphabet.written(word)

    return spelled


def speller_of(opened: OpenList) -> Speller:
    """Return the `speller` of a list that is being edited."""
    return speller(opened.settings.alphabet, {**opened.guesses, **opened.answers}, opened.cards)


def day_name(day: date) -> str:
    """Return a date with its weekday."""
    return f"{day} {day:%a}"


def column_width(words: Iterable[str]) -> int:
    """Return the width of a column that has room for these words."""
    return max([12, *map(len, words)])


def print_changed_days(before: Schedule, after: Schedule, written: Speller) -> None:
    """Print each day that gets another word, except among the days that only repeat words."""
    notable = {*_first_days(before), *_first_days(after), *before.pins, *after.pins}
    rows, repeats, end = [], [], max(before.timetable.end, after.timetable.end)
    for day in changed_days(before, after):
        old, new = before.word_on(day), after.word_on(day)
        if day > end or (old and new and day not in notable):
            repeats.append(day)
        else:
            rows.append(day)
    if rows:
        click.echo("These days change:")
    width = column_width(written(after.word_on(day) or "-") for day in rows[:_MOST_NAMED])
    for day in rows[:_MOST_NAMED]:
        old, new = (written(each.word_on(day) or "-") for each in (before, after))
        click.echo(f"  {day_name(day)}  {new:<{width}}  was {old}")
    if len(rows) > _MOST_NAMED:
        click.echo(f"  and more, from {rows[_MOST_NAMED]} on.")
    if repeats:
        click.echo(f"Days that only repeat earlier words change too, from {repeats[0]} on.")
    elif not rows:
        click.echo("No day gets another word.")


def print_outline(schedule: Schedule, written: Speller) -> None:
    """Print when the list begins, when its words repeat or end, and which of them get no day."""
    table, first_days = schedule.timetable, _first_days(schedule)
    if not table.days:
        click.echo("WARNING: no day has a word.")
    else:
        ending = "" if table.repeated else f", and the last on {table.end}"
        click.echo(f"The first word is on {schedule.begins}{ending}.")
    repeats = (day for day, _ in table.puzzles() if day not in first_days)
    if day := next((day for day in repeats if day not in schedule.pins), None):
        click.echo(f"On {day} the words begin to repeat, as no new one is due.")
    print_words_with_no_day(schedule, written)
    calendar = schedule.calendar_or_default
    for day, word in sorted(schedule.pins.items()):
        note = f'Note: "{written(word)}" keeps its date, {day_name(day)}, a day off.'
        if calendar.spans(day) and calendar.is_day_off(day):
            click.echo(f"{note} Missing it breaks no streak.")
        elif not calendar.only_dated and calendar.spans(day) and not calendar.plays_on(day):
            click.echo(note)


def print_late_days_off(schedule: Schedule, spans: Iterable[tuple[date, date]], end: date) -> None:
    """Print those of some days off that still have a word, because they come before `end`."""
    dates = {day for first, last in spans for day in days(first, min(last, end)) if day < end}
    if late := sorted(day for day in dates if day >= schedule.begins and schedule.word_on(day)):
        click.echo(
            f"These days off keep their words, as it is too late to change them: "
            f"{first_few(map(str, late))}. From the next deploy, missing one breaks no streak."
        )


def print_words_with_no_day(schedule: Schedule, written: Speller) -> None:
    """Print the answers that a calendar has no room for."""
    calendar, table = schedule.calendar_or_default, schedule.timetable
    left = schedule.answers.difference(table.days.values(), table.repeated)
    if not left:
        return
    names = first_few(sorted(map(written, left)))
    if calendar.only_dated and left.isdisjoint(schedule.pins.values()):
        click.echo(f"WARNING: only dated words are played, so these get no day: {names}.")
    elif calendar.last_day:
        click.echo(
            f"WARNING: these words get no day before the last day, {calendar.last_day}: {names}. "
            "To play them, give `ordspill words update` a later `--last-day`."
        )
    else:
        click.echo(f"WARNING: the dates of these words are not played: {names}.")


def _first_days(schedule: Schedule) -> set[date]:
    """Return the days on which a word comes for the first time."""
    latest_first = reversed(list(schedule.timetable.days.items()))
    return set({word: day for day, word in latest_first}.values())
