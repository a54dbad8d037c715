"""Writing and merging a list's tables keeps whatever the owner has added to them."""

from pathlib import Path

import pytest

from generator.files.table_merge import merge_tables
from generator.files.table_writer import table_text
from generator.files.tables import Columns, parse_table
from generator.problems import Problems, RefusalError

COLUMNS = Columns(("word", "clue"), ("link",))


def table(text):
    """In these tests, | is a tab and / ends a line."""
    problems = Problems()
    sheet = parse_table(text.replace("|", "\t").replace("/", "\n"), Path("t"), COLUMNS, problems)
    assert not list(problems)
    return sheet


def written(sheet, changes):
    return table_text("t.tsv", sheet, changes).replace("\t", "|").replace("\n", "/")


@pytest.mark.parametrize(
    ("before", "change", "after"),
    [
        ("Title/Seen|word|clue/# A/May|b|x/", ["b", "y", ""], "Title/Seen|word|clue/# A/May|b|y/"),
        ("word|clue/a|x/#Of c/c|x/", ["b", "y", ""], "word|clue/a|x/b|y/#Of c/c|x/"),
        ("word|clue/c|x/a|x/# End/", ["b", "y", ""], "word|clue/c|x/a|x/# End/b|y/"),
        ("word|clue|/b|x|mine/", ["b", "y", ""], "word|clue|/b|y|mine/"),
        ("word|clue|Seen/b|x|May/", ["b"], "word|clue|Seen/b||May/"),
        ("word|clue|Seen/b|x/", ["b"], "word|clue|Seen/"),
        ("word|clue|Seen/b|x|May/", ["b", "x", "z"], "word|clue|Seen|link/b|x|May|z/"),
        ("sep=,/word,clue,,/# So, then/b,x,,/", ["b", "y", ""], "word|clue/# So, then/b|y/"),
        ("clue|word/x|b/", ["b", "# of legs", ""], "word|clue/b|# of legs/"),
    ],
)
def test_only_the_changed_cells_change(before, change, after):
    assert written(table(before), {"b": change}) == after
    assert written(table(after), {}) == after


def test_a_text_that_the_reader_would_refuse_is_not_written():
    with pytest.raises(RefusalError, match="cafÃ©"):
        written(table("word|clue/"), {"b": ["b", "a cafÃ©", ""]})


def test_a_merge_keeps_the_columns_and_comments_of_both_branches():
    base = table("word|clue/a|x/# Old/b|x/c|x/e|x/")
    ours = table("word|clue|Seen/# Ours/a|x|May/# Old/b|ours/c|x/e|x/")
    theirs = table("Title/By|word|clue/Kari|a|new/|b|theirs/# Theirs/|d|x/|e|x/")
    merged, disputed = merge_tables(base, ours, theirs)
    assert written(merged, {}) == (
        "Title/word|clue|Seen|By/# Ours/a|new|May|Kari/b|ours/# Theirs/d|x/e|x/"
    )
    assert disputed == [["b", "theirs", ""]]
