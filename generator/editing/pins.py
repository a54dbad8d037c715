"""Putting a word of an open list on a date, and taking it off again."""

from datetime import date

from generator.editing.dates import earliest_date, edit_date
from generator.editing.open_list import OpenList
from generator.editing.schedule_edits import with_edits
from generator.engine.edits import Edit
from generator.engine.tiles import length_of
from generator.problems import RefusalError
from generator.words.remedies import words_command


def add_pin(opened: OpenList, word: str, day: date) -> None:
    """Put an accepted word on a date. It changes no day that may have begun."""
    day = edit_date(opened.dates.now, day)
    reason = opened.block_rules.why_blocked(word)
    if reason in ("vulgar", "slur"):
        state = "marked as vulgar" if reason == "vulgar" else "banned as a slur"
        raise RefusalError(
            f'"{opened.written(word)}" is {state}, so it cannot be the word of a day.'
        )
    if reason:
        command = words_command(opened.folder, "accept", opened.written(word))
        raise RefusalError(
            f'The list does not have the word "{opened.written(word)}". '
            f"If it is spelled right, first run {command}."
        )
    if length_of(word) not in set(map(length_of, opened.answers)):
        raise RefusalError(
            f"The list has no answer of {length_of(word)} letters, and the game needs one for "
            "each length that it plays. First add the word as an answer."
        )
    if (calendar := opened.schedule.calendar) and not calendar.spans(day):
        option = "--first-day" if day < calendar.first_day else "--last-day"
        command = words_command(opened.folder, "update", option, str(day))
        raise RefusalError(f"{day} is outside the list's calendar. First run {command}.")
    if opened.schedule.pins.get(day) == word:
        raise RefusalError(f'"{opened.written(word)}" is already pinned on {day}.')
    edit = Edit(earliest_date(opened.dates.now), "pin", word, day)
    opened.schedule = with_edits(opened.schedule, [edit])


def end_pins(opened: OpenList, word: str | None, day: date | None) -> dict[date, str]:
    """End the pins of a word, or the pin on a date, that may still change. Return them."""
    start, pins = earliest_date(opened.dates.now), sorted(opened.schedule.pins.items())
    named = {on: each for on, each in pins if word in (None, each) and day in (None, on)}
    if not named:
        subject = f'"{opened.written(word)}" is not' if word else "No word is"
        raise RefusalError(f"{subject} pinned{f' on {day}' if day else ''}.")
    ended = {on: each for on, each in named.items() if on >= start}
    if not ended:
        raise RefusalError(f"It is too late to change {max(named)}.")
    edits = (Edit(start, "unpin", each, on) for on, each in ended.items())
    opened.schedule = with_edits(opened.schedule, edits)
    return ended
