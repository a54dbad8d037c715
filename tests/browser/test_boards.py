"""Two and four boards."""

from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from generator.engine.boards import boards_on
from generator.engine.scoring import STATE_NAMES, keyboard_state, score
from tests.browser.harness import NOON, TODAY
from tests.browser.offline.worker import kept
from tests.browser.test_access import violations
from tests.words.small_list import change

SMALL = {"width": 360, "height": 640}
DAY = timedelta(1)


def words(player, count, day=TODAY):
    return boards_on(player.word_list.schedule, day)[count]


def expect_boards(player, guesses, answers):
    boards = player.page.locator("[data-board]")
    expect(boards).to_have_count(len(answers))
    for board, answer in zip(boards.all(), answers, strict=True):
        got = guesses[: guesses.index(answer) + 1] if answer in guesses else guesses
        shown = board.locator("[data-tile][data-state]")
        expect(shown).to_have_text([*"".join(got)])
        states = shown.evaluate_all("all => all.map((tile) => tile.dataset.state)")
        assert states == [STATE_NAMES[each] for guess in got for each in score(guess, answer)]


def test_they_are_offered_after_the_daily_round_and_have_a_streak_of_their_own(player):
    player.open().guess(player.answer())
    player.page.get_by_role("link", name="Two boards").click()
    first, second = words(player.ready(), 2)
    expect(player.page.locator("[data-tile]")).to_have_count(70)
    player.guess(second)
    expect(player.page.get_by_role("log")).to_contain_text("Board 2: Solved.")
    player.reload().guess("jumps", first)
    expect_boards(player, [second, "jumps", first], [first, second])
    expect(player.page.locator("[data-meaning]")).to_have_count(2)
    player.press("share")
    assert player.clipboard().split("\n") == [
        "Ordspill · English · Two boards · #166 · 3/7",
        "✅ 3  ✅ 1",
        f"{player.host.url}en/play/en/#boards=2",
    ]

    player.set_time(NOON + DAY)
    expect_boards(player, [], words(player, 2, TODAY + DAY))
    player.guess(*words(player, 2, TODAY + DAY))
    assert player.statistics() == (2, 2, 2)
    player.press("daily")
    player.expect_rows()
    expect(player.page.locator(".marks")).to_have_count(0)
    assert player.statistics() == (1, 1, 1)


def test_practice_and_the_archive_stay_in_the_game(player):
    player.open().press("menu")
    player.dialog.get_by_role("link", name="4").click()
    expect(player.page.locator("[data-board]")).to_have_count(4)
    player.press("practice")
    player.guess("jumps")
    assert player.page.url.endswith("#boards=4&practice")
    assert player.reload().rows() == ["jumps"] * 4
    player.press("menu")
    player.press("archive")
    player.dialog.locator(f'[data-date="{TODAY - DAY}"]').click()
    answers = words(player, 4, TODAY - DAY)
    player.guess(*answers)
    expect_boards(player.reload(), answers, answers)
    assert player.statistics() == (0, 0, 0)


LAYOUT = """() => ({
  scrolls: document.documentElement.scrollHeight > innerHeight,
  smallest: Math.min(...[...document.querySelectorAll("[data-tile]:not(:empty)")]
    .map((tile) => parseFloat(getComputedStyle(tile).fontSize))),
})"""


@pytest.mark.parametrize("path", ["en/", "nb/"])
def test_four_boards_fit_a_small_phone_and_each_key_tells_of_each(new_player, path):
    player = new_player(viewport=SMALL).open(f"{path}#boards=4")
    answers, guesses = words(player, 4), player.misses(8)
    player.guess(*guesses)
    player.type("ab")
    layout = player.page.evaluate(LAYOUT)
    assert not layout["scrolls"]
    assert layout["smallest"] >= 13
    marks = player.page.locator("[data-key=e] .swatch")
    best = [STATE_NAMES[keyboard_state(guesses, answer)["e"]] for answer in answers]
    assert marks.evaluate_all("all => all.map((mark) => mark.dataset.state)") == best


COVERED_LETTERS = """(toast) => {
  const over = toast.getBoundingClientRect();
  return [...document.querySelectorAll("[data-tile]:not(:empty)")].filter((tile) => {
    const { top, bottom, left, right } = tile.getBoundingClientRect();
    return top < over.bottom && bottom > over.top && left < over.right && right > over.left;
  }).length;
}"""


