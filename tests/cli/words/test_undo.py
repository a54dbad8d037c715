import shutil
from datetime import UTC, date, datetime, timedelta
from random import Random

import pytest

from generator.clock import current_days
from generator.editing.days import days
from tests.words.small_list import FIRST_DAY, NOW, change, read, snapshot, text_of, write


@pytest.mark.parametrize("seed", range(4))
def test_any_edits_are_undone_to_the_byte(words, cli, folder, seed):
    random, states = Random(seed), []
    words("analyse")
    while len(states) < 8:
        word = random.choice(["apple", "brass", "pêche", "spoon", "sassy", "zebra", "épées"])
        day = date(2026, 1, random.randint(5, 30))
        edit = random.choice([["add"], ["remove"], ["ban"], ["accept"], ["pin", "--date", day]])
        before = snapshot(folder)
        cli("words", *edit, word, "--list", "xx", "--site", folder.parents[1])
        if snapshot(folder) != before:
            states.append(before)
    for state in reversed(states):
        words("undo")
        assert snapshot(folder) == state
    assert "no edit to undo" in words("undo", status=1)


@pytest.mark.parametrize("seed", range(4))
def test_neither_a_pin_nor_an_undo_changes_a_day_that_has_begun(cli, clock, folder, seed):
    random, now, changes = Random(seed), NOW, 0
    for _ in range(25):
        clock(now := now + timedelta(hours=random.randrange(40)))
        old, day = read(folder).schedule, now.date() + timedelta(random.randint(-1, 6))
        pin = ["pin", random.choice([*sorted(old.answers), "spoon"]), "--date", day]
        command = random.choice([pin, pin, ["undo"]])
        result = cli("words", *command, "--list", "xx", "--site", folder.parents[1])
        new = read(folder).schedule
        moved = {d for d in days(FIRST_DAY, date(2026, 5, 1)) if old.word_on(d) != new.word_on(d)}
        assert all(each > current_days(now)[1] for each in moved)
        if command is pin and result.exit_code == 0:
            assert (new.word_on(day), len(moved - {day}) <= 1) == (pin[1], True)
        changes += bool(moved)
    assert changes >= 5


def test_an_edit_can_be_undone_until_its_date_begins_somewhere(words, clock):
    words("remove brass")
    clock(datetime(2026, 1, 16, 10, tzinfo=UTC))
    assert "that day has begun" in words("undo", status=1)
    clock(datetime(2026, 1, 16, 9, 59, tzinfo=UTC))
    assert "Took back: remove brass." in words("undo")


def test_an_edit_that_is_not_in_the_history_is_refused(words, folder):
    words("remove peche")
    shutil.rmtree(folder.parents[1] / ".ordspill")
    before = snapshot(folder)
    assert "make the opposite edit" in words("undo", status=1)
    assert snapshot(folder) == before


@pytest.mark.parametrize(
    ("edit", "file"),
    [
        ("remove brass", "guesses.txt"),
        ("remove brass", "schedule.lock"),
        ("accept mango", "schedule.lock"),
    ],
)
def test_undo_refuses_until_a_later_change_by_hand_is_taken_back(words, folder, edit, file):
    words("analyse")
    original = snapshot(folder)
    words(edit)
    edited = text_of(folder / file)
    write(folder / file, edited + "\n")
    before = snapshot(folder)
    assert f"later changes to {file}" in words("undo", status=1)
    assert snapshot(folder) == before
    write(folder / file, edited)
    words("undo")
    assert snapshot(folder) == original


def test_undo_leaves_alone_the_files_that_the_edit_did_not_change(words, folder):
    words("remove brass")
    change(folder / "vulgar.txt", "damns", "damns\nsassy")
    write(folder / "not-deployed.txt", "unplayed until 2026-01-15\n")
    words("undo")
    assert ("brass" in read(folder).answers, read(folder).vulgar) == (True, {"damns", "sassy"})


@pytest.mark.parametrize("text", ["", "[]", '{"name": "remove brass"}'])
def test_a_damaged_history_is_named(words, folder, text):
    words("remove brass")
    (saved,) = folder.parents[1].glob(".ordspill/undo/xx/*.json")
    write(saved, text)
    before = snapshot(folder)
    assert f"{saved.name} is damaged" in words("undo", status=1)
    assert snapshot(folder) == before
