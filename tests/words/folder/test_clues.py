import pytest

from generator.engine.folding import Alphabet
from generator.problems import Problems
from generator.words.folder.clues import clues_text, read_clue_file
from generator.words.word_list import Card
from tests.words.small_list import locations, make_list, problems_in, read, write

CLUES = {"apple": '"Red", <b>round</b>; sweet', "peche": "Fruit d’été à noyau"}


def test_clues_are_read_back_as_written(tmp_path):
    folder = make_list(tmp_path)
    assert read(folder).clues == {}
    write(
        folder / "clues.tsv",
        clues_text({w: Card(c) for w, c in CLUES.items()}, read(folder).settings.alphabet),
    )
    assert read(folder).clues == CLUES


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_spreadsheet_may_save_the_file_in_its_own_way(tmp_path, encoding):
    folder = make_list(tmp_path)
    text = 'Clue;Word\r\n"""Red"", <b>round</b>; sweet";APPLE\r\n'
    text += "Fruit d’été à noyau;Pêche\r\n;crane\r\n"
    (folder / "clues.tsv").write_bytes(text.encode(encoding))
    assert read(folder).clues == CLUES


@pytest.mark.parametrize(
    ("row", "kind"),
    [
        ("zebra\tStriped", "clue-word"),
        ("apple\tGreen", "clue-twice"),
        ("crane\t" + "tall " * 41, "clue-length"),
    ],
)
def test_a_bad_row_is_named(tmp_path, row, kind):
    folder = make_list(tmp_path)
    (folder / "clues.tsv").write_text(f"word\tclue\napple\tRed\n{row}\n")
    assert locations(problems_in(folder)) == [("clues.tsv", 3, kind)]


def test_clues_under_another_name_are_not_passed_over_in_silence(tmp_path):
    folder = make_list(tmp_path)
    (folder / "clues.csv").write_text("word,clue\napple,Red\n")
    assert locations(problems_in(folder)) == [("clues.csv", 1, "clues-file")]


def test_links_need_no_clues_and_do_not_make_a_list_secret(tmp_path):
    folder = make_list(tmp_path)
    write(folder / "clues.tsv", "word\tlink\napple\thttps://example.org/apples\n")
    word_list = read(folder)
    assert not list(problems_in(folder))
    assert word_list.cards == {"apple": Card(link="https://example.org/apples")}
    assert not word_list.is_secret


def test_a_file_with_neither_clues_nor_links_is_not_read_as_empty(tmp_path):
    folder = make_list(tmp_path)
    write(folder / "clues.tsv", "word\thint\napple\tRed\n")
    problems = Problems()
    read_clue_file(folder).cards(Alphabet("aelp", {}), {"apple"}, problems)
    assert locations(problems) == [("clues.tsv", 1, "table-header")]
