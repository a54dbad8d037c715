import json
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

import pytest

from generator.editing.check_deploy import check_against
from generator.engine.edits import Edit
from generator.problems import Problems
from generator.words.schedule.lock import lock_text
from generator.words.schedule.published import published_lock
from tests.words.small_list import (
    FIRST_DAY,
    NOW,
    change,
    places,
    problems_in,
    read,
    relock,
    text_of,
    write,
)

DAY = date(2026, 1, 6)


def edit(action, word, start="2026-02-01"):
    return {"from": start, "action": action, "word": word}


def against(folder, deployed, now=NOW, **changes):
    """Return the problems in deploying the list, with a changed schedule, over that text."""
    word_list, path, problems = read(folder), folder.parent / "live.json", Problems()
    write(path, published_lock([word_list.schedule]) if deployed is None else deployed)
    word_list = replace(word_list, schedule=replace(word_list.schedule, **changes))
    check_against(path, {"xx": word_list}, now, problems)
    return list(problems)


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
    assert json.loads(text_of(folder / "schedule.lock")) == {"version": 3, **record}
    assert json.loads(published_lock([schedule])) == {"version": 3, "lists": [record]}


@pytest.mark.parametrize("version", [1, 2])
def test_a_lock_of_an_earlier_format_is_read(folder, version):
    schedule = read(folder).schedule
    change(folder / "schedule.lock", '"version": 3', f'"version": {version}')
    assert read(folder).schedule == schedule


def test_a_missing_lock_names_the_command(folder):
    (folder / "schedule.lock").unlink()
    (problem,) = problems_in(folder)
    assert "ordspill words lock --list xx" in problem.remedy


@pytest.mark.parametrize(
    ("members", "kind", "said"),
    [
        ({"version": 4}, "lock-version", "format 4"),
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
    assert places([problem]) == [("schedule.lock", 1, kind)]
    assert said in problem.cause


def test_a_merge_conflict_in_the_lock_is_reported_at_its_line(folder):
    change(folder / "schedule.lock", '  "brass"', '<<<<<<< HEAD\n  "brass"')
    (problem,) = problems_in(folder)
    assert (problem.line, "merge conflict" in problem.cause) == (8, True)


def test_a_changed_seed_or_first_day_is_refused_in_the_settings(folder):
    seed, first_day = problems_in(folder, "other", DAY)
    assert places([seed, first_day]) == [("site.toml", line, "lock-settings") for line in (3, 4)]
    assert 'seed = "test"' in seed.remedy
    assert "first_day = 2026-01-01" in first_day.remedy


def test_a_list_with_errors_is_not_locked_again(folder):
    before = text_of(folder / "schedule.lock")
    change(folder / "answers.txt", "apple", "apples")
    relock(folder)
    assert text_of(folder / "schedule.lock") == before


def test_an_edit_is_late_from_the_moment_that_its_day_begins_anywhere(folder):
    word_list = read(folder)
    edits = (Edit(DAY, "remove", word_list.schedule.word_on(DAY)),)
    begins = datetime(2026, 1, 5, 10, 0, tzinfo=UTC)
    assert against(folder, None, begins - timedelta(seconds=1), edits=edits) == []
    for now in (begins, begins + timedelta(days=400)):
        (problem,) = against(folder, None, now, edits=edits)
        assert "2026-01-06" in problem.cause
        assert "ordspill words postpone --against" in problem.remedy
        assert not [word for word in word_list.answers if word in problem.cause + problem.remedy]


def test_a_late_edit_that_has_changed_no_day_yet_may_be_deployed(folder):
    assert against(folder, None, edits=(Edit(FIRST_DAY, "add", "zebra"),)) == []


@pytest.mark.parametrize(
    "changes",
    [{"seed": "other"}, {"first_day": date(2026, 1, 2)}, {"initial": frozenset({"zebra"})}],
)
def test_a_schedule_started_afresh_is_refused(folder, changes):
    (problem,) = against(folder, None, **changes)
    assert places([problem]) == [("schedule.lock", 1, "deployed-day")]
    assert "Restore" in problem.remedy


def test_a_copy_that_lacks_a_deployed_edit_is_refused(folder):
    schedule = read(folder).schedule
    live = replace(schedule, edits=(Edit(DAY, "remove", schedule.word_on(DAY)),))
    (problem,) = against(folder, published_lock([live]), NOW + timedelta(days=9))
    assert "2026-01-06" in problem.cause
    assert "Restore" in problem.remedy


def test_a_new_list_passes_and_a_dropped_one_is_a_warning(folder):
    (problem,) = against(folder, published_lock([replace(read(folder).schedule, list_id="yy")]))
    assert (problem.severity, problem.kind) == ("warning", "deployed-list")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "empty"),
        ("<!doctype html><title>404</title>", "web page"),
        ("404 Not Found", "not valid JSON"),
        ('{"message": "Not Found"}', "no version"),
        ("[" * 100_000, "no version"),
        ('{"version": 1}', '"lists"'),
        ('{"version": 1, "lists": []}', "no list"),
        ('{"version": 4, "lists": []}', "format 4"),
    ],
    ids=lambda text: text[:20],
)
def test_a_deployed_file_that_is_no_lock_fails_the_check(folder, text, said):
    (problem,) = against(folder, text)
    assert (problem.path.name, problem.severity) == ("live.json", "error")
    assert said in problem.cause
