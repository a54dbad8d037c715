"""`ordspill word` and `ordspill words why`."""

from datetime import date

import pytest

from tests.words.small_list import change, make_list, read, write
from tests.words.themed_list import themed_site


@pytest.fixture
def word(tmp_path, cli):
    make_list(tmp_path)
    return lambda *options: cli("word", "--site", tmp_path, "--list", "xx", *options)


def test_it_prints_each_date_with_its_folded_word(word, tmp_path):
    lines = word("--date", "2026-01-01", "--days", 9).output.splitlines()
    dates, words = zip(*map(str.split, lines), strict=True)
    assert dates == tuple(f"2026-01-0{day}" for day in range(1, 10))
    assert tuple(sorted(words[:8])) == read(tmp_path / "wordlists/xx").answers
    assert words[8] == words[0]


def test_the_date_is_today_by_default(word):
    before, printed, after = date.today(), word().output, date.today()
    assert printed in (word("--date", before).output, word("--date", after).output)


@pytest.mark.parametrize("day", ["0001-01-01", "2025-12-31", "2028-02-29", "9999-12-31"])
def test_every_date_has_a_word(word, day):
    printed, tiles = word("--date", day).output.split()
    assert (printed, len(tiles)) == (day, 5)


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (("--date", "2026-02-30"), "is not a date"),
        (("--date", "01/02/2026"), "like 2026-03-01"),
        (("--days", 0), "--days"),
        (("--days", 10**30), "calendar ends"),
        (("--date", "9999-12-31", "--days", 2), "calendar ends"),
    ],
)
def test_a_wrong_date_is_wrong_usage(word, options, said):
    result = word(*options)
    assert (result.exit_code, result.stdout) == (2, "")
    assert said in result.stderr


@pytest.mark.parametrize("name", ["XX", "../wordlists/xx", ""])
def test_an_unknown_list_is_refused_with_the_right_name(word, name):
    result = word("--list", name)
    assert result.exit_code == 1
    assert "xx" in result.stderr.rpartition("There is no word list")[2]


def test_it_reads_no_page_and_no_other_list(word, tmp_path):
    write(tmp_path / "content/en/messages.po", 'msgstr "')
    make_list(tmp_path, "yy", answers="four")
    assert word().exit_code == 0


def test_it_prints_no_word_from_a_list_that_was_edited_by_hand(word, tmp_path):
    change(tmp_path / "wordlists/xx/answers.txt", "brass\n", "brass\nzebra\n")
    result = word()
    assert (result.exit_code, result.stdout) == (1, "")
    assert "answers.txt:3: error:" in result.stderr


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
