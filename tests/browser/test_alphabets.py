"""Imported games with an apostrophe for a letter, or in a language that CLDR lacks."""

import pytest
from playwright.sync_api import expect

from tests.conftest import run_command, translate_stage

pytestmark = pytest.mark.system


def start(folder, language, words, *options):
    (folder / "words.txt").write_text("\n".join(words.split()), "utf-8")
    source = ("--language", language, "--answers", folder / "words.txt")
    result = run_command("init", folder / "site", *source, "--first-day", "2026-01-01", *options)
    assert result.exit_code == 0, result.output
    return folder / "site"


@pytest.mark.parametrize(
    ("language", "words", "tile"),
    [("br", "marcʼh merc'h kerc’h", "ʼ"), ("haw", "ʻāina 'ōpae ‘ōiwi", "ʻ")],
)
def test_an_apostrophe_is_typed_saved_and_sent(player, new_player, tmp_path, language, words, tile):
    player.host.deploy(start(tmp_path, language, words))
    answer = player.open(f"{language}/").answer()
    miss = next(word for word in player.word_list.answers if word != answer)
    player.tap(*miss, "Enter")
    player.reload().guess(answer.replace(tile, "'"))
    assert player.rows() == [miss, answer]
    player.press("sharing")
    player.button("copy-link").click()
    friend = new_player().open(player.clipboard().split()[-1])
    friend.guess(answer.replace(tile, "’"))
    assert friend.colours()[0] == "G" * len(answer)


def test_an_american_keyboard_has_both_the_ukrainian_apostrophe_and_its_neighbour(player, tmp_path):
    player.host.deploy(start(tmp_path, "uk", "м'яч п’ять сім'я"))
    player.open("uk/").type("'`")
    player.page.dispatch_event("body", "keydown", {"key": "'", "code": "Backquote"})
    assert player.rows() == ["єʼʼ"]


def test_a_game_in_cree_is_translated_and_won(new_player, tmp_path):
    site = start(tmp_path, "crk", "nipiy atim maskwa sîsîp", "--language-name", "nêhiyawêwin")
    assert run_command("translations", "add", "crk", "--site", site).exit_code == 0
    for stage in (1, 2):
        translate_stage(site / "content/crk/messages.po", stage)
    assert run_command("check", "--site", site).exit_code == 0
    player = new_player(locale="ja-JP")
    player.host.deploy(site)
    player.open("crk/").guess(player.answer())
    assert player.colours() == ["G" * len(player.answer())]
    player.press("stats")
    expect(player.dialog).to_contain_text("MayJunJul")
    expect(player.dialog.locator("option")).to_have_text("2026")
