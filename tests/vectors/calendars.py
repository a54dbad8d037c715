"""Random histories of lists with calendars, and the cases that hold the client to them."""

from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path
from random import Random

from generator.editing.days import days
from generator.editing.schedule_edits import with_edits
from generator.editing.update_schedule import updated
from generator.engine.calendar import Calendar
from generator.engine.edits import Edit
from generator.engine.folding import Alphabet
from generator.engine.schedule import Schedule
from generator.problems import RefusalError
from generator.publish.render.list_data import packed_list
from generator.words.word_list import ListSettings, WordList

FIRST_DAY = date(2027, 1, 4)
WORDS = [f"w{first}{second}rd" for first in "aeiø" for second in "blmn"]


def _sheet(random, today):
    """Return a sheet's words, its dates and its calendar."""

    def soon(most):
        return today + timedelta(random.randint(-3, most))

    words = random.sample(WORDS, random.randint(1, 10))
    only_dated = random.random() < 0.2
    dated = words if only_dated else random.choices(words, k=random.randint(0, 3))
    breaks = [soon(30) for _ in range(random.randint(0, 2))]
    calendar = Calendar(
        first_day=soon(5),
        last_day=soon(30) + timedelta(10) if random.random() < 0.4 else None,
        weekdays=frozenset(random.sample(range(1, 8), random.randint(1, 7))),
        days_off=tuple((day, day + timedelta(random.randint(0, 8))) for day in breaks),
        order=tuple(words) if random.random() < 0.5 else (),
        only_dated=only_dated,
    )
    return frozenset(words), {soon(30): word for word in dated}, calendar


def _edit(random, schedule, start):
    word = random.choice(WORDS)
    coming = [(day, word) for day, word in sorted(schedule.pins.items()) if day >= start]
    if coming and random.random() < 0.25:
        day, word = random.choice(coming)
        return Edit(start, "unpin", word, day)
    if random.random() < 0.4:
        return Edit(start, "pin", word, start + timedelta(random.randint(0, 20)))
    later = start + timedelta(random.choice([0, 12]))
    return Edit(later, "remove" if word in schedule.answers else "add", word)


def history(seed):
    """Yield each change's first open day, the schedules before and after it, and any sheet.

    A third of the lists begin with no calendar, as older ones do.
    """
    random, today = Random(seed), FIRST_DAY - timedelta(6)
    words, pins, calendar = _sheet(random, FIRST_DAY)
    schedule = Schedule("xx", str(seed), FIRST_DAY, words)
    if seed % 3:
        schedule = replace(schedule, first_calendar=calendar, first_pins=tuple(pins.items()))
        yield date.min, schedule, schedule, (words, pins, calendar)
    for _ in range(random.randint(1, 6)):
        today += timedelta(random.randint(0, 9))
        before, start, sheet = schedule, today + timedelta(2), None
        if random.random() < 0.5:
            sheet = words, pins, calendar = _sheet(random, today)
            schedule = updated(schedule, start, calendar, words, pins)
        else:
            with suppress(RefusalError):
                schedule = with_edits(schedule, [_edit(random, schedule, start)])
        yield start, before, schedule, sheet


def cases():
    """`puzzles` has every date with a word from `first` to `last`. The first is puzzle 1.

    `after` is the next such date. `daysOff` are the days off that have a word.
    """
    first, last = FIRST_DAY - timedelta(10), FIRST_DAY + timedelta(110)
    found = []
    for seed in range(40):
        *_, (_, _, schedule, _) = history(seed)
        chosen_by = "rules" if seed % 4 == 1 else "maintainer"
        settings = ListSettings("en", {}, Alphabet("abdeilmnrwø", {}), (), None, {}, ())
        word_list = WordList(
            id="xx",
            folder=Path(),
            settings=replace(settings, chosen_by=chosen_by),
            answers=tuple(sorted(schedule.answers)),
            accepted=tuple(sorted({*schedule.answers, *WORDS[::2]})),
            spellings={},
            vulgar=frozenset(),
            schedule=schedule,
        )
        packed = packed_list(word_list)
        if packed["calendar"]:
            words = ((day, schedule.word_on(day)) for day in days(schedule.begins, last))
            puzzles = [[str(day), word] for day, word in words if word]
            later = (day for day, _ in schedule.timetable.puzzles() if day > last)
            after = next(later, None)
            span = {"first": str(first), "last": str(last), "after": after and str(after)}
            off = {day for each in schedule.calendar_or_default.days_off for day in days(*each)}
            days_off = [str(day) for day in sorted(off) if schedule.word_on(day)]
            found.append({"packed": packed, **span, "puzzles": puzzles, "daysOff": days_off})
    return found
