"""The coach's part of the statistics."""

import json
from datetime import timedelta

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.harness import TODAY, saved_game
from tests.browser.test_coach import deploy_another_coach, reference

pytestmark = pytest.mark.system

CARELESS = ["slate", "witch", "match", "slant", "watch"]
"""Once WITCH has shown the W, the next two guesses ignore it."""


def store_games(player, days, guesses=CARELESS, **options):
    for day in days:
        player.store(saved_game(TODAY - timedelta(day), "watch", guesses, **options))


def open_progress(player):
    player.press("stats")
    player.dialog.locator(".coach-chart").wait_for()
    return player.dialog.locator(".coach-progress")


def cache_of(player):
    return {key: text for key, text in player.storage().items() if ":cache:" in key}


def test_it_charts_the_last_thirty_finished_daily_games_and_no_others(player):
    store_games(player.open(), range(4, 34))
    store_games(player, range(34, 38), ["fuzzy", "watch"])
    store_games(player, [3], ["fuzzy", "watch"], kind="archive")
    store_games(player, [2], ["fuzzy"])
    progress = open_progress(player.reload())
    skill = reference(player, CARELESS, "watch").skill
    expect(progress).to_contain_text(player.text("progress-average", count=30, skill=skill))
    expect(progress.locator("rect")).to_have_count(30)
    expect(progress.locator("li").last).to_have_text(f"Jun 11: skill {skill}")
    assert Axe().run(player.page).response["violations"] == []


@pytest.mark.parametrize(("path", "language"), [("en/", "en"), ("fr/play/en/", "fr")])
def test_the_costliest_habit_links_to_its_part_of_the_strategy_page(player, path, language):
    store_games(player.open(path), [1, 2])
    progress = open_progress(player.reload())
    expect(progress).to_contain_text(player.text("habit-clues"))
    expect(progress).to_contain_text(player.text("progress-habit-games", count=2))
    progress.get_by_role("link").click()
    heading = {"en": "Waste no guess", "fr": "Ne gaspillez aucun essai"}[language]
    expect(player.page.locator(":target")).to_contain_text(heading)


def test_the_second_time_needs_no_worker_and_a_damaged_cache_loses_nothing(player):
    store_games(player.open(), [1])
    store_games(player, [2], ["fuzzy", "watch"])
    shown, ((key, text),) = open_progress(player.reload()).inner_text(), cache_of(player).items()
    workers = []
    player.page.on("worker", lambda worker: workers.append(worker))
    assert (open_progress(player.reload()).inner_text(), workers) == (shown, [])

    wrong = [{"skill": "<b>", "losses": {}}, {"skill": 500, "losses": {}}, {"skill": 5}]
    for damaged in ("", "null", *(json.dumps(dict.fromkeys(json.loads(text), w)) for w in wrong)):
        player.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, damaged])
        assert open_progress(player.reload()).inner_text() == shown
        assert cache_of(player) == {key: text}


def test_marks_that_another_coach_made_are_not_used(player):
    store_games(player.open(), [1])
    shown, ((key, text),) = open_progress(player.reload()).inner_text(), cache_of(player).items()
    other = json.dumps({name: {"skill": 1, "losses": {}} for name in json.loads(text)})
    player.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, other])
    assert open_progress(player.reload()).inner_text() != shown
    deploy_another_coach(player.host)
    assert open_progress(player.reload()).inner_text() == shown


def test_a_habit_of_plurals_leads_to_where_the_page_says_that_they_are_no_answers(player):
    player.open().store(saved_game(TODAY, "focus", ["slate", "crown", "docks", "focus"]))
    progress = open_progress(player.reload())
    expect(progress).to_contain_text(player.text("habit-long-shots"))
    progress.get_by_role("link").click()
    expect(player.page.locator(":target")).to_contain_text("Waste no guess")
    section = player.page.locator("main").inner_text().split("Waste no guess")[-1]
    assert "Plurals, past tenses" in section


def test_the_cache_keeps_only_the_games_that_are_shown(player):
    store_games(player.open(), [1])
    open_progress(player.reload())
    store_games(player, [1], ["fuzzy", "watch"])
    open_progress(player.reload())
    assert [len(json.loads(text)) for text in cache_of(player).values()] == [1]


def test_a_game_that_was_given_up_does_not_count_towards_skill(player):
    store_games(player.open(), [3])
    for day, guesses in ((1, ["trace"]), (2, [])):
        ((key, text),) = saved_game(TODAY - timedelta(day), "watch", guesses).items()
        ending = {"v": 2, "tries": 6, "gaveUp": True, "finished": str(TODAY - timedelta(day))}
        player.store({key: json.dumps(json.loads(text) | ending)})
    progress, skill = open_progress(player.reload()), reference(player, CARELESS, "watch").skill
    expect(player.dialog.locator('[data-stat="played"]')).to_have_text("3")
    expect(progress).to_contain_text(player.text("progress-average", count=1, skill=skill))


def test_a_cache_that_does_not_fit_keeps_no_game_from_being_saved(player):
    store_games(player.open(), [1])
    player.reload().page.evaluate(
        """() => {
          const write = Storage.prototype.setItem;
          Storage.prototype.setItem = function (key, value) {
            if (key.includes(":cache:")) throw new DOMException("Full", "QuotaExceededError");
            write.call(this, key, value);
          };
        }"""
    )
    open_progress(player)
    player.page.keyboard.press("Escape")
    expect(player.page.locator("dialog")).to_have_count(0)
    player.guess("fuzzy")
    expect(player.page.locator("#notice")).to_be_hidden()
    player.reload().expect_rows("fuzzy")


def test_a_player_with_no_daily_game_sees_no_chart_and_nothing_is_stored(player):
    assert player.open().statistics() == (0, 0, 0)
    player.press("stats")
    expect(player.dialog.locator("[data-stat]").first).to_be_visible()
    expect(player.dialog).not_to_contain_text(player.text("progress-title"))
    assert cache_of(player) == {}


def test_a_worker_that_fails_leaves_the_statistics_open_and_can_be_tried_again(player):
    store_games(player.open(), [1])
    files = player.host.files
    player.host.files = {path: files[path] for path in files if "coach-worker" not in path}
    player.reload().press("stats")
    expect(player.button("coach-retry")).to_be_visible()
    expect(player.dialog.locator('[data-stat="played"]')).to_have_text("1")
    player.host.files = files
    player.button("coach-retry").click()
    expect(player.dialog.locator(".coach-chart rect")).to_have_count(1)
    player.errors.clear()
