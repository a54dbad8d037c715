"""Reading and working the game page by its `data-*` attributes, which the manual documents."""

import re

from playwright.sync_api import expect

from tests.browser.offline.worker import until

_TILES = "all => all.map((tile) => `${tile.textContent} ${tile.dataset.state ?? ''}`.trim())"


def leave(player):
    player.page.goto("about:blank")
    return player


def load(player, address):
    """Open a game anew, even if only its hash differs from the one that is open."""
    return leave(player).open(address)


def tiles(player):
    """Return every tile's letter and state, such as `s correct`."""
    return player.page.eval_on_selector_all("[data-board] [data-tile]", _TILES)


def expect_tiles(player, wanted):
    until(lambda: tiles(player) == wanted)


def win_with(player, word):
    """Guess a word, which must be the answer."""
    player.guess(word)
    expect(player.control("share")).to_be_visible()
    scored = [tile.split() for tile in tiles(player) if tile]
    winning = [letter for letter, state in scored if state == "correct"]
    assert scored[-1][1] == "correct"
    assert "".join(winning).endswith(word)


def expect_statistics(player, figures):
    player.press("stats")
    for name, figure in figures.items():
        expect(player.page.locator(f'[data-stat="{name}"]')).to_have_text(figure)
    player.page.keyboard.press("Escape")


def expect_friends(player, wanted):
    """Open the table of friends, and compare the numbers in each row: rank, tries and total."""
    player.press("menu")
    player.dialog.locator('[data-action="friends"]').click()
    expect(player.page.locator("[data-friend]")).to_have_count(len(wanted))
    for name, numbers in wanted.items():
        cells = player.page.locator(f'[data-friend="{name}"] td').all_text_contents()
        assert re.findall(r"\d+", " ".join(cells)) == numbers


def import_backup(player, text):
    player.press("menu")
    player.press("backup")
    file = {"name": "backup.json", "mimeType": "application/json", "buffer": text.encode()}
    player.dialog.locator("input[type=file]").set_input_files(file)


def page_letters(player):
    """Return all the text on the page, in lower case and without its spaces."""
    return "".join(player.page.inner_text("body").lower().split())
