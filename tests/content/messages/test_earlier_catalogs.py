"""A catalog that was written before a message was added, reworded or retired."""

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


def test_a_newer_message_is_missed_only_by_a_catalog_that_has_others_as_new(small, cli):
    small.append(FILE, 'a = { text = "One", since = 9, note = "x" }\n')
    small.append(FILE, 'b = { text = "Two", since = 9, note = "x" }\n')
    assert small.found() == []
    assert "missing: One" in cli("status", "--site", small.root).stdout
    small.append("fr/messages.po", '\nmsgid "One"\nmsgstr "Un"\n')
    assert small.found() == ["fr/messages.po:1 warning missing-message"]


def test_a_retired_message_leaves_the_catalog_and_keeps_its_translation(small, cli):
    small.replace(FILE, PLAY, f"{PLAY} retired = true,")
    assert (small.found(), french(small, "t-play")) == ([], "Démarrer")
    cli("translations", "update", "--site", small.root)
    assert '#~ msgid "Play a round"' in small.text("fr/messages.po")
    assert (small.found(), french(small, "t-play")) == ([], "Démarrer")
