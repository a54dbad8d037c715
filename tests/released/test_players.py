"""What players stored and sent with a release opens whole with today's client."""

import json
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.offline.worker import until
from tests.released.archives import read_json
from tests.released.game_page import (
    expect_statistics,
    expect_tiles,
    import_backup,
    load,
    page_letters,
    win_with,
)

pytestmark = pytest.mark.system

PLAYERS = [(1, "regular"), (2, "regular"), (2, "gave-up"), (2, "other-shapes")]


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


@players(*PLAYERS)
def test_every_saved_game_is_shown_and_counted_as_it_was(returning, stored):
    for address, tiles in stored["boards"].items():
        expect_tiles(load(returning, address), tiles)
    expect_same_statistics(returning, stored)
    assert games(returning.storage()) == games(stored["storage"])


@players((1, "regular"), (2, "regular"))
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


@players((2, "gave-up"), (2, "other-shapes"))
def test_the_front_page_leads_to_the_game_last_played(returning, stored):
    address = next(reversed(stored["statistics"]))
    expect_tiles(returning.open(""), stored["boards"][address])


@players(*PLAYERS)
def test_a_backup_restores_every_game_on_a_new_phone(player, stored):
    wanted = {
        key: game for key, game in games(stored["storage"]).items() if game["kind"] != "practice"
    }
    import_backup(player.open(next(iter(stored["statistics"]))), stored["backup"])
    until(lambda: games(player.storage()) == wanted)
    expect_same_statistics(player, stored)

    prefix = f"ordspill:{json.loads(stored['backup'])['site']}:pref:"
    settings = json.loads(stored["backup"]).get("settings", {})
    assert {name: player.storage().get(prefix + name) for name in settings} == settings


@players((1, "regular"), (2, "regular"), (2, "other-shapes"))
def test_a_challenge_link_has_its_word_and_then_shows_the_senders_round(player, stored):
    for link in stored["links"]:
        win_with(load(player, link["address"]), link["answer"])
        until(lambda link=link: all(guess in page_letters(player) for guess in link["guesses"]))
