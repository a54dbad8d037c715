"""The words of the games with several boards."""

from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from random import Random

import pytest

from generator.engine.boards import boards_on
from generator.engine.edits import Edit
from generator.words.schedule.compare import first_changed_day
from tests.words.themed_list import themed_site

YEAR = [date(2027, 1, 1) + timedelta(day) for day in range(365)]


@pytest.mark.parametrize("list_id", ["en", "fr", "nb"])
def test_a_dates_words_all_differ_and_seldom_return_within_a_year(built, list_id):
    schedule = built[0].lists[list_id].schedule
    games = [boards_on(schedule, day) for day in YEAR]
    for day, each in zip(YEAR, games, strict=True):
        assert len({schedule.word_on(day), *each[2], *each[4]} & schedule.answers) == 7
    for count in (2, 4):
        different = {word for each in games for word in each[count]}
        assert len(different) >= 0.98 * min(365 * count, len(schedule.answers))


def test_an_edit_changes_no_earlier_day_and_its_word_leaves_the_boards(built):
    schedule, random = built[0].lists["en"].schedule, Random(4)
    for start in YEAR[5:40:5]:
        word = random.choice(boards_on(schedule, start)[4])
        edits = (Edit(start, "remove", word), Edit(start, "add", f"x{word[1:]}"))
        before, schedule = schedule, replace(schedule, edits=schedule.edits + edits)
        for day in YEAR[:45]:
            games = boards_on(schedule, day)
            assert games == boards_on(before, day) if day < start else word not in games[4]
        noon = datetime(start.year, start.month, start.day, 9, tzinfo=UTC)
        assert first_changed_day(before, schedule, noon) == start


@pytest.mark.parametrize("options", [[], ["--from", "2027-06-01"]])
def test_a_banned_word_leaves_before_its_board(cli, site, monkeypatch, options):
    now = datetime(2027, 1, 1, tzinfo=UTC)
    monkeypatch.setattr("generator.clock.current_time", lambda: now)
    printed = ("word", "--site", site, "--list", "en", "--boards", 4, "--date", YEAR[5])
    day, word, *others = cli(*printed).stdout.split()
    assert (day, len(others)) == (str(YEAR[5]), 3)
    assert cli("words", "ban", word, "--site", site, "--list", "en", *options).exit_code == 0
    assert cli(*printed).stdout.split()[2:] == others
    assert word not in cli(*printed).stdout


def test_a_small_list_has_none(cli, tmp_path):
    result = cli("word", "--boards", 2, "--site", themed_site(tmp_path))
    assert (result.exit_code, "200 answers of one length" in result.stderr) == (1, True)
