"""The pages and commands of a site whose list has another shape or script."""

import re

import pytest

from generator.locations import BUNDLED
from generator.problems import Problems
from generator.publish.render.keyboards import other_layouts, physical_keys
from generator.site import read_site
from generator.words.folder.settings import read_list_settings
from tests.browser.harness import build
from tests.words.shaped_lists import shaped_site
from tests.words.small_list import change, write


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    root = shaped_site(tmp_path_factory.mktemp("shapes"), ["mixed", "hu", "he", "tr"])
    for language, old, new in (("en", "en", "mixed"), ("fr", "fr", "hu"), ("nb", "en", "he")):
        line = f"{language} = {{ list = "
        change(root / "content/site.toml", f'{line}"{old}"', f'{line}"{new}"')
    return root


@pytest.fixture(scope="module")
def pages(root):
    return {name: data.decode() for name, data in build(root)[1].items() if name.endswith(".html")}


def test_no_page_of_another_shape_speaks_of_five_letters_or_six_tries(pages):
    assert "You have 10 tries to find a word of 3–12 letters." in pages["en/help/index.html"]
    for name in ("", "help/", "strategy/", "words/"):
        found = re.findall(r"(?i)five.(?:\w+ )?letter|six tries", pages[f"en/{name}index.html"])
        assert found == []


def test_the_heat_map_has_a_column_for_each_position_in_reading_order(pages):
    def columns(language):
        chart = pages[f"{language}/strategy/index.html"].split('data-chart="positions"')[1]
        found = re.findall(r'x="([\d.]+)%" y="14">(\d+)<', chart)
        return [int(place) for _, place in sorted({(float(x), place) for x, place in found})]

    assert columns("en") == list(range(1, 13))
    assert columns("nb") == [5, 4, 3, 2, 1]


def test_no_reader_sees_a_separator_between_tiles(pages):
    for name in ("fr/help/index.html", "fr/strategy/index.html"):
        assert "|" not in pages[name].split("<main")[1].split("</main>")[0]


def test_an_example_of_unequal_words_is_reported(tmp_path):
    root = shaped_site(tmp_path, ["mixed"])
    change(root / "content/site.toml", 'en = { list = "en"', 'en = { list = "mixed"')
    write(root / "content/en/extra.md", "# Extra\n\n{{ example cat crane }}\n")
    read_site(root, problems := Problems())
    assert "example-length" in [each.kind for each in problems]


@pytest.mark.parametrize(
    ("arguments", "colours"),
    [
        (["elephant", "umbrella"], "YY---Y--"),
        (["tavasz", "asztal", "--list", "hu"], "YY-GY"),
        (["KIRIK", "kırık", "--list", "tr"], "GGGGG"),
    ],
)
def test_score_counts_tiles(cli, root, arguments, colours):
    assert cli("score", *arguments, "--site", root).output == f"{colours}\n"


def test_solve_plays_each_length_of_a_list(cli, root):
    files = [f"--{name}=wordlists/mixed/{name}.txt" for name in ("answers", "guesses")]
    output = cli("solve", *files, "--list", "mixed", "--site", root).stdout
    assert output.count("opener") == 4
    assert output.endswith("total 14 average 1.5556 worst 2\n")


def test_a_list_in_another_script_has_its_letters_on_the_physical_keys(tmp_path):
    def keys(language, *rows):
        text = f'language = "{language}"\nalphabet = "{"".join(rows)}"\nkeyboard = {list(rows)}'
        write(tmp_path / "list.toml", text)
        settings = read_list_settings(tmp_path, Problems())
        return physical_keys(settings.alphabet, settings.keyboard)[0]

    russian = keys("ru", "абвгдежзийк", "лмнопрстуфх", "цчшщъыьэюя")
    codes = ["KeyG", "KeyH", "KeyB", "KeyD", "KeyT", "KeyN", "Comma", "Quote"]
    assert "".join(russian[code] for code in codes) == "приветбэ"
    assert keys("hy", "խվ", "աս", "զց")["KeyS"] == "ս"
    norwegian = read_list_settings(BUNDLED / "wordlists/nb", Problems())
    assert physical_keys(norwegian.alphabet, norwegian.keyboard) is None


@pytest.mark.parametrize(
    ("keyboard", "others"),
    [
        ("qwertyuiopå asdfghjkløæ zxcvbnm", ["azerty", "qwertz", "alphabetical"]),
        ("azertyuiop qsdfghjklm wxcvbn", ["qwerty", "qwertz", "alphabetical"]),
        ("абвг дежз ийк", []),
    ],
)
def test_a_lists_own_layout_is_not_offered_a_second_time(keyboard, others):
    rows = keyboard.split()
    assert list(other_layouts(rows, sorted("".join(rows)))) == others
