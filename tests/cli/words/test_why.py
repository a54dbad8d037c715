from datetime import date

import pytest

from tests.words.small_list import change, read, write
from tests.words.themed_list import themed_site


def test_an_answer_has_its_past_and_coming_dates(words, folder):
    word = read(folder).schedule.word_on(date(2026, 1, 1))
    words(f"pin {word} --date 2026-03-01")
    said = words(f"why {word.upper()}")
    assert "is an answer, and accepted as a guess." in said
    assert "It was played on 2026-01-01." in said
    assert "It comes next on 2026-01-09, 2026-03-01 (pinned)." in said


@pytest.mark.parametrize(
    ("word", "said"),
    [
        ("péché", '"peche" (pêche, péché) is an answer'),
        ("alley", "is accepted as a guess, but is not an answer"),
        ("alley", "The import noted: It is rare."),
        ("damns", "It is vulgar"),
        ("zebra", "It is in none of the list's word files. The list credits: Words."),
        ("four", "has 4 letters, not 5. So it is not accepted"),
        ("sassy", 'A maintainer banned it. The reason in curation.tsv is "slur".'),
        ("brass", "It leaves the answers from 2026-01-17."),
    ],
)
def test_the_grounds_are_given(words, folder, word, said):
    write(folder / "notes.tsv", "word\tkind\tnote\nalley\tno-answer\tIt is rare.\n")
    write(folder / "curation.tsv", "sassy\tban\tslur\tmaintainer\n")
    write(folder / "guesses.txt", "alley\ndamns\n")
    words("remove brass")
    assert said in words(f"why {word}")


def test_a_list_that_takes_any_letters_says_so(words, folder):
    change(folder / "list.toml", "[examples]", "any_letters = true\n[examples]")
    assert "is accepted, as any letters of that length are" in words("why qwxzz")
    assert "can still be typed" in words("ban sassy")


@pytest.mark.parametrize(
    ("chosen_by", "word", "said"),
    [
        ("rules", "alley", "Most likely it is a form of another word"),
        ("rules", "brass", "took it for a common word"),
        ("maintainer", "alley", "It is not one of the answers that the list was given."),
        ("maintainer", "brass", "It is one of the answers that the list was given."),
    ],
)
def test_an_imported_list_tells_how_its_answers_were_chosen(words, folder, chosen_by, word, said):
    change(folder / "list.toml", "[examples]", f'chosen_by = "{chosen_by}"\n[examples]')
    write(folder / "guesses.txt", "alley\n")
    assert said in words(f"why {word}")


def test_a_sites_only_list_need_not_be_named(cli, site, tmp_path):
    several = cli("words", "why", "crane", "--site", site)
    assert (several.exit_code, "en, fr, nb" in several.output) == (2, True)
    only = cli("words", "why", "comet", "--site", themed_site(tmp_path / "themed"))
    assert "Ice with a tail" in only.output
