"""A ready language serves each command with no file, and `check --ready` says what one lacks."""

import json
import shutil

import pytest

from generator.content.editing import add_to_settings
from generator.content.languages import CODE_REMEDY
from generator.locations import BUNDLED, ready_folders
from tests.publish.sites import plant, tree


def names(folder):
    return {path.name for path in folder.iterdir() if path.is_dir()}


def built(cli, site):
    result = cli("build", "--strict", "--site", site, "--out", site / "build/site")
    assert (result.exit_code, result.stderr) == (0, "")
    return {name: data.decode(errors="ignore") for name, data in tree(site / "build/site").items()}


@pytest.mark.parametrize("code", ["fr", "fr-CA"])
def test_init_gives_a_whole_site_in_that_language_alone(cli, tmp_path, code):
    result = cli("init", tmp_path, "--language", code)
    assert "English" not in result.output
    assert names(tmp_path / "wordlists") == {code}
    files = built(cli, tmp_path)
    assert {name.split("/")[0] for name in files if name.endswith("/index.html")} == {code}
    assert "Nº" in files[f"{code}/index.html"]
    assert 'lang="en"' not in files[f"{code}/help/index.html"]


def test_a_plain_init_copies_only_what_the_bundled_site_publishes(cli, tmp_path):
    cli("init", tmp_path)
    assert names(tmp_path / "content") == names(tmp_path / "wordlists") == {"en", "fr", "nb"}


def test_pages_and_a_list_are_added_with_nothing_to_translate(cli, tmp_path):
    cli("init", tmp_path, "--language", "en", "--pages-in", "fr")
    added = cli("translations", "add", "nb", "--site", tmp_path)
    assert "words import --list nb --language nb" in added.output
    cli("words", "import", "--list", "norsk", "--language", "nb", "--site", tmp_path)
    files = built(cli, tmp_path)
    assert "Slett bokstav" in files["nb/play/norsk/index.html"]
    title = (BUNDLED / "content/nb/history.md").read_text("utf-8").partition("\n")[0]
    assert f">{title.removeprefix('# ')}</h1>" in files["nb/history/index.html"]
    meanings = (tmp_path / "wordlists/norsk/meanings/nb.tsv").read_bytes()
    assert meanings == (BUNDLED / "wordlists/nb/meanings/nb.tsv").read_bytes()


def test_a_site_that_rewrote_a_page_still_builds_and_is_told_what_is_stale(cli, tmp_path):
    cli("init", tmp_path, "--language", "en")
    for name in ("help", "words"):
        (tmp_path / f"content/en/{name}.md").write_text("# Ours\n\nOur own text.\n", "utf-8")
    cli("translations", "add", "nb", "--site", tmp_path)
    result = cli("check", "--site", tmp_path)
    assert (result.exit_code, "the translation is stale" in result.stdout) == (0, True)


@pytest.mark.parametrize("command", [["init", "new"], ["words", "import", "--list", "cs"]])
def test_another_language_is_told_of_the_ready_ones(cli, site, monkeypatch, command):
    monkeypatch.chdir(site)
    before, result = tree(site), cli(*command, "--language", "cs")
    assert result.exit_code == 1
    assert f"only for {', '.join(ready_folders('wordlists'))}." in result.output
    assert "--dictionary FILE" in result.output
    assert tree(site) == before


def test_the_check_names_what_a_site_may_lack_but_a_ready_language_may_not(cli, tmp_path):
    cli("init", tmp_path, "--language", "nb")
    catalog, folder = tmp_path / "content/nb/messages.po", tmp_path / "wordlists/nb"
    entries = catalog.read_text("utf-8").split("\n\n")
    catalog.write_text("\n\n".join(e for e in entries if "Slett bokstav" not in e), "utf-8")
    shutil.rmtree(folder / "meanings")
    (tmp_path / "content/nb/translated-from/help.md").unlink()
    settings = (folder / "list.toml").read_text("utf-8").partition("[[sources]]")[0]
    (folder / "list.toml").write_text(settings.replace('"model"', '"rules"'), "utf-8")

    result = cli("check", "--ready", "nb", "--format", "json", "--site", tmp_path)
    assert result.exit_code == 1
    found = json.loads(result.stdout)["problems"]
    lacking = {each["path"].rpartition("/")[2] for each in found if each["kind"] == "not-ready"}
    assert lacking == {"messages.po", "help.md", "nb.tsv", "answers.txt", "list.toml"}
    assert "`ordspill translations done nb help`" in result.stdout
    assert 'no language "fr"' in cli("check", "--ready", "fr", "--site", tmp_path).output


@pytest.mark.parametrize(
    ("code", "word", "is_shown"), [("it", "città", True), ("uk", "м'ясо", False)]
)
def test_an_apostrophe_with_a_key_is_no_accent(cli, tmp_path, code, word, is_shown):
    site, sheet = tmp_path / "site", tmp_path / "words.csv"
    sheet.write_text(f"word\n{word}\n", "utf-8")
    cli("init", site, "--language", code, "--answers", sheet)
    (site / "content" / code / "rules.md").write_text("# Rules\n\n{{ if accents }} Folded.\n")
    assert ("Folded." in built(cli, site)[f"{code}/rules/index.html"]) == is_shown


@pytest.mark.parametrize("is_added", [False, True])
def test_the_check_reads_folders_that_the_settings_do_not_name(cli, tmp_path, is_added):
    cli("init", tmp_path, "--language", "en")
    for parent in ("content", "wordlists"):
        shutil.copytree(BUNDLED / parent / "nb", tmp_path / parent / "nb")
    shutil.rmtree(tmp_path / "wordlists/nb/meanings")
    cli("words", "lock", "--reset", "--list", "nb", "--site", tmp_path)
    plant({"content/cs/help.md": b"# Pravidla"}, tmp_path)
    if is_added:
        cli("translations", "add", "nb", "--site", tmp_path)
    result = cli("check", "--ready", "nb", "--site", tmp_path)
    assert (result.exit_code, "answers have no meaning" in result.stdout) == (1, True)
    assert "content/cs" not in result.stdout


def test_a_language_that_is_not_begun_is_told_of_one_command(cli, site):
    add_to_settings(site, "cs", "en")
    said = cli("check", "--ready", "cs", "--site", site).stdout
    assert ("translations add cs" in said, "translations update" in said) == (True, False)


@pytest.mark.parametrize(
    ("written", "code"),
    [("German", "de"), ("norsk", "nb"), ("ua", "uk"), ("cz", "cs"), ("us", "en"), ("se", "sv")],
)
def test_a_name_or_a_countrys_code_is_pointed_to_the_language(cli, tmp_path, written, code):
    result = cli("init", tmp_path, "--language", written)
    assert (result.exit_code, f'"{code}"' in result.stderr) == (1, True)
    assert CODE_REMEDY not in result.stderr


@pytest.mark.parametrize(("code", "guess"), [("no", "huset"), ("pt-BR", "casas")])
def test_guesses_come_from_any_code_of_a_ready_language(cli, tmp_path, code, guess):
    site, sheet = tmp_path / "site", tmp_path / "words.csv"
    sheet.write_text("word\nradio\n", "utf-8")
    cli("init", site, "--language", code, "--answers", sheet, "--guesses-from", code)
    assert guess in next(site.glob("wordlists/*/guesses.txt")).read_text("utf-8").split()
