"""Where a sheet's words are is known from its headings or its shape, or else it is asked."""

import pytest

from generator.importing.questions import QuestionError
from generator.problems import RefusalError
from generator.words.sheet_choices import COLUMN_ROLES

PAIRS = "lait,milk\npomme,apple\nbeurre,butter\n"
WEEKS = "Week 1,Week 2\nmars,comet\nvenus,orbit\nearth,\n"


@pytest.mark.parametrize(
    "top", ["", "French,English", "Français,Anglais", "Unité 1\n\nmot,English", "Vocabulary\n"]
)
def test_the_column_that_names_the_language_has_the_words(run_import, top):
    found = run_import("fr", answers=f"{top}\n{PAIRS}")
    assert found.clues == {"lait": "milk", "pomme": "apple", "beurre": "butter"}
    assert (len(found.new.answers), found.problems) == (3, [])


@pytest.mark.parametrize(
    ("language", "text", "clues"),
    [
        ("fr", "Deutsch,Französisch\nMilch,lait\n", {"lait": "Milch"}),
        ("nb", "English,Norwegian\nmilk,melk\n", {"melk": "milk"}),
        ("es", "English,Spanish,Hint\nmilk,leche,White\n", {"leche": "White"}),
        ("ru", "слово;подсказка\nкошка;мяукает\n", {"кошка": "мяукает"}),
        ("en", "Topic,Spelling word,Clue\nPets,cat,Purrs\n", {"cat": "Purrs"}),
        ("en", "date,A sweet fruit\nplum,Purple\n", {"date": "A sweet fruit", "plum": "Purple"}),
    ],
)
def test_headings_are_known_in_the_sheets_languages(run_import, language, text, clues):
    found = run_import(language, answers=text)
    assert (found.clues, list(found.new.answers)) == (clues, list(clues))


@pytest.mark.parametrize("top", ["Planets\n", "Planets\nClass 5B\n", "Our planets\nWords", ""])
def test_a_title_that_is_set_apart_is_passed_over(run_import, top):
    found = run_import(answers=f"{top}\nMars\nVenus\nEarth\n")
    assert list(found.new.answers) == ["mars", "venus", "earth"]
    assert ("passed over" in found.said) == bool(top)


def test_a_word_above_an_empty_row_is_no_title(run_import):
    assert len(run_import(answers="mars\n\nvenus\nearth\n").new.answers) == 3


@pytest.mark.parametrize(
    ("text", "choices", "words"),
    [
        (WEEKS, {"word_column": "A,B"}, "mars venus earth comet orbit"),
        (WEEKS, {"word_column": "week 2, Week 1"}, "comet orbit mars venus earth"),
        ("Planets\nmars\nvenus\n", {"first_row": 2}, "mars venus"),
        ("Thing,Riddle\nmars,Red\nvenus,Hot\n", {"first_row": 2}, "mars venus"),
        ("Thing,Clue\nMars,Red\n", {"word_column": "Thing"}, "mars"),
        ("Word,Riddle\nmars,Red\n", {"clue_column": "none"}, "mars"),
        ("Word,English\nrojo,red\n", {"word_column": "b"}, "red"),
        ("Spanish,German\nrojo,rot\n", {"word_column": "A"}, "rojo"),
        ("pets,cat\npets,dog\npets,rat\n", {"word_column": "B"}, "cat dog rat"),
        ("The red one,mars\nThe hot one,venus\n", {"word_column": "B"}, "mars venus"),
        ("mars,Red,sky\nvenus,Hot,sky\n", {"word_column": "A"}, "mars venus"),
        ("mars,2027-01-05\n", {"word_column": "A", "date_column": "B"}, "mars"),
    ],
)
def test_what_is_not_known_is_asked_and_an_option_answers(run_import, text, choices, words):
    with pytest.raises(QuestionError, match="--" + next(iter(choices)).replace("_", "-")):
        run_import(answers=text)
    assert list(run_import(answers=text, **choices).new.answers) == words.split()


def test_lists_side_by_side_have_their_own_clues(run_import):
    text = "word,clue,word,clue\nmars,Red,comet,Icy\n"
    found = run_import(answers=text, word_column="word")
    assert found.clues == {"mars": "Red", "comet": "Icy"}


def test_a_file_that_the_options_are_not_about_is_told_to_get_a_heading(run_import):
    with pytest.raises(RefusalError, match='Put the heading "word"'):
        run_import(answers="mars\n", block="one,two,three\nfour,five,six\n")


@pytest.mark.parametrize("role", COLUMN_ROLES)
@pytest.mark.parametrize("option", ["answers", "dictionary"])
def test_a_column_that_is_not_there_is_asked_about(run_import, option, role):
    with pytest.raises(QuestionError, match=f"--{role}-column") as asked:
        run_import(**{option: "word,clue\nmars,Red\n", f"{role}_column": "Story"})
    assert asked.value.settings == (f"{role}_column",)


def test_two_columns_of_links_are_asked_about(run_import):
    with pytest.raises(QuestionError, match="--link-column"):
        run_import(answers="word,clue,URL,Links\nmars,Red,https://a.example,https://b.example\n")


@pytest.mark.parametrize(
    ("text", "choices"),
    [
        ("word,count,zipf\napple,10,4\n", {}),
        ("word,rank,rank\napple,10,4\n", {}),
        ("word,word,count\napple,house,4\n", {"word_column": "A,B"}),
    ],
)
def test_numbers_that_do_not_pair_with_the_words_are_refused(run_import, text, choices):
    with pytest.raises(RefusalError, match="one of numbers"):
        run_import(dictionary=text, **choices)
