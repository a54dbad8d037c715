"""Every screen of the site in turn, for the tests that look at them all."""

import json
from datetime import timedelta

from playwright.sync_api import expect

from tests.browser.harness import TODAY, saved_game


def game_screens(player, language):
    """Yield the name of each state and dialog of the game, while it is on the screen."""
    page = player.open(f"{language}/").page
    yield "before a game"

    examples, list_id = player.word_list.settings.examples, player.word_list.id
    opener, answer = examples["sample-1"], examples["sample-answer"]
    past = [
        ([answer], "daily"),
        ([answer], "archive"),
        (player.misses(6), "daily"),
        ([opener], "daily"),
    ]
    for back, (guesses, kind) in enumerate(past, start=2):
        player.store(
            saved_game(TODAY - timedelta(back), answer, guesses, list_id=list_id, kind=kind)
        )
    player.store(saved_game(TODAY, "skole", ["skole"], list_id="nb"))
    player.store(saved_game(TODAY, answer, [opener], list_id=list_id) | {"pref:warn": "on"})
    player.guess(examples["sample-2"], opener)
    expect(page.get_by_role("alert")).not_to_be_empty()
    yield "during a game"

    player.page.keyboard.press("Backspace")
    player.page.locator(".open .tile").nth(1).click()
    player.page.keyboard.press("Space")
    yield "a row with gaps"
    player.press("menu")
    player.control("give-up").wait_for()
    yield "the menu during a round"
    player.press("give-up")
    player.control("confirm").wait_for()
    yield "giving up"
    page.keyboard.press("Escape")

    player.tap(*["Backspace"] * 8)
    player.guess(examples["double-1"])
    player.button("doubt-change").wait_for()
    yield "the warning"
    player.button("doubt-play").click()
    player.guess(answer)
    player.control("share").wait_for()
    yield "after a game"

    for action, sign in [("coach", "[data-coach-turn]"), ("stats", "dl"), ("menu", "nav")]:
        player.press(action)
        player.dialog.locator(sign).first.wait_for()
        yield action
        page.keyboard.press("Escape")
    for action in ("archive", "challenge", "friends", "settings", "backup"):
        player.from_menu(action)
        yield action
        if action == "backup":
            (game,) = saved_game(TODAY, answer, player.misses(6), list_id=list_id).values()
            backup = {"format": "ordspill-backup", "v": 1, "site": player.config["site"]}
            backup |= {"games": [json.loads(game)], "aside": []}
            page.keyboard.press("Escape")
            player.restore(json.dumps(backup))
            yield "a restore with a clash"
            player.button("erase").click()
            yield "erasing"
            page.keyboard.press("Enter")
        page.keyboard.press("Escape")

    player.press("sharing")
    player.button("copy-link").wait_for()
    yield "sharing"
    page.evaluate("void (navigator.clipboard.writeText = () => Promise.reject())")
    player.button("copy-link").click()
    link = player.dialog.locator("textarea").input_value().split()[-1]
    yield "copying by hand"

    player.store({"pref:palette": "shapes"})
    player.open(link).page.locator("#friends-board .tile").first.wait_for()
    yield "a finished challenge, in the colour-blind palette"
    player.open(f"{language}/#day=never").press("practice")
    yield "practice, with a notice"


def articles(player, language):
    """Yield the name of each article, while it is on the screen."""
    for name in player.host.site.pages[language]:
        player.visit(f"{language}/{name}/")
        if name == "strategy":
            player.page.locator("[data-opener-form]").wait_for()
        yield name


def screens(player, language):
    yield from game_screens(player, language)
    yield from articles(player, language)
