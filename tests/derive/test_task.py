from types import SimpleNamespace

import pytest
from click.exceptions import Exit
from click.testing import CliRunner

from generator.derive.__main__ import check_list, main, write_list
from generator.derive.regenerate import RECIPES
from generator.derive.selection import Selection
from tests.words.small_list import change, make_list, problems_in, snapshot, text_of, write

ANSWERS = {"apple", "brass", "cœur", "crane", "level", "pêche", "péché", "slate", "train"}


@pytest.fixture
def folder(tmp_path):
    return make_list(tmp_path)


@pytest.fixture
def root(folder):
    return folder.parents[1]


@pytest.fixture
def words(root, cli):
    def run(edit):
        result = cli("words", *edit.split(), "--site", root, "--list", "xx")
        assert result.exit_code == 0, result.output

    return run


@pytest.fixture(autouse=True)
def source(monkeypatch):
    """The answers in a recipe for the small list, which a test may change."""
    answers = set(ANSWERS)
    selection = Selection(answers, {"alley", "épées", "spoon"})
    recipe = SimpleNamespace(select=lambda _: selection, notices=lambda _: {"a.txt": "Free.\n"})
    monkeypatch.setitem(RECIPES, "xx", recipe)
    return answers


def test_a_check_fails_on_a_difference_and_writes_nothing(root, folder, capsys):
    write_list(root, "xx")
    check_list(root, "xx")
    change(folder / "guesses.txt", "brass\n", "")
    (folder / "licences/a.txt").unlink()
    before = snapshot(folder)
    with pytest.raises(Exit):
        check_list(root, "xx")
    printed = capsys.readouterr().err
    assert f"{folder.as_posix()}/guesses.txt:3: error" in printed
    assert "licences/a.txt:1: error" in printed
    assert snapshot(folder) == before


def test_a_check_reports_a_mistake_in_the_curation(root, folder, capsys):
    write(folder / "curation.tsv", "nonsense")
    with pytest.raises(Exit):
        check_list(root, "xx")
    assert f"{folder.as_posix()}/curation.tsv:1: error" in capsys.readouterr().err


def test_every_kind_of_edit_survives_a_derivation_byte_for_byte(root, folder, words):
    write_list(root, "xx")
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
        words(edit)
        check_list(root, "xx")
    assert "# Birds\n" in text_of(folder / "answers.txt")


def test_a_derivation_that_changes_the_answers_says_how_to_date_them(
    root, folder, words, source, capsys
):
    source ^= {"apple", "mango", "zebra"}
    with pytest.raises(Exit):
        write_list(root, "xx")
    printed = capsys.readouterr().err
    assert "ordspill words add mango --list xx" in printed
    assert "ordspill words add zebra --list xx" in printed
    assert "ordspill words remove apple --list xx" in printed
    words("add mango zebra")
    words("remove apple")
    assert problems_in(folder) == []
    check_list(root, "xx")


def test_a_list_with_no_recipe_is_refused():
    result = CliRunner().invoke(main, ["el"])
    assert result.exit_code == 2
    assert "'en', 'fr', 'nb'" in result.output
