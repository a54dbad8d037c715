import string
import unicodedata
from itertools import islice, product

import pytest

from generator.engine.folding import Alphabet
from generator.problems import Problems
from generator.words.folder.word_files import read_word_file, word_file_text
from tests.words.small_list import (
    FILES,
    change,
    locations,
    make_list,
    open_to_edit,
    problems_in,
    read,
)

ANSWERS = FILES["answers.txt"]


@pytest.mark.parametrize(
    "data",
    [
        ANSWERS.upper().encode(),
        ANSWERS.encode("utf-8-sig"),
        ANSWERS.encode("utf-16"),
        ANSWERS.rstrip().encode(),
        ANSWERS.replace("\n", "\r\n").encode(),
        ANSWERS.replace("\n", " \u00a0\n\n\t").encode(),
        ANSWERS.replace(" ", "\t").encode(),
        ("# Head\n" + ANSWERS.replace("\n", "# beside\n#abcd\n")).encode(),
        unicodedata.normalize("NFD", ANSWERS).encode(),
        ANSWERS.replace("coeur ", "").replace("peche ", "").encode(),
        "\n".join(reversed(ANSWERS.splitlines())).encode(),
    ],
    ids=lambda data: repr(data[:12]),
)
def test_a_file_as_people_save_it_is_the_same_list(folder, data):
    clean = read(folder)
    (folder / "answers.txt").write_bytes(data)
    assert read(folder) == clean


@pytest.mark.parametrize(
    ("line", "severity", "kind", "cause"),
    [
        ("four", "error", "word-length", '"four" has 4 letters, not 5.'),
        ("cœurs", "error", "word-length", '"cœurs" has 6 letters, not 5.'),
        ("blåse", "error", "foreign-letter", "'å' (U+00E5)"),
        ("sp0on", "error", "foreign-letter", "'0'"),
        ("spo\u200bon", "error", "foreign-letter", "U+200B"),
        ("x" * 9999, "error", "word-length", 'x…" has 9999 letters'),
        ("alley", "warning", "duplicate-word", "already on line 1"),
        ("ALLEY", "warning", "duplicate-word", "already on line 1"),
        ("first second", "warning", "word-spelling", '"second" is not a spelling of "first"'),
    ],
    ids=lambda value: value[:12],
)
def test_a_bad_line_is_reported_where_it_stands(folder, line, severity, kind, cause):
    change(folder / "guesses.txt", "sassy\n", f"\n{line}\nsassy\n")
    (problem,) = problems_in(folder)
    assert locations([problem]) == [("guesses.txt", 4, kind)]
    assert problem.severity == severity
    assert cause in problem.cause


def test_words_that_fold_alike_are_one_word_with_both_spellings(tmp_path):
    folder = make_list(tmp_path, answers="pêche\nslate\npéché\n")
    assert locations(problems_in(folder)) == [("answers.txt", 3, "duplicate-word")]
    assert open_to_edit(folder).answers == {"peche": ("pêche", "péché"), "slate": ()}


LETTERS = Alphabet(string.ascii_lowercase + "øå", {"é": "e", "ê": "e", "ô": "o"})


def test_writing_sorts_and_leaves_out_spellings_that_the_tiles_show():
    answers = {"peche": ("pêche", "péché"), "crane": ("crane",), "cotes": ("cotes", "côtes")}
    assert word_file_text(answers, LETTERS) == "cotes cotes côtes\ncrane\npeche pêche péché\n"
    guesses = {"øster": (), "åpner": (), "zebra": ()}
    assert word_file_text(guesses, LETTERS) == "zebra\nåpner\nøster\n"


def test_writing_keeps_every_comment_with_its_word():
    text = "# Head\nTRAIN # late\n# Fruit\npêche  #twice\n# Gone\nlevel # flat\n# Tail"
    expected = "# Head\napple\n# Gone\n# level # flat\n# Fruit\npeche pêche #twice\n"
    for _ in range(2):
        text = word_file_text({"apple": (), "peche": ("pêche",), "train": ()}, LETTERS, text)
        assert text == expected + "train # late\n# Tail\n"


@pytest.mark.parametrize(
    "line",
    [
        "dictionary",
        "crane,A bird",
        '"crane";12',
        "crane/MS",
    ],
)
def test_a_dictionary_or_a_table_gets_a_few_errors_and_the_import_command(tmp_path, line):
    path, problems = tmp_path / "answers.txt", Problems()
    path.write_text(f"{line}\n" * 500)
    assert read_word_file(path, Alphabet(string.ascii_lowercase, {}), problems) is None
    *first, last = problems
    assert "`ordspill words import`" in last.remedy
    assert len(first) == 3
    assert "497 more" in last.cause
    assert not any("[folding]" in each.remedy for each in first)


def test_the_most_guesses_can_be_read_in_a_script_of_three_bytes_a_letter(tmp_path):
    alphabet, path, problems = Alphabet("कखगघचछजझटठड", {}), tmp_path / "guesses.txt", Problems()
    words = list(map("".join, islice(product(alphabet.letters, repeat=5), 150_000)))
    path.write_text("\n".join(words), "utf-8")
    assert list(read_word_file(path, alphabet, problems).lines) == words


def test_a_file_larger_than_any_list_is_refused(tmp_path):
    path, problems = tmp_path / "answers.txt", Problems()
    with path.open("wb") as file:
        file.truncate(50_000_001)
    assert read_word_file(path, Alphabet(string.ascii_lowercase, {}), problems) is None
    assert [problem.kind for problem in problems] == ["file-too-large"]
