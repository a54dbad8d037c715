import pytest
from click.testing import CliRunner

from generator.cli.main import main
from generator.problems import Problems
from generator.words.analysis import read_analysis
from tests.words.small_list import make_list, read, snapshot


@pytest.fixture
def folder(tmp_path):
    return make_list(tmp_path)


@pytest.fixture
def words(folder, cli):
    def run(*arguments, status=0):
        result = cli("words", *arguments, "--site", folder.parents[1])
        assert result.exit_code == status, result.output
        return result.output

    return run


def test_lock_locks_only_lists_that_have_no_lock(words, folder):
    words("add", "zebra", "--list", "xx")
    before = snapshot(folder)
    new = make_list(folder.parents[1], "yy")
    (new / "schedule.lock").unlink()
    words("lock")
    assert read(new).schedule.list_id == "yy"
    assert "--reset" in words("lock", "--list", "xx", status=1)
    assert snapshot(folder) == before


def test_reset_starts_afresh_and_warns(words, folder):
    words("add", "zebra", "--list", "xx")
    assert "WARNING" in words("lock", "--reset")
    schedule = read(folder).schedule
    assert ("zebra" in schedule.initial, schedule.edits) == (True, ())


def test_reset_asks_first_and_spares_a_list_that_is_played(folder, monkeypatch):
    monkeypatch.setattr("generator.cli.words.upkeep.can_ask", lambda: True)
    arguments = ["words", "lock", "--reset", "--site", str(folder.parents[1])]
    assert "Nothing was reset" in CliRunner().invoke(main, arguments, input="\n").output
    assert "Locked the schedule" in CliRunner().invoke(main, arguments, input="n\n").output


def test_no_list_is_reset_if_one_has_errors(words, folder):
    words("add", "zebra", "--list", "xx")
    make_list(folder.parents[1], "yy", answers="four")
    before = snapshot(folder)
    assert "answers.txt:1: error" in words("lock", "--reset", status=1)
    assert snapshot(folder) == before


def test_analyse_brings_the_figures_up_to_date(words, folder):
    words("analyse")
    problems = Problems()
    read_analysis(read(folder), problems)
    assert list(problems) == []
