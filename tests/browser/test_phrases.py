"""Phrases and whole entries."""

import pytest
from playwright.sync_api import expect

from tests.words.small_list import write
from tests.words.themed_list import themed_site


def site_with(host, root, row):
    written = row.partition("\t")[0]
    word = written.replace(" ", "").replace("-", "")
    themed_site(root, "en", {word: ""}, settings="")
    write(root / "wordlists/en/clues.tsv", f"word\tclue\tentry\n{row}\n")
    (root / "wordlists/en/meanings").mkdir()
    write(root / "wordlists/en/meanings/en.tsv", f"word\tmeaning\n{written}\tIt has a meaning\n")
    host.deploy(root)


@pytest.mark.parametrize("typed", ["merry-go round", "merrygoround"])
def test_spaces_and_hyphens_are_shown_on_the_board_and_need_no_typing(
    new_player, host, tmp_path, typed
):
    site_with(host, tmp_path, "merry-go round\tAt a fair\ta merry-go round (n)")
    player = new_player(viewport={"width": 320, "height": 568}).open()
    row = player.page.locator("[data-board] .row").first
    expect(row.locator("[data-tile]")).to_have_count(12)
    assert row.locator("i").all_text_contents() == ["-", " "]
    player.guess("abcdefghijkl", typed)
    assert player.colours()[1] == "G" * 12
    expect(player.page.locator("#result")).to_contain_text("The word was a merry-go round (n)")
    expect(player.page.locator("[data-meaning]")).to_have_text("It has a meaning")

    tiles = [tile.bounding_box() for tile in row.locator("[data-tile]").all()]
    assert 0 <= tiles[0]["x"] < tiles[-1]["x"] + tiles[-1]["width"] <= 320
    assert tiles[7]["x"] - tiles[6]["x"] > 1.3 * (tiles[1]["x"] - tiles[0]["x"])
    assert row.evaluate("row => parseFloat(getComputedStyle(row).fontSize)") >= 15


def test_an_article_is_not_played_and_comes_back_in_the_result(player, host, tmp_path):
    site_with(host, tmp_path, "perro\tdog\tel <i>perro")
    player.open().guess("perro")
    expect(player.page.locator("#result")).to_contain_text("The word was el <i>perro")


def test_the_header_says_that_the_article_is_not_typed(player, host, tmp_path):
    site_with(host, tmp_path, "theme\t\tthe theme (of a story)")
    expect(player.open().page.locator("#details")).to_contain_text("Type it without “the”")
    assert "of a story" not in player.page.content()
