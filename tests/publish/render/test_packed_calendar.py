"""A calendar in the game's page names each word once, where it can."""

from datetime import date

from generator.engine.calendar import Calendar
from generator.engine.schedule import Schedule
from generator.publish.render.list_data import packed_calendar


def test_the_days_end_where_the_repetition_begins():
    words, first = ("acorn", "cider", "frost", "maple"), date(2027, 9, 6)
    schedule = Schedule(
        list_id="en",
        seed="s",
        first_day=first,
        initial=words,
        first_calendar=Calendar(first, order=words),
    )
    packed = packed_calendar(schedule, words, is_secret=False)
    assert (packed["days"], packed["then"]["words"]) == ([[0, 0]], [1, 2, 3, 0])
    assert len(packed_calendar(schedule, words, is_secret=True)["days"]) == 4
