"""What is true of any calendar, through any updates and edits."""

import json
from dataclasses import replace
from datetime import date, timedelta

import pytest

from generator.editing.days import changed_days, days
from generator.editing.schedule_edits import with_edits
from generator.editing.update_schedule import updated, with_days_off
from generator.engine.calendar import Calendar
from generator.engine.edits import Edit
from generator.engine.schedule import Schedule
from generator.words.schedule.lock import decode_schedule, lock_text
from tests.vectors.calendars import FIRST_DAY, WORDS, history

SPAN = list(days(FIRST_DAY - timedelta(10), FIRST_DAY + timedelta(200)))
PLAIN = Schedule("xx", "seed", FIRST_DAY, frozenset(WORDS[:12]))


@pytest.fixture(scope="module")
def changes():
    return [change for seed in range(300) for change in history(seed)]


def test_no_day_that_has_begun_changes(changes):
    for start, before, after, _ in changes:
        for day in (day for day in SPAN if min(before.begins, after.begins) <= day < start):
            assert after.word_on(day) == before.word_on(day), (after.seed, day)


def test_a_dated_word_comes_on_its_date_and_not_before(changes):
    checked = 0
    for start, _, after, _ in (each for each in changes if each[2].calendar):
        for day, word in after.pins.items():
            if day >= start and after.calendar.spans(day):
                assert after.word_on(day) == word, (after.seed, day)
                earlier = (x for x in SPAN if start <= x < day and x not in after.pins)
                assert word not in map(after.word_on, earlier), (after.seed, day)
                checked += 1
    assert checked > 1000


def test_after_an_update_the_days_are_as_the_sheet_says(changes):
    for start, _, after, (words, pins, calendar) in (each for each in changes if each[3]):
        seen = {after.word_on(day) for day in SPAN if after.begins <= day < start}
        dated = {word for day, word in pins.items() if day >= max(start, calendar.first_day)}
        new = [word for word in calendar.order or words if word not in seen | dated]
        free = [x for x in SPAN if x >= start and x not in pins and calendar.plays_on(x)]
        played = [after.word_on(day) for day in free]
        assert set(played) <= words | {None}
        assert words <= dated or None not in played
        first_pass = played[: len(new)]
        assert len(set(first_pass) & set(new)) == len(first_pass)
        assert not calendar.order or first_pass == new[: len(free)]
        closed = {x for x in SPAN if x >= start and not (x in pins and calendar.spans(x))}
        assert not any(map(after.word_on, closed - set(free)))
        assert updated(after, max(start, SPAN[0]), calendar, words, pins) == after


def test_the_lock_and_the_timetable_have_all_of_it(changes):
    for _, _, after, _ in changes[::3]:
        assert decode_schedule(json.loads(lock_text(after))) == after
        puzzles = zip(
            (x for x in SPAN if x >= after.begins and after.word_on(x)),
            after.timetable.puzzles(),
            strict=False,
        )
        assert all((day, after.word_on(day)) == puzzle for day, puzzle in puzzles)


def test_a_late_day_off_moves_no_day_whatever_edits_are_still_to_come(changes):
    for start, _, after, _ in changes[::2]:
        for first_open_day in (start, start - timedelta(3)) if start > SPAN[0] else ():
            day = first_open_day - timedelta(1)
            new = with_days_off(after, first_open_day, [(day, day)])
            assert new.calendar.is_day_off(day)
            moved = [each for each in changed_days(after, new) if each >= after.begins]
            assert not moved, (after.seed, day)


def test_a_plain_calendar_changes_no_day_of_an_older_list():
    old = with_edits(PLAIN, [Edit(FIRST_DAY + timedelta(3), "remove", PLAIN.word_on(SPAN[16]))])
    for start in (FIRST_DAY + timedelta(5), FIRST_DAY + timedelta(50)):
        new = updated(old, start, Calendar(FIRST_DAY), old.answers, {})
        assert not list(changed_days(old, new))


@pytest.mark.parametrize(
    ("leaving", "joining", "day_off", "moved"),
    [(1, 0, 0, 1), (0, 1, 0, 0), (1, 1, 0, 1), (0, 0, 1, 1)],
)
def test_a_shuffle_moves_as_few_days_as_it_can(leaving, joining, day_off, moved):
    old, day = replace(PLAIN, first_calendar=Calendar(FIRST_DAY)), FIRST_DAY + timedelta(5)
    words = old.answers.difference([old.word_on(day)] * leaving).union(WORDS[-1:] * joining)
    calendar = Calendar(FIRST_DAY, days_off=((day, day),) * day_off)
    new = updated(old, FIRST_DAY + timedelta(2), calendar, words, {})
    last = FIRST_DAY + timedelta(min(len(words), len(old.answers)) - 1)
    assert [each for each in changed_days(old, new) if each <= last] == [day] * moved
    assert set(new.timetable.days.values()) == words


def test_a_lock_with_a_date_that_no_table_could_reach_is_damaged():
    far = replace(PLAIN, first_calendar=Calendar(FIRST_DAY, last_day=date(8000, 1, 1)))
    with pytest.raises(ValueError, match="too far"):
        decode_schedule(json.loads(lock_text(far)))
