import json
from dataclasses import replace
from datetime import date

import pytest

from generator.engine.edits import Edit
from generator.words.schedule.lock import lock_text
from generator.words.schedule.published import published_lock
from tests.words.small_list import (
    change,
    locations,
    problems_in,
    read,
    relock,
    text_of,
    write,
)

DAY = date(2026, 1, 6)


def edit(action, word, start="2026-02-01"):
    return {"from": start, "action": action, "word": word}


def test_the_format_of_the_lock(folder):
    schedule = replace(read(folder).schedule, edits=(Edit(DAY, "add", "zebra"),))
    write(folder / "schedule.lock", lock_text(schedule))
    record = {
        "list": "xx",
        "seed": "test",
        "first_day": "2026-01-01",
        "initial": ["apple", "brass", "coeur", "crane", "level", "peche", "slate", "train"],
        "edits": [edit("add", "zebra", "2026-01-06")],
    }
    assert json.loads(text_of(folder / "schedule.lock")) == {"version": 4, **record}
    assert json.loads(published_lock([schedule])) == {"version": 4, "lists": [record]}


@pytest.mark.parametrize("version", [1, 2, 3])
def test_a_lock_of_an_earlier_format_is_read(folder, version):
    schedule = read(folder).schedule
    change(folder / "schedule.lock", '"version": 4', f'"version": {version}')
    assert read(folder).schedule == schedule


def test_a_missing_lock_names_the_command(folder):
    (folder / "schedule.lock").unlink()
    (problem,) = problems_in(folder)
    assert "ordspill words lock --list xx" in problem.remedy


@pytest.mark.parametrize(
    ("members", "kind", "said"),
    [
        ({"version": 5}, "lock-version", "format 5"),
        ({"version": "1"}, "lock-damaged", "version"),
        ({"list": "yy"}, "lock-list", '"yy"'),
        ({"seed": 7}, "lock-damaged", "seed"),
        ({"first_day": "2026-13-01"}, "lock-damaged", "not a date"),
        ({"initial": []}, "lock-damaged", "no answers"),
        ({"initial": [["apple"]]}, "lock-damaged", "not a word"),
        ({"edits": [None]}, "lock-damaged", "action"),
        ({"edits": [edit("swap", "apple")]}, "lock-damaged", "swap"),
        ({"edits": [edit("add", "apple")]}, "lock-damaged", "changes nothing"),
        ({"edits": [edit("remove", "zebra")]}, "lock-damaged", "changes nothing"),
        (
            {"edits": [edit("remove", "apple"), edit("add", "apple", "2026-01-31")]},
            "lock-damaged",
            "back in time",
        ),
        ({"initial": ["apple"], "edits": [edit("remove", "apple")]}, "lock-damaged", "no answer"),
    ],
)
def test_a_lock_that_makes_no_sense_is_refused(folder, members, kind, said):
    path = folder / "schedule.lock"
    write(path, json.dumps(json.loads(text_of(path)) | members))
    (problem,) = problems_in(folder)
    assert locations([problem]) == [("schedule.lock", 1, kind)]
    assert said in problem.cause


def test_a_merge_conflict_in_the_lock_is_reported_at_its_line(folder):
    change(folder / "schedule.lock", '  "brass"', '<<<<<<< HEAD\n  "brass"')
    (problem,) = problems_in(folder)
    assert (problem.line, "merge conflict" in problem.cause) == (8, True)


def test_a_changed_seed_or_first_day_is_refused_in_the_settings(folder):
    seed, first_day = problems_in(folder, "other", DAY)
    assert locations([seed, first_day]) == [("site.toml", line, "lock-settings") for line in (3, 4)]
    assert 'seed = "test"' in seed.remedy
    assert "first_day = 2026-01-01" in first_day.remedy


def test_a_list_with_errors_is_not_locked_again(folder):
    before = text_of(folder / "schedule.lock")
    change(folder / "answers.txt", "apple", "apples")
    relock(folder)
    assert text_of(folder / "schedule.lock") == before
