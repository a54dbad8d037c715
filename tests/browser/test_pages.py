"""The front page, the articles, and sites that differ from the bundled one."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import TODAY
from tests.words.small_list import change, write

pytestmark = pytest.mark.system


@pytest.mark.parametrize(
    ("locale", "language"), [("fr-CA", "fr"), ("no", "nb"), ("nn-NO", "nb"), ("de-DE", "en")]
)
def test_the_front_page_follows_the_browser(new_player, host, locale, language):
    new_player(locale=locale).visit("").page.wait_for_url(f"{host.url}{language}/")


def test_the_switcher_keeps_the_page_and_the_front_page_remembers_it(player, host):
    player.visit("en/history/").page.get_by_role("link", name="Français").click()
    player.page.wait_for_url(f"{host.url}fr/history/")
    player.visit("").page.wait_for_url(f"{host.url}fr/")

    player.open("fr/#practice").press("menu")
    player.dialog.get_by_role("link", name="Norsk").click()
    player.page.wait_for_url(f"{host.url}nb/play/fr/#practice")


def test_all_but_the_game_reads_without_javascript(new_player):
    page = new_player(None, java_script_enabled=False).visit("").page
    page.get_by_role("link", name="Français").click()
    page.locator("noscript a").click()
    expect(page.locator("h1")).to_have_text("Comment jouer")
    expect(page.locator(".tile").first).to_have_css("background-color", "rgb(118, 109, 100)")


def test_the_404_page_helps_in_every_language_at_any_depth(player, host):
    player.visit("fr/no/such/page/")
    assert ["404" in error for error in player.errors] == [True]
    player.errors.clear()
    expect(player.page.locator("h2")).to_contain_text(["introuvable", "not found", "Fant ikke"])
    expect(player.page).to_have_title("Page introuvable · Ordspill")
    player.page.get_by_role("link", name="Spill", exact=True).click()
    player.page.wait_for_url(f"{host.url}nb/")


def test_a_translation_stays_text_in_pages_attributes_and_scripts(player, host, site):
    typed = "50 % ferdig \"<b>'</script> &amp; %s"
    for label in ("Slett bokstav", "Kopier resultatet", "Daglig ordspill"):
        escaped = typed.replace('"', '\\"')
        change(site / "content/nb/messages.po", f'msgstr "{label}"', f'msgstr "{escaped}"')
    host.deploy(site)
    player.open("nb/").guess(player.answer())
    expect(player.page).to_have_title(f"{typed} · Ordspill")
    expect(player.page.locator("h1")).to_have_text(typed)
    expect(player.page.locator("[data-key=Backspace]")).to_have_attribute("aria-label", typed)
    expect(player.control("share")).to_have_text(typed)


def test_a_new_right_to_left_language_plays_at_once_with_marked_fallbacks(player, host, site, cli):
    assert cli("translations", "add", "ar", "--site", site).exit_code == 0
    host.deploy(site)
    page = player.open("ar/").page
    expect(page.locator("html")).to_have_attribute("dir", "rtl")
    expect(page.locator("body")).to_have_attribute("lang", "en")
    player.guess(player.answer())
    first, second = (page.locator("[data-tile]").nth(n).bounding_box()["x"] for n in (0, 1))
    assert first < second
    expect(player.control("share")).to_be_visible()

    player.visit("ar/help/")
    expect(page.locator("article")).to_have_attribute("lang", "en")
    expect(page.locator("article")).to_have_attribute("dir", "ltr")
    expect(page.locator("main > .notice").first).to_contain_text("not been translated")


GREEK = """
language = "el"
alphabet = "αβγδεζηθικλμνξοπρστυφχψω"
keyboard = ["ερτυθιοπ", "ασδφγηξκλ", "ζχψωβνμ"]
folding = { "ς" = "σ", "ά" = "α", "ή" = "η", "ί" = "ι", "ό" = "ο" }
"""


def add_greek_list(site, cli):
    folder = site / "wordlists/el"
    folder.mkdir()
    write(folder / "list.toml", GREEK)
    write(folder / "answers.txt", "σπίτι\nλόγος\nήλιος\nδάσος\nκήπος\n")
    write(folder / "guesses.txt", "λόγια\n")
    assert cli("words", "lock", "--list", "el", "--site", site).exit_code == 0
    change(site / "content/site.toml", '"nb"]', '"nb", "el"]')


def test_a_fourth_list_in_another_alphabet_is_data_only(player, host, site, cli):
    add_greek_list(site, cli)
    host.deploy(site)

    player.open("fr/").press("menu")
    player.dialog.get_by_role("link", name="grec").click()
    player.page.wait_for_url("**/fr/play/el/")
    answer = cli("word", "--list", "el", "--date", TODAY, "--site", site).stdout.split()[1]
    player.ready().guess("ΛΌΓΙΑq")
    player.tap(*answer, "Enter")
    assert (player.rows(), player.colours()[1]) == (["λογια", answer], "GGGGG")
    expect(player.page.locator("#result .word")).to_have_text(player.word_list.spellings[answer][0])
    player.press("coach")
    expect(player.page.locator("[data-coach-turn]")).to_have_count(2)
