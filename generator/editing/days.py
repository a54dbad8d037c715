"""Looking at a schedule's days: when a word comes, and which days differ between two schedules."""

from collections.abc import Collection, Iterable, Iterator
from datetime import date
from itertools import takewhile

from generator.engine.boards import boards_on
from generator.engine.schedule import Schedule


def days(first: date, last: date) -> Iterator[date]:
    """Yield the dates from the first to the last, both included."""
    return map(date.fromordinal, range(first.toordinal(), last.toordinal() + 1))


def next_days(schedule: Schedule, first: date, words: Iterable[str]) -> dict[str, date]:
    """Return the next date of each word that has one, from `first` on, the soonest first."""
    wanted, found = set(words), dict[str, date]()
    for day in days(first, schedule.timetable.horizon(first)):
        if len(found) == len(wanted):
            break
        if (word := schedule.word_on(day)) and word in wanted and word not in found:
            found[word] = day
    return found


def played_words(schedule: Schedule, until: date) -> set[str]:
    """Return the words of the days before a date."""
    puzzles = takewhile(lambda puzzle: puzzle[0] < until, schedule.timetable.puzzles())
    return {word for _, word in puzzles}


def remaining_days(schedule: Schedule, first: date, words: Collection[str]) -> dict[date, str]:
    """Return the days from `first` on that still have one of some words that are not answers.

    Such a word has a day if it is pinned, or if its removal has not yet taken effect.
    """
    if not words:
        return {}
    coming = sorted(day for day in {*schedule.timetable.days, *schedule.pins} if day >= first)
    return {day: word for day in coming if (word := schedule.word_on(day)) and word in words}


def first_day_on_boards(word: str, schedule: Schedule, first: date, last: date) -> date:
    """Return the first date from `first` on which a game of several boards has a word.

    Return `last` if there is none before it.
    """
    for day in days(first, last):
        if any(word in words for words in boards_on(schedule, day).values()):
            return day
    return last


def changed_days(old: Schedule, new: Schedule) -> Iterator[date]:
    """Yield the dates whose word differs, until both schedules only repeat themselves."""
    last = old.timetable.horizon(new.timetable.horizon(old.timetable.end))
    span = days(min(old.begins, new.begins), last)
    for day in sorted({*span, *old.pins, *new.pins}):
        if old.word_on(day) != new.word_on(day):
            yield day
