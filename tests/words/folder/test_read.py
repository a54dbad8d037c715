import tomllib
from string import ascii_lowercase

import pytest

from generator.locations import BUNDLED, SETTINGS_FILE
from generator.problems import Problems
from generator.words.folder.read import read_list
from tests.words.small_list import (
    change,
    locations,
    problems_in,
    read,
    relock,
    schedule_settings_of,
    text_of,
    write,
)


def test_answers_are_accepted_whether_or_not_the_guesses_repeat_them(folder):
    word_list = read(folder)
    assert " ".join(word_list.answers) == "apple brass coeur crane level peche slate train"
    assert word_list.accepted == tuple(
        sorted((*word_list.answers, "alley", "damns", "sassy", "spoon"))
    )
    assert word_list.spellings == {"coeur": ("cœur",), "peche": ("pêche", "péché")}
    assert word_list.vulgar == {"damns"}


@pytest.mark.parametrize("list_id", ["en", "fr", "nb"])
def test_the_bundled_lists_match_their_locks(list_id):
    site, problems = tomllib.loads(text_of(BUNDLED / SETTINGS_FILE)), Problems()
    folder = BUNDLED / "wordlists" / list_id
    word_list = read_list(
        folder, schedule_settings_of(folder, site["seed"], site["first_day"]), problems
    )
    assert list(problems) == []
    assert len(word_list.answers) >= 1000


def test_a_list_in_another_script_is_only_data(folder):
    letters = "αβγδεζηθικλμνξοπρστυφχψω"
    settings = f'language = "el"\nalphabet = "{letters}"\nkeyboard = ["{letters}"]\n'
    write(folder / "list.toml", settings + '[folding]\n"ς" = "σ"\n"ό" = "ο"\n"ί" = "ι"')
    write(folder / "answers.txt", "ΛΌΓΟΣ\nσπίτι\n")
    write(folder / "guesses.txt", "")
    (folder / "vulgar.txt").unlink()
    relock(folder)
    assert read(folder).spellings == {"λογοσ": ("λόγος",), "σπιτι": ("σπίτι",)}


@pytest.mark.parametrize("name", ["list.toml", "answers.txt", "guesses.txt"])
def test_a_missing_file_is_named(folder, name):
    (folder / name).unlink()
    assert locations(problems_in(folder)) == [(name, 1, "missing-file")]


def test_an_empty_list_is_one_error(folder):
    write(folder / "answers.txt", "# Nothing yet\n")
    assert locations(problems_in(folder)) == [("answers.txt", 1, "empty-list")]


def test_a_vulgar_answer_is_refused(folder):
    write(folder / "vulgar.txt", "damns\nbrass\n")
    assert locations(problems_in(folder)) == [("answers.txt", 2, "vulgar-answer")]


def test_one_run_reports_the_mistakes_of_every_file(folder):
    change(folder / "list.toml", "qwerty", "qwert")
    change(folder / "answers.txt", "crane", "crank")
    change(folder / "guesses.txt", "sassy", "sass")
    assert locations(problems_in(folder)) == [
        ("answers.txt", 4, "lock-added"),
        ("answers.txt", 4, "lock-removed"),
        ("guesses.txt", 3, "word-length"),
        ("list.toml", 3, "keyboard"),
    ]


def test_a_great_many_new_answers_are_one_error(folder):
    change(
        folder / "answers.txt",
        "train",
        "\n".join(["train", *(f"zzzz{c}" for c in ascii_lowercase)]),
    )
    (problem,) = problems_in(folder)
    assert (problem.line, problem.cause[:23]) == (9, '"zzzza" and 25 more are')
    assert "words lock --reset" in problem.remedy
    assert "zzzzy zzzzz --list xx" in problem.remedy
