from datetime import date

import pytest

from tests.words.small_list import change, make_list, read, write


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
