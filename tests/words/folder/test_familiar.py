"""`familiar.txt`: the everyday words, beyond the answers, that the coach may suggest."""

from datetime import date

from generator.files.text import write_texts
from tests.words.small_list import locations, open_to_edit, problems_in, read, text_of, write


def test_without_the_file_the_answers_are_the_familiar_words(folder):
    assert read(folder).familiar == read(folder).answers


def test_its_words_join_the_answers_however_the_file_was_saved(folder):
    (folder / "familiar.txt").write_bytes("# Plain\r\nSPOON \r\n\r\nApple\r\n".encode("utf-16"))
    assert read(folder).familiar == tuple(sorted([*read(folder).answers, "spoon"]))


def test_a_word_that_the_coach_could_not_suggest_is_an_error_at_its_line(folder):
    write(folder / "familiar.txt", "spoon\ndamns\nqwxzz\nspoons\n")
    assert sorted(locations(problems_in(folder))) == [
        ("familiar.txt", 2, "familiar-word"),
        ("familiar.txt", 3, "familiar-word"),
        ("familiar.txt", 4, "word-length"),
    ]


def test_a_word_that_is_banned_or_marked_as_vulgar_leaves_the_file(folder):
    write(folder / "familiar.txt", "# Plain\nalley\nsassy\nspoon\n")
    opened = open_to_edit(folder)
    opened.ban({"alley": ()}, date(2026, 2, 1))
    opened.accept({"sassy": ()}, "vulgar")
    write_texts(opened.files())
    assert text_of(folder / "familiar.txt") == "# Plain\nspoon\n"
    assert read(folder).everyday_guesses == {"spoon"}
