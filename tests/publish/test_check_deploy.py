from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

import pytest

from generator.engine.edits import Edit
from generator.problems import Problems
from generator.publish.check_deploy import check_against
from generator.words.schedule.published import published_lock
from tests.words.small_list import (
    FIRST_DAY,
    NOW,
    locations,
    make_list,
    read,
    write,
)

DAY = date(2026, 1, 6)


@pytest.fixture
def folder(tmp_path):
    return make_list(tmp_path)


def against(folder, deployed, now=NOW, **changes):
    """Return the problems in deploying the list, with a changed schedule, over that text."""
    word_list, path, problems = read(folder), folder.parent / "live.json", Problems()
    write(path, published_lock([word_list.schedule]) if deployed is None else deployed)
    word_list = replace(word_list, schedule=replace(word_list.schedule, **changes))
    check_against(path, {"xx": word_list}, now, problems)
    return list(problems)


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
    assert locations([problem]) == [("schedule.lock", 1, "deployed-day")]
    assert "Restore" in problem.remedy


def test_a_copy_that_lacks_a_deployed_edit_is_refused(folder):
    schedule = read(folder).schedule
    live = replace(schedule, edits=(Edit(DAY, "remove", schedule.word_on(DAY)),))
    (problem,) = against(folder, published_lock([live]), NOW + timedelta(days=9))
    assert "2026-01-06" in problem.cause
    assert "Restore" in problem.remedy


def test_a_new_list_passes_and_a_dropped_one_is_an_error_once_it_has_begun(folder):
    live = replace(read(folder).schedule, list_id="yy")
    (problem,) = against(folder, published_lock([live]))
    assert (problem.severity, problem.kind) == ("error", "deployed-list")
    assert "--drop-list yy" in problem.remedy
    assert against(folder, published_lock([live]), NOW - timedelta(days=400)) == []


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
        ('{"version": 5, "lists": []}', "format 5"),
    ],
    ids=lambda text: text[:20],
)
def test_a_deployed_file_that_is_no_lock_fails_the_check(folder, text, said):
    (problem,) = against(folder, text)
    assert (problem.path.name, problem.severity) == ("live.json", "error")
    assert said in problem.cause
