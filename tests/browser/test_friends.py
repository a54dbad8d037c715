"""The table of friends, which links alone fill."""

from datetime import datetime, timedelta
from random import Random
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.browser.harness import TODAY
from tests.browser.test_access import violations


def named(player, name):
    player.open().from_menu("friends").locator("input[data-my-name]").fill(name)
    player.page.keyboard.press("Escape")
    return player


def shared(player, *guesses):
    player.guess(*guesses)
    player.press("share")
    return player.clipboard()


def test_a_name_adds_a_week_to_the_link_and_guesses_show_only_after_finishing(new_player, host):
    anna = new_player().open()
    unnamed = shared(anna, "jumps", anna.answer())
    assert unnamed.endswith(f"\n{host.url}en/play/en/")
    text = shared(named(anna, "<b>Anna</b>"))
    assert text.startswith(unnamed)
    assert len(text) - len(unnamed) <= 100

    bo = new_player().open(text.split()[-1])
    expect(bo.page.locator("#notice")).to_contain_text("The week of “<b>Anna</b>” is in your table")
    row = bo.from_menu("friends").locator("[data-friend]")
    expect(row).to_have_attribute("data-friend", "<b>Anna</b>")
    expect(row.locator("td")).to_have_text(["1", *["·no result"] * 6, "2", "44"])
    row.get_by_role("button").click()
    assert not any(word in bo.page.content() for word in ("jumps", bo.answer()))

    bo.open().guess(bo.answer())
    bo.from_menu("friends")
    expect(row.locator(".tile")).to_have_text([*"jumps", *bo.answer()])
    assert violations(bo.page) == []
    row.get_by_role("button").click()
    bo.dialog.get_by_label("Name").fill("Annie")
    expect(bo.page.locator("[data-friend=Annie]")).to_have_count(1)
    assert violations(bo.page) == []
    bo.button("table-remove").click()
    bo.press("confirm")
    expect(bo.page.locator("[data-friend]")).to_have_count(0)

    bo.page.keyboard.press("Escape")
    bo.paste(f"[09:14] Anna: {text}, nice!\n[09:15] {text[:-4]}")
    expect(bo.dialog.get_by_role("status")).to_contain_text("1 link is damaged")
    bo.dialog.locator("[data-pasted] button").click()
    expect(row).to_have_count(1)
    expect(anna.open(text.split()[-1]).from_menu("friends").locator("table")).to_have_count(0)


ZONES = {
    "Aroha": "Pacific/Auckland",
    "Bjørn": "Europe/Oslo",
    "Cléo": "Europe/Oslo",
    "Dee": "America/Los_Angeles",
}

# The tries on each of eight days. X is a loss, and a dash a day that was not played.
PLAYED = {"Aroha": "134-2X33", "Bjørn": "X2222222", "Cléo": "44-4432-", "Dee": "16X33344"}

# The last seven of those, with 7 for X and for a dash.
TABLE = [("1", "Bjørn", "14"), ("2", "Aroha", "29"), ("3", "Dee", "30"), ("4", "Cléo", "31")]


@pytest.mark.system
def test_four_players_in_three_zones_end_with_the_same_table(new_player):
    random, links = Random(8), []
    phones = {name: named(new_player(timezone_id=z), name) for name, z in ZONES.items()}
    for day in range(8):
        date = TODAY + timedelta(day)
        for name, phone in phones.items():
            zone = ZoneInfo(ZONES[name])
            phone.set_time(datetime(date.year, date.month, date.day, 20, tzinfo=zone))
            tries, misses = PLAYED[name][day], phone.open().misses(6, date)
            if tries != "-":
                won = tries != "X" and [*misses[: int(tries) - 1], phone.answer(date)]
                links.append(shared(phone, *won or misses).split()[-1])
            for link in random.sample(links, min(len(links), 2)):
                phone.open(link)

    for name, phone in phones.items():
        for link in random.sample(links[-7:] * 2, 14):
            phone.open(link)
        rows = phone.from_menu("friends").locator("tbody tr:first-child")
        cells = [row.locator("td, th").all_inner_texts() for row in rows.all()]
        table = [(row[0], row[1].replace("You", name), row[-1]) for row in cells]
        assert table == TABLE
