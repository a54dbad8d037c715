"""Dates, lists and plurals in half translated languages, and those that Chromium lacks."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import build, hosting
from tests.conftest import copy_site, run_command


@pytest.fixture(scope="module")
def built_with_more(tmp_path_factory):
    site = copy_site(tmp_path_factory.mktemp("languages"))
    for language in ("nn", "se", "is", "cy", "ja"):
        run_command("translations", "add", language, "--site", site)
    catalog = site / "content/is/messages.po"
    text = catalog.read_text("utf-8")
    for source, own in {
        "Last backup: {date}": "Síðasta afrit: {date}",
        "It tested {letters}.": "Það prófaði {letters}.",
    }.items():
        text = text.replace(f'msgid "{source}"\nmsgstr ""', f'msgid "{source}"\nmsgstr "{own}"')
    catalog.write_text(text, "utf-8")
    return build(site)


@pytest.fixture
def host(built_with_more):
    with hosting(*built_with_more) as host:
        yield host


def test_dates_are_in_the_language_where_the_browser_has_none(player):
    for language, month, weekday in [
        ("nn", "juni 2026", "må."),
        ("se", "2026 geassemánnu", "sotn"),
        ("is", "júní 2026", "sun."),
        ("cy", "Mehefin 2026", "Sul"),
    ]:
        dialog = player.open(f"{language}/").from_menu("archive")
        expect(dialog.locator("option:checked")).to_have_text(month)
        assert weekday in dialog.locator("th").all_text_contents()


def test_a_translated_sentence_has_the_languages_own_dates_and_lists(player):
    player.open("is/").store({"pref:backup": "2026-06-03"})
    player.guess("slate", player.answer())
    player.press("coach")
    expect(player.dialog).to_contain_text("Það prófaði s, l, a, t og e.")
    player.page.keyboard.press("Escape")
    player.press("stats")
    expect(player.dialog).to_contain_text("Síðasta afrit: 3. júní 2026")


def test_the_opener_form_writes_numbers_as_the_chart_above_it_does(player):
    page = player.visit("is/strategy/").page
    word, _, left = page.locator('[data-chart="openers"] tr:last-child > *').all_text_contents()
    assert "," in left
    page.locator("[name=opener]:visible").fill(word)
    page.keyboard.press("Enter")
    expect(page.locator("output")).to_contain_text(left)


def test_a_sentence_that_falls_back_has_its_own_names_dates_and_plurals(player):
    player.open("ja/").store({"pref:backup": "2026-06-03"})
    player.guess(player.answer())
    expect(player.page.locator("#result h2")).to_have_text("Got it on the first try!")
    player.press("stats")
    expect(player.dialog).to_contain_text("Your daily games in English.")
    expect(player.dialog).to_contain_text("Last backup: June 3, 2026")
    player.page.keyboard.press("Escape")
    day = player.from_menu("archive").locator('[data-date="2026-06-15"]')
    expect(day).to_have_attribute("aria-label", "June 15, 2026: Won")