def test_a_guess_against_the_clues_is_told_the_rule_and_not_one_boards_clue(new_player):
    player = new_player(datetime.fromisoformat("2027-03-01T12:00Z"), viewport=SMALL).open()
    player.store({"pref:hard": "on", "pref:warn": "on"})
    player.open("en/#boards=4").guess("those", "crank")
    toast = player.page.locator("#toast p")
    expect(toast).to_have_text(player.text("boards-hard-mode"))
    assert toast.evaluate(COVERED_LETTERS) == 0

    player.switch("hard-mode", on=False)
    player.page.locator("h1").click()
    player.page.keyboard.press("Enter")
    expect(player.dialog).to_contain_text(player.text("boards-doubt"))


def test_the_player_is_told_when_too_few_tries_are_left_and_may_play_on(player):
    misses = player.open("en/#boards=4").misses(6)
    details, toast = player.page.locator("#details"), player.page.locator("#toast")
    player.guess(*misses[:5])
    expect(details).to_have_text("No. 166")
    expect(toast).to_be_empty()
    player.guess(misses[5])
    expect(toast).to_have_text(player.text("boards-too-few-tries"))
    player.reload()
    expect(details).to_have_text("No. 166 · Cannot be won")
    player.guess(*words(player, 4)[:3])
    expect(player.page.locator("#result")).to_contain_text("You found 3 of 4.")
    expect(details).to_have_text("No. 166")


def test_boards_that_are_left_over_midnight_are_treated_as_one_board_is(player):
    player.open("en/#boards=4").guess("jumps")
    player.set_time(NOON + DAY)
    player = player.new_tab().open("")
    assert player.page.url.endswith("#boards=4")
    assert player.rows() == ["jumps"] * 4
    links = player.page.locator(".heading .link:visible")
    expect(links).to_have_text(["Today: Four boards"])
    links.click()
    expect_boards(player, [], words(player, 4, TODAY + DAY))
    expect(links).to_have_text(["Finish yesterday’s game"])
    links.click()
    expect(player.from_menu("give-up")).to_contain_text("as lost. That ends any streak")


def test_the_way_back_names_where_it_leads(player):
    player.open("en/#boards=4&practice")
    expect(player.control("daily")).to_have_text("Today: Four boards")
    player.press("daily")
    assert player.page.url.endswith("#boards=4")
    expect(player.control("daily")).to_have_text("Daily word game")
    player.press("daily")
    expect(player.page.locator("h1")).to_have_text("Daily word game")
    expect(player.control("daily")).to_have_count(0)


def test_a_site_without_them_opens_the_daily_game(player, host, site):
    change(site / "content/site.toml", "title =", 'without = ["boards"]\ntitle =')
    host.deploy(site)
    player.open("en/#boards=4").guess(player.answer())
    expect(player.control("share")).to_be_visible()
    player.press("menu")
    expect(player.dialog).to_be_visible()
    expect(player.page.locator("[href*=boards]")).to_have_count(0)
    assert b"four boards" not in host.files["en/help/index.html"]


@pytest.mark.system
@pytest.mark.parametrize(("list_id", "theme"), [("en", "light"), ("fr", "dark"), ("nb", "light")])
def test_whole_games_offline_and_axe_finds_nothing(new_player, host, list_id, theme):
    player = new_player(viewport=SMALL, color_scheme=theme, service_workers="allow")
    kept(player.open(f"{list_id}/play/{list_id}/"))
    host.is_reachable = False
    for count in (2, 4):
        for back, outcome in enumerate(("won", "lost", "given up")):
            day = TODAY - back * DAY
            player.open(f"{list_id}/play/{list_id}/#boards={count}&day={day}")
            answers, misses = words(player, count, day), player.misses(count + 4)
            guesses = {"won": [*misses[:2], *answers], "lost": [answers[1], *misses]}.get(
                outcome, misses[:2]
            )
            expect_boards(player, [], answers)
            player.guess(*guesses)
            if outcome == "given up":
                assert violations(player.page) == []
                player.from_menu("give-up")
                player.press("confirm")
            expect_boards(player, guesses, answers)
            expect(player.page.locator("[data-meaning]")).to_have_count(count)
            marks = ["" if outcome == "won" else "✓ " if a in guesses else "✗ " for a in answers]
            listed = ", ".join(mark + answer for mark, answer in zip(marks, answers, strict=True))
            expect(player.page.locator(".board-words")).to_have_text(listed)
        assert violations(player.page) == []
        player.press("boards-review")
        expect(player.dialog.locator("tbody tr")).to_have_count(2)
        assert violations(player.page) == []


def test_a_screen_reader_hears_the_word_between_two_letters_in_the_pages_language(player):
    first, _ = words(player.open("nb/#boards=2"), 2)
    near = next(word for word in player.word_list.accepted if score(word, first) == "GG---")
    log = player.page.get_by_role("log")
    player.guess(near)
    expect(log).to_contain_text(f"{first[0]} og {first[1]}")
    expect(log.locator(".word", has_text=" og ")).to_have_count(0)
