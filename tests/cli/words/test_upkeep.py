from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from generator.cli.main import main
from generator.derive.regenerate import RECIPES
from generator.derive.selection import Selection
from generator.problems import Problems
from generator.words.analysis import read_analysis
from tests.words.small_list import change, make_list, problems_in, read, snapshot, text_of, write

ANSWERS = {"apple", "brass", "cœur", "crane", "level", "pêche", "péché", "slate", "train"}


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


@pytest.fixture
def source(monkeypatch):
    """The answers in a recipe for the small list, which a test may change."""
    answers = set(ANSWERS)
    selection = Selection(answers, {"alley", "épées", "spoon"})
    recipe = SimpleNamespace(select=lambda _: selection, notices=lambda _: {"a.txt": "Free.\n"})
    monkeypatch.setitem(RECIPES, "xx", recipe)
    return answers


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


@pytest.mark.usefixtures("source")
def test_derive_check_fails_on_a_difference_and_writes_nothing(words, folder):
    words("derive")
    words("derive", "--check")
    change(folder / "guesses.txt", "brass\n", "")
    (folder / "licences/a.txt").unlink()
    before = snapshot(folder)
    printed = words("derive", "--check", status=1)
    assert f"{folder.as_posix()}/guesses.txt:3: error" in printed
    assert "licences/a.txt:1: error" in printed
    assert snapshot(folder) == before


@pytest.mark.usefixtures("source")
def test_derive_check_reports_a_mistake_in_the_real_file(words, folder):
    write(folder / "curation.tsv", "nonsense")
    assert f"{folder.as_posix()}/curation.tsv:1: error" in words("derive", "--check", status=1)


@pytest.mark.usefixtures("source")
def test_every_kind_of_edit_survives_a_derivation_byte_for_byte(words, folder):
    words("derive")
    change(folder / "answers.txt", "crane\n", "# Birds\ncrane # tall\n")
    for edit in (
        "add zebra epees fêtés",
        "remove peche crane",
        "remove level --reason vulgar",
        "accept bêtes spoon",
        "accept craps --vulgar",
        "ban coeur alley",
        "add crane",
    ):
        words(*edit.split(), "--list", "xx")
        words("derive", "--check")
    assert "# Birds\n" in text_of(folder / "answers.txt")


def test_a_derivation_that_changes_the_answers_says_how_to_lock_them(words, folder, source):
    source ^= {"apple", "mango", "zebra"}
    printed = words("derive")
    assert "ordspill words add mango zebra --list xx" in printed
    assert "ordspill words remove apple --list xx" in printed
    words("add", "mango", "zebra", "--list", "xx")
    words("remove", "apple", "--list", "xx")
    assert problems_in(folder) == []
    words("derive", "--check")
