"""The coach's review of a round that was played in another game."""

import re

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from generator.engine.coach import review

SMALL = {"width": 360, "height": 640}


def ask(player, text):
    player.page.fill("textarea[data-review-words]", text)
    player.press("review")
    return player.dialog.locator("[data-coach-turn]")


def test_a_round_with_words_that_we_lack_gets_the_report_and_leaves_no_trace(new_player):
    player = new_player(viewport=SMALL).open()
    stored = player.storage()
    player.from_menu("review-other")
    ask(player, "slate <b>cran</b> blåøy")
    expect(player.dialog.get_by_role("status")).to_contain_text("b, cran")
    assert Axe().run(player.page).response["violations"] == []

    guesses = ["slate", "qxzzy", "grimp", "frimp"]
    expect(ask(player, "Slate, QXZZY\ngrimp\nfrimp")).to_have_count(4)
    words, opener = player.word_list, player.host.site.analyses["en"].opening.word
    lists = {"answers": words.answers, "accepted": words.familiar, "vulgar": words.vulgar}
    expected = review(guesses, "frimp", hard=False, opener=opener, challenge=True, **lists)
    marks = [str(mark) for each in (expected, *expected.turns) for mark in (each.skill, each.luck)]
    expect(player.dialog.locator(".coach-mark b")).to_have_text(marks)
    expect(player.dialog).to_contain_text("for our word list (English)")
    expect(player.dialog).to_contain_text(player.text("coach-unlisted"))
    expect(player.dialog).not_to_contain_text("Without peeking")
    assert Axe().run(player.page).response["violations"] == []

    player.button("coach-share").click()
    heading, *rows, _marks, link = player.clipboard().split("\n")
    assert heading.endswith(player.text("review-shared"))
    assert (len(rows), link) == (4, f"{player.host.url}en/play/en/#review")
    assert (player.storage(), player.rows()) == (stored, [])


def test_the_switch_follows_the_words_until_the_player_sets_it(player):
    player.open().from_menu("review-other")
    words = "batch catch hatch latch match patch watch"
    expect(ask(player, words)).to_have_count(6)
    player.page.keyboard.press("Escape")
    player.dialog.get_by_label(player.text("review-won")).check()
    expect(ask(player, words)).to_have_count(7)
    expect(player.dialog).to_contain_text("7 tries")


def test_the_strategy_page_leads_to_it_and_the_words_follow_to_another_list(player):
    player.visit("en/strategy/?list=nb")
    link = player.page.get_by_role("link", name=player.text("review-other"))
    expect(link).to_have_attribute("href", re.compile("play/nb/#review$"))
    link.click()
    player.page.fill("textarea[data-review-words]", "ÉTAIT thème")
    player.dialog.get_by_role("link", name="French").click()
    player.page.wait_for_url("**/en/play/fr/")
    expect(player.page.locator("textarea[data-review-words]")).to_have_value("ÉTAIT thème")
    assert "thème" not in str(player.storage())
    player.press("review")
    expect(player.dialog.locator("[data-coach-summary]")).to_contain_text("ÉTAIT")

    player.page.go_back()
    expect(player.page.locator("dialog[open]")).to_have_count(1)
    player.page.go_back()
    expect(player.page.locator("dialog[open]")).to_have_count(0)
