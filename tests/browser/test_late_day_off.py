"""A day off that came too late to lose its word breaks no streak."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_calendars import WORDS, on, owner

__all__ = ["owner"]

pytestmark = pytest.mark.system


def test_the_streak_returns_here_and_among_the_other_lists(player, host, owner, tmp_path):
    root, rows = tmp_path / "class", ["word", *WORDS]
    options = ("--language", "es", "--in-order", "--first-day", "2027-01-11")
    owner(1, rows, "init", root, "--pages-in", "en", *options)
    owner(1, rows, "words", "import", "--site", root, "--list", "more", *options)
    host.deploy(root)
    on(player, 11).guess(WORDS[0])
    assert on(player, 13).statistics() == (1, 0, 1)

    owner(13, rows, "words", "update", "--site", root, "--list", "es", "--days-off", "2027-01-12")
    host.deploy(root)
    assert on(player, 13).statistics() == (1, 1, 1)
    player.guess(WORDS[2])
    assert player.statistics() == (2, 2, 2)

    player.open("en/play/more/").press("stats")
    expect(player.dialog.locator("a[href*='play/es']")).to_contain_text("2")
