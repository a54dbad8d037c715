"""What players stored and sent with a release opens whole with today's client."""

import json
from datetime import timedelta
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.harness import NOON
from tests.browser.offline.worker import until
from tests.released.archives import read_json
from tests.released.game_page import (
    expect_friends,
    expect_statistics,
    expect_tiles,
    import_backup,
    load,
    page_letters,
    tiles,
    win_with,
)

pytestmark = pytest.mark.system

THIRD_RELEASE = [(3, "regular"), (3, "boards"), (3, "sociable"), (3, "pupil")]
PLAYERS = [(1, "regular"), (2, "regular"), (2, "gave-up"), (2, "other-shapes"), *THIRD_RELEASE]


def players(*chosen):
    return pytest.mark.parametrize("stored", chosen, indirect=True, ids=lambda p: f"{p[0]}-{p[1]}")


@pytest.fixture
def stored(request, releases, todays_build, host):
    """What one player of a release had. The host has today's build of that player's site."""
    number, name = request.param
    found = read_json(releases[number] / "players.json")[name]
    host.files = todays_build(number, found["site"])
    return found


@pytest.fixture
def returning(new_player, host, stored):
    """That player, with the storage as the release left it."""
    entries = [{"name": key, "value": text} for key, text in stored["storage"].items()]
    origin = {"origin": f"http://{urlsplit(host.url).netloc}", "localStorage": entries}
    return new_player(storage_state={"origins": [origin]})


def games(storage):
    return {key: json.loads(text) for key, text in storage.items() if ":game:" in key}


def expect_same_statistics(player, stored):
    for address, figures in stored["statistics"].items():
        expect_statistics(load(player, address), figures)


def puzzle_entries(storage):
    """Return the entries that mark a puzzle as made here, or as begun."""
    return {key: text for key, text in storage.items() if key.split(":")[2] in ("made", "puzzle")}


def expect_whole_history(player, stored):
    """Expect all that a backup carries to a new phone: everything but practice and drafts."""
    wanted = {
        key: game for key, game in games(stored["storage"]).items() if game["kind"] != "practice"
    }
    until(lambda: games(player.storage()) == wanted)
    expect_same_statistics(player, stored)

    prefix = f"ordspill:{json.loads(stored['backup'])['site']}:pref:"
    settings = json.loads(stored["backup"]).get("settings", {})
    assert {name: player.storage().get(prefix + name) for name in settings} == settings
    assert puzzle_entries(player.storage()) == puzzle_entries(stored["storage"])
    if "friends" in stored:
        expect_friends(player, stored["friends"])


@players(*PLAYERS)
def test_every_saved_game_is_shown_and_counted_as_it_was(returning, stored):
    for address, shown in stored["boards"].items():
        expect_tiles(load(returning, address), shown)
    expect_same_statistics(returning, stored)
    assert games(returning.storage()) == games(stored["storage"])


@players((1, "regular"), (2, "regular"), (3, "regular"))
@pytest.mark.usefixtures("stored")
def test_the_settings_hold_and_a_game_in_hard_mode_can_be_finished(returning):
    page = returning.open("en/").page
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(page.locator("html")).to_have_attribute("data-palette", "shapes")
    returning.tap("Backspace", "Backspace")
    win_with(returning, "briny")
    expect_statistics(returning, {"played": "5", "streak": "3"})
    assert games(returning.storage())["ordspill:ordspill:game:en:2026-06-15"] == {
        **{"v": 1, "list": "en", "date": "2026-06-15", "kind": "daily", "answer": "briny"},
        **{"guesses": ["jumps", "briny"], "hard": True, "finished": "2026-06-15"},
    }


@players((2, "gave-up"), (2, "other-shapes"), (3, "boards"), (3, "pupil"))
def test_the_front_page_leads_to_the_game_last_played(returning, stored):
    address = next(reversed(stored["statistics"]))
    expect_tiles(returning.open(""), stored["boards"][address])


@players(*PLAYERS)
def test_a_backup_restores_every_game_on_a_new_phone(player, stored):
    import_backup(player.open(next(iter(stored["statistics"]))), stored["backup"])
    expect_whole_history(player, stored)


