"""Dates as each language and region writes them."""

import pytest
from playwright.sync_api import expect

from tests.words.small_list import change


def test_the_first_of_a_french_month_is_an_ordinal(player):
    expect(player.open("fr/#day=2026-06-01").page.locator("#details")).to_contain_text("1er juin")
    expect(player.open("fr/#day=2026-06-11").page.locator("#details")).to_contain_text("11 juin")


@pytest.mark.system
def test_british_pages_have_british_dates(player, host, site):
    change(site / "content/site.toml", "en = { list", "en-GB = { list")
    host.deploy(site)
    player.open("en-GB/").store({"pref:backup": "2026-06-02"})
    expect(player.from_menu("backup")).to_contain_text("2 June 2026")
    expect(player.visit("en-GB/help/").page.locator(".notice:visible")).to_have_count(0)
