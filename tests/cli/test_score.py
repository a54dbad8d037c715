import pytest


@pytest.mark.parametrize(
    ("arguments", "colours"),
    [
        (["SASSY", "brass"], "YY-G-"),
        (["bla\u030ase", "BLÅSE"], "GGGGG"),
        (["blåse", "blase"], "GG-GG"),
        (["cœur", "SŒUR"], "-GGGG"),
        (["pêche", "péché"], "GGGGG"),
        (["ΛΌΓΟΣ", "λόγια"], "GGG--"),
        (["blåse", "blaae", "--list", "nb"], "GG--G"),
    ],
)
def test_prints_the_colours(cli, arguments, colours):
    assert cli("score", *arguments).stdout == f"{colours}\n"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["cat", "brass"], '"cat" has 3 letters'),
        (["brass", "12345"], '"12345" has a character'),
        (["blåse", "brass", "--list", "en"], '"blåse" has a character'),
        (["sassy", "brass", "--list", "xx"], 'no word list "xx"'),
    ],
)
def test_refuses_what_is_no_word(cli, arguments, cause):
    result = cli("score", *arguments)
    assert result.exit_code == 1
    assert cause in result.output