@players(*THIRD_RELEASE)
@pytest.mark.parametrize("link", ["move", "moved"])
def test_a_link_with_a_history_asks_and_then_restores_it(player, stored, link):
    expect(player.open(stored[link]).control("confirm")).to_be_visible()
    assert games(player.storage()) == {}
    player.press("confirm")
    expect_whole_history(player, stored)


@players((1, "regular"), (2, "regular"), (2, "other-shapes"), (3, "regular"), (3, "pupil"))
def test_a_challenge_link_has_its_word_and_then_shows_the_senders_round(player, stored):
    for link in stored["links"]:
        win_with(load(player, link["address"]), link["answer"])
        until(lambda link=link: all(guess in page_letters(player) for guess in link["guesses"]))


@players((3, "boards"))
def test_a_round_of_two_boards_can_be_finished_and_joins_its_streak(returning, stored):
    address = "en/play/en/#boards=2"
    expect_tiles(returning.open(address), stored["boards"][address])
    returning.tap("Backspace", "Backspace")
    returning.guess(stored["missing"])
    expect(returning.control("share")).to_be_visible()
    expect_statistics(returning, {"played": "4", "streak": "3"})
    expect_statistics(load(returning, "en/play/en/"), stored["statistics"]["en/play/en/"])


@players((3, "pupil"))
def test_a_half_typed_phrase_can_be_finished_and_days_off_break_no_streak(returning, stored):
    expect_tiles(returning.open("en/"), stored["boards"]["en/play/es/"])
    returning.guess("uego")
    expect(returning.control("share")).to_be_visible()
    expect_statistics(returning, {"played": "4", "streak": "4"})


@players((3, "sociable"))
def test_the_table_of_friends_and_the_players_name_are_as_they_were(returning, stored):
    expect_friends(returning.open("en/"), stored["friends"])
    expect(returning.page.locator("input[data-my-name]")).to_have_value("Anna")


@players((3, "sociable"))
def test_a_friends_link_has_their_week(new_player, stored):
    for link in stored["weeks"]:
        expect_friends(new_player().open(link["address"]), link["friends"])


@players((3, "sociable"))
@pytest.mark.parametrize("name", ["made", "finished", "begun"])
def test_a_puzzles_link_has_its_title_words_and_clues(player, stored, name):
    puzzle = stored["puzzles"][name]
    expect(player.open(puzzle["address"]).page.locator("main")).to_contain_text(puzzle["title"])
    for index, word in enumerate(puzzle["words"]):
        if index > 0:
            player.press("next")
        expect(player.page.locator("[data-clue]")).to_have_text(word["clue"])
        player.guess(*word["guesses"])
        expect_tiles(player, word["tiles"])


@players((3, "sociable"))
def test_a_begun_puzzle_is_in_the_menu_and_its_next_word_waits_for_its_date(returning, stored):
    address = stored["puzzles"]["begun"]["address"]
    returning.open("en/").press("menu")
    returning.dialog.locator('a[href*="#puzzle="]').click()
    expect_tiles(returning, stored["boards"][address])
    returning.guess("ke")
    until(lambda: "a correct" in tiles(returning))
    expect(returning.control("next")).to_have_count(0)

    returning.set_time(NOON + timedelta(1))
    returning.press("next")
    win_with(returning, "party")


@players((3, "sociable"))
def test_a_puzzles_maker_is_shown_the_guesses_in_a_result(returning, stored):
    puzzle = stored["puzzles"]["made"]
    guesses = [guess for word in puzzle["words"] for guess in word["guesses"]]
    returning.open(puzzle["result"])
    until(lambda: all(guess in page_letters(returning) for guess in guesses))
    assert games(returning.storage()) == games(stored["storage"])


@players((3, "sociable"))
def test_anyone_else_sees_the_guesses_in_a_result_only_after_playing(player, stored):
    player.open(stored["puzzles"]["finished"]["result"])
    expect(player.dialog).to_contain_text(" found")
    assert "jumps" not in page_letters(player)
    assert "zebra" not in page_letters(player)
    player.dialog.get_by_role("button", name="Play it yourself").click()
    expect(player.page.locator("[data-clue]")).to_have_text("It has stripes")
    assert "jumps" not in page_letters(player)
    player.guess("zebra")
    until(lambda: "jumps" in page_letters(player))
