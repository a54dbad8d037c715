"""What is true after any sequence of edits, made on advancing days with dates in any order."""

from contextlib import suppress
from copy import deepcopy
from datetime import timedelta
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.editing.dates import earliest_date, edit_date
from generator.editing.days import days
from generator.editing.schedule_edits import postponed
from generator.problems import RefusalError
from generator.words.schedule.compare import first_changed_day
from generator.words.schedule.lock import decode_schedule, encode_schedule
from tests.words.small_list import FIRST_DAY, NOW, make_list, open_to_edit

WORDS = ["apple", "brass", "crane", "level", "train", "alley", "spoon", "zebra", "mango"]
HORIZON = timedelta(days=60)

steps = st.lists(
    st.tuples(
        st.integers(0, 4),
        st.lists(st.sampled_from(WORDS), min_size=1, max_size=3, unique=True),
        st.booleans(),
        st.none() | st.integers(2, 6) | st.integers(2, 25),
    ),
    min_size=4,
    max_size=25,
)


@pytest.fixture(scope="module")
def blank(tmp_path_factory):
    return open_to_edit(make_list(tmp_path_factory.mktemp("site"), answers="\n".join(WORDS[:5])))


def history(blank, steps):
    """Yield the time, the schedule before, and the schedule after each edit that is not refused."""
    opened, now = deepcopy(blank), NOW - timedelta(days=8)
    for wait, texts, is_ban, ahead in steps:
        now += timedelta(days=wait, hours=5)
        start = edit_date(now, ahead and now.date() + timedelta(days=ahead))
        for text in texts:
            edited = deepcopy(opened)
            take_out = edited.ban if is_ban else edited.remove
            with suppress(RefusalError):
                (take_out if text in opened.answers else edited.add)({text: ()}, start)
                assert edited.answers.keys() == edited.schedule.answers
                yield now, opened.schedule, edited.schedule
                opened = edited


def calendar(schedule, first, last):
    return [schedule.word_on(day) for day in days(first, last)]


@given(steps=steps)
def test_no_day_before_an_edit_changes(blank, steps):
    for now, old, new in history(blank, steps):
        span = FIRST_DAY - HORIZON, new.edits[-1].start - timedelta(days=1)
        assert calendar(new, *span) == calendar(old, *span)
        assert first_changed_day(old, new, now) is None


@given(steps=steps)
def test_no_word_comes_twice_in_a_cycle_and_the_last_has_every_answer(blank, steps):
    for _, _, new in history(blank, steps):
        cycles = new.cycle_scheduler.cycles.until_stable
        assert all(len(set(cycle.words)) == len(cycle.words) for cycle in cycles)
        assert all(a.start + len(a.words) == b.start for a, b in pairwise(cycles))
        assert set(cycles[-1].words) == new.answers
        assert decode_schedule(encode_schedule(new)) == new


@given(steps=steps)
def test_a_removed_word_is_not_played_from_its_date_on(blank, steps):
    for _, _, new in history(blank, steps):
        for word, edit in {edit.word: edit for edit in new.edits}.items():
            coming = calendar(new, max(edit.start, FIRST_DAY), edit.start + HORIZON)
            assert (word in coming) == (edit.action == "add")


@settings(max_examples=200)
@given(steps=steps)
def test_an_edit_changes_only_the_day_that_it_must_in_its_cycle(blank, steps):
    for _, old, new in history(blank, steps):
        edit = new.edits[-1]
        cycle = old.cycle_scheduler.cycles.cycle_on(max(edit.start, FIRST_DAY))
        begins, expected = FIRST_DAY + timedelta(days=cycle.start), list(cycle.words)
        # A word that comes back may have to wait for its own earlier edits, in the next cycle.
        if edit.action == "add" and edit.word not in old.every_word:
            expected.append(edit.word)
        elif (
            edit.action == "remove" and edit.word in expected[max((edit.start - begins).days, 0) :]
        ):
            expected[expected.index(edit.word)] = expected[-1]
            expected.pop()
        ends = begins + timedelta(days=len(expected) - 1)
        assert calendar(new, begins, ends) == expected


@given(steps=steps, deployed=st.integers(0, 10), delay=st.integers(0, 40))
def test_postponed_edits_can_always_be_deployed(blank, steps, deployed, delay):
    versions = [(NOW, None, blank.schedule), *history(blank, steps)]
    live, (now, _, latest) = versions[deployed % len(versions)][2], versions[-1]
    now += timedelta(days=delay)
    moved = postponed(latest, live, edit_date(now, None), earliest_date(now))
    assert first_changed_day(live, moved, now) is None
    assert moved.answers == latest.answers
