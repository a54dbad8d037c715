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


def test_giving_up_on_a_day_off_is_not_said_to_end_the_streak(player, host, owner, tmp_path):
    root, rows = tmp_path / "class", ["word", *WORDS]
    options = ("--language", "es", "--in-order", "--first-day", "2027-01-11")
    owner(1, rows, "init", root, "--pages-in", "en", *options)
    owner(12, rows, "words", "update", "--site", root, "--days-off", "2027-01-12")
    host.deploy(root)
    on(player, 11).guess("xxxxx")
    expect(player.from_menu("give-up")).to_contain_text("That ends any streak.")
    player.button("give-up-no").click()
    player.guess(WORDS[0])

    on(player, 12).guess("xxxxx")
    expect(player.from_menu("give-up")).to_contain_text("will count as lost")
    expect(player.dialog).not_to_contain_text("streak")
    player.press("confirm")
    on(player, 13).guess(WORDS[2])
    assert player.statistics()[1] == 2
