"""What an import and an update write: every command can read it, and the owner's additions stay."""

from itertools import islice, product

import pytest

from generator.problems import Problems
from generator.site import read_site

SHEET = "word,clue,meaning\nacorn,Of an oak,A nut\nmaple,A tree,It gives syrup\n"


@pytest.fixture
def game(tmp_path, cli):
    class Game:
        root, sheet = tmp_path / "game", tmp_path / "sheet.csv"

        def start(self, text, *options, language="en", encoding="utf-8"):
            self.sheet.write_text(text, encoding)
            self.language, self.folder = language, self.root / "wordlists" / language
            self.run("init", self.root, "--language", language, "--answers", self.sheet, *options)

        def update(self, text, *options, encoding="utf-8"):
            self.sheet.write_text(text, encoding)
            return self.run(
                "words", "update", "--site", self.root, "--answers", self.sheet, *options
            )

        def run(self, *arguments):
            result = cli(*arguments)
            assert result.exit_code == 0, result.output
            return result.output

        def read(self):
            problems = Problems()
            site = read_site(self.root, problems)
            assert not [each for each in problems if self.folder in each.path.parents]
            return site.lists[self.language]

    return Game()


@pytest.mark.parametrize(
    ("name", "heading", "old"),
    [("clues.tsv", "clue", "Of an oak"), ("meanings/en.tsv", "meaning\tby", "A nut")],
)
def test_an_update_keeps_comments_and_the_owners_columns(game, name, heading, old):
    game.start(SHEET)
    path, by = game.folder / name, "\tmaintainer" * ("by" in heading)
    text = f"Unit 1\nChecked\tword\t{heading}\n# Ask Kari\nMay\tacorn\t{old}{by}\n"
    path.write_text(text, "utf-8")
    game.update(SHEET.replace(old, "New"))
    assert path.read_text("utf-8").startswith(text.replace(old, "New") + "\tmaple\t")


def test_an_encoding_is_not_remembered(game):
    sheet = "word,clue\nhouse,дом\nwater,вода\n"
    game.start(sheet, "--encoding", "koi8-r", encoding="koi8-r")
    game.update(sheet + "bread,хлеб\n", "--encoding", "cp1251", encoding="cp1251")
    settings = game.folder / "list.toml"
    assert "encoding" not in settings.read_text("utf-8")
    settings.write_text(settings.read_text("utf-8") + '[sheet]\nencoding = "koi8-r"\n', "utf-8")
    game.update(sheet + "bread,булка\n")
    assert game.read().clues == {"house": "дом", "water": "вода", "bread": "булка"}


def test_the_name_that_is_ready_in_the_settings_is_for_the_pages_language(game):
    game.start("word\nperro\ngato\n", "--pages-in", "en", language="es")
    settings = game.folder / "list.toml"
    text = settings.read_text("utf-8").replace("# [names]\n# ", "[names]\n")
    settings.write_text(text, "utf-8")
    assert game.read().settings.names == {"en": "Our words"}


def test_a_second_update_gives_only_the_new_warnings_in_full(game):
    game.start(SHEET)
    assert '"ox" has 2 letters' in game.update(SHEET + "ox,,\n")
    said = game.update(SHEET + "go,,\nox,,\n")
    assert '"go" has 2 letters' in said
    assert '"ox"' not in said
    assert "as last time, for rows: 5." in said
    assert '"ox"' in (game.root / ".ordspill/warnings/en.tsv").read_text("utf-8")
    game.update(SHEET)
    assert '"ox" has 2 letters' in game.update(SHEET + "ox,,\n")


@pytest.mark.system
def test_the_longest_sheet_in_a_script_of_three_bytes_a_letter_can_be_built(game, tmp_path):
    stems = map("".join, islice(product("कखगघचछजझ", repeat=5), 20_000))
    words = (stem + "ट" * (index % 8) for index, stem in enumerate(stems))  # Quicker to analyse.
    sheet = "word,clue,meaning\n" + "".join(f"{word},{'क' * 90},{'ख' * 60}\n" for word in words)
    game.start(sheet, "--pages-in", "en", "--in-order", language="hi")
    game.update(sheet.replace("क" * 90, "ग" * 90))
    assert list(game.read().clues.values()) == ["ग" * 90] * 20_000
    game.run("words", "review", "--site", game.root, "--export", tmp_path / "review.csv")
    game.run("words", "undo", "--site", game.root)
    game.run("build", "--site", game.root, "--out", tmp_path / "out")


def test_a_bundled_list_takes_links_and_keeps_its_coach_and_boards(site):
    link = "https://example.org/story"
    (site / "wordlists/en/clues.tsv").write_text(f"word\tlink\napple\t{link}\n", "utf-8")
    problems = Problems()
    word_list = read_site(site, problems).lists["en"]
    assert not [each for each in problems if each.path.name == "clues.tsv"]
    assert word_list.cards["apple"].link == link
    assert word_list.has_boards
    assert "coach" not in word_list.lacked_features
