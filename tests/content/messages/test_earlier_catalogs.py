"""A catalog that was written before a message was added, reworded or deleted."""

import pytest

FILE = "../templates/messages/tests.toml"
PLAY = 't-play = { text = "Play a round",'
HELLO = 't-hello = { text = "Good morning, {name}",'


def french(small, key, **values):
    return small.read().catalogs["fr"].text(key, **values)


def test_the_entry_for_a_former_text_is_used(small):
    small.replace(FILE, PLAY, 't-play = { text = "Begin", formerly = "Play a round",')
    assert (small.found(), french(small, "t-play")) == ([], "Démarrer")
    assert small.read().catalogs["en"].text("t-play") == "Begin"


@pytest.mark.parametrize("new", ['"Hello, {who}"', '"Hello, {name}", plural = "Hellos, {name}"'])
def test_one_that_no_longer_fits_is_passed_over_in_silence(small, new):
    small.replace(FILE, HELLO, f't-hello = {{ text = {new}, formerly = "Good morning, {{name}}",')
    assert (small.found(), small.read().catalogs["fr"].language_of("t-hello")) == ([], "en")


def test_a_message_may_have_had_several_texts(small):
    small.replace(FILE, PLAY, 't-play = { text = "Go", formerly = ["Begin", "Play a round"],')
    assert (small.found(), french(small, "t-play")) == ([], "Démarrer")


def test_a_bundled_message_is_due_only_once_the_catalog_has_it(small, cli):
    cli("translations", "add", "fi", "--site", small.root)
    small.write("fi/messages.po", small.text("nb/messages.po").replace(": nb", ": fi"))
    small.replace("fi/messages.po", 'msgid "Keyboard"\nmsgstr "Keyboard"\n', "")

    def kinds():
        return [p.kind for p in small.problems() if p.path.suffix == ".po"]

    assert kinds() == []
    assert "missing: Keyboard" in cli("status", "--site", small.root).stdout
    cli("translations", "update", "--site", small.root)
    assert kinds() == ["untranslated"]


def test_the_entry_of_a_deleted_message_is_no_mistake(small, cli):
    small.append("fr/messages.po", '#: game.gone\nmsgid "Gone"\nmsgstr "Parti"')
    assert small.found() == []
    cli("translations", "update", "--site", small.root)
    assert '#~ msgstr "Parti"' in small.text("fr/messages.po")


def test_a_message_that_moves_to_another_group_keeps_its_translation(small, cli):
    cli("translations", "update", "--site", small.root)
    small.replace(FILE, PLAY, 't-play = { text = "Begin",')
    small.path(FILE).rename(small.path(FILE).with_stem("moved"))
    cli("translations", "update", "--site", small.root)
    assert 'msgid "Begin"\nmsgstr "Démarrer"' in small.text("fr/messages.po")


def test_a_sites_custom_file_may_have_the_fields_of_version_1(small):
    small.replace(FILE, PLAY, f"{PLAY} since = 2, retired = true,")
    assert (small.found(), french(small, "t-play")) == ([], "Démarrer")


@pytest.mark.parametrize(
    ("language", "for_seven"),
    [
        ("fr", "Il faut 7 lettres."),
        ("fi", "A guess needs 7 letters."),
        ("en", "A guess needs 7 letters."),
    ],
)
def test_a_text_with_its_number_written_out_is_used_for_that_count(small, cli, language, for_seven):
    cli("translations", "add", "fi", "--site", small.root)
    small.write(f"{language}/messages.po", 'msgid "A guess needs five letters."\nmsgstr "Five!"\n')
    catalog = small.read().catalogs[language]
    assert catalog.text("refused-length", count=5) == "Five!"
    assert catalog.text("refused-length", count=7) == for_seven
    assert catalog.export("game")["refused-length"]["5"] == "Five!"
