"""The client's table of alphabets."""

from generator.derive.alphabets import TABLE, table_source


def test_the_table_has_the_alphabets_that_imports_make():
    assert TABLE.read_text("utf-8") == table_source(), "Run `python -m generator.derive.alphabets`."
