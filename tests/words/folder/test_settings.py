import pytest

from generator.words.word_list import Source
from tests.words.small_list import LIST, change, locations, make_list, problems_in, read, write


def test_the_settings_are_read(folder):
    settings = read(folder).settings
    assert settings.language == "en"
    assert settings.keyboard == ("qwertyuiop", "asdfghjkl", "zxcvbnm")
    assert settings.examples["opener-1"] == "slate"
    assert settings.sources == (
        Source("Words", "Somebody", "https://example.org/", "CC0", "Free to use.\n"),
    )


@pytest.mark.parametrize(
    ("old", "new", "line", "kind", "said"),
    [
        ('"en"', '"English"', 1, "language-tag", "English"),
        ('"en"', '"pt.BR"', 1, "language-tag", "pt-BR"),
        ('language = "en"', "", 1, "setting-missing", "language"),
        ("[examples]", '[names]\nFrench = "x"\n[examples]', 7, "language-tag", "French"),
        ('"abc', '"Abc', 2, "alphabet", "'A'"),
        ('"abc', '"a bc', 2, "alphabet", "' '"),
        ('"abc', '"aabc', 2, "alphabet", 'repeats "a"'),
        ('"abc', '"1abc', 2, "alphabet", "not a lower-case letter"),
        ('"abcdefghijklmnopqrstuvwxyz"', '""', 2, "alphabet", "empty"),
        ("qwerty", "qwert", 3, "keyboard", 'lacks "y"'),
        ("qwerty", "qwertyå", 3, "keyboard", 'too many: "å"'),
        ("qwerty", "qqwerty", 3, "keyboard", 'too many: "q"'),
        ('"zxcvbnm"', '"zxcvbnm", ""', 3, "keyboard", "empty row"),
        ('"zxcvbnm"', "7", 3, "setting-type", "quotes"),
        ("/{word}", "/{mot}", 4, "dictionary", "{word}"),
        ("https://example.org/{word}", "javascript:alert({word})", 4, "dictionary", "http"),
        ("https://example.org/{word}", "https://[/{word}", 4, "dictionary", "http"),
        ("dictionary", "dictionnary", 4, "unknown-setting", 'Did you mean "dictionary"?'),
        ("Slate", "slates", 7, "word-length", "6 letters"),
        ("Slate", "zebra", 7, "example-word", "ordspill words accept zebra --list xx"),
        ('"oe"', '"oe"\n"ö" = "ø"', 13, "folding", '"ø"'),
        ('"oe"', '"oe"\n"ö" = ""', 13, "folding", '"ö"'),
        ('"oe"', '"oe"\n"ij" = "y"', 13, "folding", "single character"),
        ('"oe"', '"oe"\n"j" = "i"', 13, "folding", "stands for itself"),
        ('"https://example.org/"', '"example.org"', 17, "source-url", "https://"),
        ('licence = "CC0"', "", 14, "setting-missing", "licence"),
        ("notice.txt", "gone.txt", 19, "missing-notice", "gone.txt"),
        ("notice.txt", "../../content/site.toml", 19, "notice-outside", "outside"),
    ],
)
def test_a_wrong_setting_is_reported_at_its_line(folder, old, new, line, kind, said):
    change(folder / "list.toml", old, new)
    (problem,) = problems_in(folder)
    assert locations([problem]) == [("list.toml", line, kind)]
    assert said in f"{problem.cause} {problem.remedy}"


@pytest.mark.parametrize(
    ("written", "tag"), [("FR", "fr"), ("no", "nb"), ("pt_br", "pt-BR"), ("sr-latn", "sr-Latn")]
)
def test_a_language_is_understood_as_people_write_it(folder, written, tag):
    change(folder / "list.toml", '"en"', f'"{written}"\nnames = {{ {written} = "Name" }}')
    settings = read(folder).settings
    assert (settings.language, settings.names) == (tag, {tag: "Name"})


def test_the_optional_settings_can_be_left_out(folder):
    write(folder / "list.toml", LIST[: LIST.index("dictionary")] + '[folding]\n"œ" = "oe"')
    change(folder / "answers.txt", " pêche péché", "")
    settings = read(folder).settings
    assert (settings.dictionary, settings.chosen_by, settings.sources) == (None, None, ())


@pytest.mark.parametrize(("value", "lengths"), [("true", {4, 5, 6}), ("[4, 6]", {4, 6})])
def test_any_letters_may_be_accepted_at_some_lengths_or_all(tmp_path, value, lengths):
    folder = make_list(tmp_path)
    change(folder / "list.toml", "alphabet", f"length = [4, 6]\nany_letters = {value}\nalphabet")
    word_list = read(folder)
    assert {n for n in range(3, 8) if word_list.accepts("q" * n)} == lengths
    assert word_list.accepts("crane")


@pytest.mark.parametrize(
    ("line", "kind"),
    [
        ('any_letters = "yes"', "any-letters"),
        ("any_letters = [7]", "any-letters"),
        ('chosen_by = "me"', "chosen-by"),
    ],
)
def test_a_wrong_setting_of_a_themed_list_is_named(tmp_path, line, kind):
    folder = make_list(tmp_path)
    change(folder / "list.toml", "alphabet", f"{line}\nalphabet")
    assert locations(problems_in(folder)) == [("list.toml", 2, kind)]
