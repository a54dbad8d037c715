"""What the block lists keep out of an import."""

import tomllib
import unicodedata

import pytest

from generator import locations
from generator.importing import block_lists
from generator.importing.language_data import names_in, surnames_in
from generator.words.folder import curation

LISTS = block_lists._FOLDER


@pytest.fixture
def listed(tmp_path, monkeypatch):
    """Replace the block lists and the ready lists, so that a test can use harmless words."""
    folder = tmp_path / "lists"
    folder.mkdir()
    monkeypatch.setattr(block_lists, "_FOLDER", folder)
    for module in (curation, locations):
        monkeypatch.setattr(module, "BUNDLED", tmp_path)

    def write(code, section="model", **kinds):
        lines = (f'{kind} = "{words}"' for kind, words in kinds.items())
        (folder / f"{code}.toml").write_text("\n".join([f"[{section}]", *lines]), "utf-8")

    block_lists._read.cache_clear()
    yield write
    block_lists._read.cache_clear()


@pytest.mark.parametrize("language", ["nn", "no"])
def test_all_norwegian_gets_the_words_that_the_ready_list_blocks(language):
    slurs = curation.bundled_reasons("nb")["slur"]
    assert slurs <= block_lists.spelled_block_list(language).slurs


def test_each_kind_of_word_is_blocked_in_all_its_forms(run_import, listed):
    listed("en", slurs="newt goose", offensive="toad mouse", sensitive="grave")
    aff = "SET UTF-8\nSFX S Y 1\nSFX S 0 s .\n"
    dic = "7\nnewt/S\ngoose\ngeese\ntoad/S\nmouse\ngrave\nhouse\n"
    new = run_import(dictionary=dic, aff=aff).new
    assert list(new.answers) == ["house"]
    assert sorted(new.guesses) == ["grave", "house", "mouse", "toads"]
    assert new.vulgar == {"mouse", "toads"}
    assert new.slurs == {"newts", "goose", "geese"}


def test_a_listed_form_blocks_its_headword_unless_that_is_an_everyday_word(run_import, listed):
    listed("en", offensive="otters houses")
    new = run_import(dictionary="otter\nhouse\n").new
    assert (list(new.answers), new.vulgar) == (["house"], {"otter"})


@pytest.mark.parametrize(
    ("language", "file", "written", "spelling", "other"),
    [
        ("el", "el", "λυκοσ", "λύκος", "γάτος"),
        ("el", "el", "λύκος", "λυκος", "γάτος"),
        ("ru", "ru", "козел", "козёл", "кошка"),
        ("ru", "ru", "козёл", "козел", "кошка"),
        ("ro", "ro", "şarpe", "șarpe", "capră"),
        ("ro", "ro", "șarpe", "şarpe", "capră"),
        ("sr", "sh", "ljiljak", "љиљак", "мачка"),
        ("sr-Latn", "sh", "mačka", "mačka", "zebra"),
        ("hr", "sh", "mačka", "mačka", "zebra"),
        ("bs", "sh", "mačka", "mačka", "zebra"),
    ],
)
def test_a_listed_word_matches_any_spelling_of_its_tiles(
    run_import, listed, language, file, written, spelling, other
):
    listed(file, slurs=written)
    new = run_import(language, answers=f"{spelling}\n{other}\n").new
    assert list(new.answers.values()) == [[other]]


@pytest.mark.usefixtures("listed")
def test_a_ready_lists_curation_serves_an_import_in_its_language(run_import, tmp_path):
    (tmp_path / "wordlists/fo").mkdir(parents=True)
    (tmp_path / "wordlists/fo/curation.tsv").write_text(
        "word\tdecision\treason\tby\nkanin\tban\tslur\tmodel\nfiski\tguess\tvulgar\tmodel\n"
        "deyði\tguess\tsensitive\tmodel\nhúsið\tguess\tobscure\tmodel\n",
        "utf-8",
    )
    new = run_import("fo", dictionary="kanin\nfiski\ndeyði\nhúsið\n").new
    assert (list(new.answers), new.vulgar, new.slurs) == (["húsið"], {"fiski"}, {"kanin"})


@pytest.mark.parametrize(
    ("section", "answers"), [("model", ["fiski", "húsið"]), ("published", ["húsið"])]
)
def test_only_english_words_count_against_a_reviewed_language(run_import, listed, section, answers):
    listed("en", offensive="kanin")
    listed("hu", offensive="fiski")
    listed("fo", section, offensive="hestur")
    assert list(run_import("fo", dictionary="kanin\nfiski\nhúsið\n").new.answers) == answers


@pytest.mark.parametrize("path", sorted(LISTS.glob("*.toml")), ids=lambda path: path.stem)
def test_a_block_list_is_written_as_its_readme_says(path):
    sections = tomllib.loads(path.read_text("utf-8"))
    assert sections.keys() <= {"published", "model"}
    for section in sections.values():
        assert section.keys() <= {"slurs", "offensive", "sensitive"}
    for word in " ".join(sections.get("model", {}).values()).split():
        assert word == unicodedata.normalize("NFC", word.lower())
        assert all(unicodedata.category(each)[0] in "LM" for each in word), word
        assert path.stem != "sh" or max(word) < "\u0400", word


@pytest.mark.filterwarnings("error::UserWarning")
@pytest.mark.parametrize(
    ("language", "first_name", "surname"),
    [("pl", "marek", "kowal"), ("is", "björn", "arnberg"), ("fr", "pierre", "martin")],
)
def test_a_languages_names_are_known_and_the_placeholders_are_not(language, first_name, surname):
    assert first_name in names_in(language)
    assert surname in surnames_in(language)
    assert "doe" not in surnames_in(language)
