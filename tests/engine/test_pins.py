"""What pins do to a schedule, among any other edits."""

from dataclasses import replace
from datetime import date, timedelta
from random import Random

import pytest

from generator.engine.edits import Edit
from generator.engine.schedule import Schedule
from generator.words.schedule.lock import decode_schedule, encode_schedule

FIRST_DAY = date(2026, 1, 1)
WORDS = [letter * 5 for letter in "abcdefghijklmn"]
PLAIN = Schedule("xx", "seed", FIRST_DAY, frozenset(WORDS[:10]))


def day(number):
    return FIRST_DAY + timedelta(number)


def calendar(schedule):
    return {day(number): schedule.word_on(day(number)) for number in range(-5, 130)}


def edited(schedule, *edits):
    return replace(schedule, edits=schedule.edits + edits)


def changes(old, new):
    return dict(calendar(new).items() - calendar(old).items())


def test_a_pinned_word_trades_days_with_the_one_that_it_displaces():
    early, late = PLAIN.word_on(day(3)), PLAIN.word_on(day(7))
    for pin in (Edit(day(2), "pin", late, day(3)), Edit(day(2), "pin", early, day(7))):
        assert changes(PLAIN, edited(PLAIN, pin)) == {day(3): late, day(7): early}


@pytest.mark.parametrize("word", [PLAIN.word_on(day(1)), "zzzzz"])
def test_a_word_that_was_played_or_is_no_answer_changes_only_its_date(word):
    assert changes(PLAIN, edited(PLAIN, Edit(day(2), "pin", word, day(5)))) == {day(5): word}


def test_a_pin_leaves_another_of_the_same_word_in_place():
    word = PLAIN.word_on(day(8))
    once = edited(PLAIN, Edit(day(0), "pin", word, day(3)))
    assert changes(once, edited(once, Edit(day(0), "pin", word, day(5)))) == {day(5): word}


def test_the_pins_of_a_new_list_lose_no_word():
    pins = (Edit(day(0), "pin", word, day(number)) for number, word in enumerate(WORDS[:6]))
    words = list(calendar(edited(PLAIN, *pins)).values())[5:15]
    assert (words[:6], sorted(words)) == (WORDS[:6], WORDS[:10])


@pytest.mark.parametrize("seed", range(40))
def test_any_edits_leave_earlier_days_and_pinned_days_alone(seed):
    random, old = Random(seed), PLAIN
    for today in range(0, 50, 2):
        word, start = random.choice(WORDS), day(today + random.randrange(12))
        if word in WORDS[:2] or random.random() < 0.4:
            edit = Edit(day(today), "pin", word, start + timedelta(random.randrange(20)))
        else:
            start = max([start, *(e.start for e in old.answer_edits if e.word == word)])
            edit = Edit(start, "remove" if word in old.answers else "add", word)
        new = edited(old, edit)
        changed = changes(old, new)
        assert all(each >= edit.start for each in changed)
        if edit.day:
            assert new.pins[edit.day] == word
            assert len(changed.keys() - {edit.day}) <= 1
        for each, played in calendar(new).items():
            if each in new.pins:
                assert played == new.pins[each]
            elif each in new.cycle_scheduler.moved_days:
                assert played in new.as_of(each).answers
        assert decode_schedule(encode_schedule(new)) == new
        old = new
