"""A list with clues, on the smallest phone and in a frame on another site's page."""

import re
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from generator.locations import BUNDLED
from tests.browser.harness import TODAY, build, hosting
from tests.words.small_list import write
from tests.words.themed_list import CLUES, themed_site

pytestmark = pytest.mark.system

SMALL_PHONE = {"width": 320, "height": 568}

_SCHOOL = '<link rel="icon" href="data:,">'
_NO_STORAGE = """if (parent !== self) {
  const refuse = { get() { throw new DOMException("Access is denied.", "SecurityError"); } };
  for (const name of ["localStorage", "sessionStorage", "caches"]) {
    Object.defineProperty(window, name, refuse);
  }
}"""


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return build(themed_site(tmp_path_factory.mktemp("themed")))


def open_word(player, answer):
    schedule = player.host.site.lists["en"].schedule
    days = (TODAY - timedelta(back) for back in range(1, 40))
    return player.open(f"en/#day={next(d for d in days if schedule.word_on(d) == answer)}")


def test_each_round_begins_with_its_own_clue_as_plain_text(player):
    for answer, clue in CLUES.items():
        shown = open_word(player, answer).page.locator("[data-clue]")
        expect(shown).to_have_text([clue] if clue else [])
        expect(shown.locator("*")).to_have_count(0)


def test_an_answer_that_javascript_has_a_use_for_is_a_word_like_any_other(player):
    open_word(player, "constructor").guess("constructor")
    expect(player.page.locator("#result")).to_contain_text("constructor", ignore_case=True)


def test_a_list_that_is_not_secret_has_a_coach_for_its_rounds_without_a_clue(player, tmp_path):
    root = themed_site(tmp_path, settings="any_letters = [3, 4, 9, 11]\n")
    rows = ["word\tclue\tlink", "comet\tIce with a tail\t", "mars\t\thttps://example.org/mars"]
    write(root / "wordlists/en/clues.tsv", "\n".join(rows))
    player.host.deploy(root)

    open_word(player, "comet").guess("comet")
    expect(player.control("share")).to_be_visible()
    expect(player.control("coach")).to_have_count(0)

    # It is the only answer of its length, which the player could not know.
    open_word(player, "mars").guess("moon", "mars")
    player.press("coach")
    expect(player.dialog.locator("[data-coach-summary]")).to_contain_text("flawless")
    player.page.keyboard.press("Escape")

    open_word(player, "constructor").guess("constructor")
    player.press("coach")
    expect(player.dialog.locator("[data-coach-turn]")).to_contain_text("constructor")


def test_a_secret_list_has_no_coach_hint_or_skill_even_without_a_clue(new_player, host):
    player = new_player(loads_ahead=True)
    player.open().guess(player.answer())
    open_word(player, "venus").guess("venus")
    expect(player.control("share")).to_be_visible()
    expect(player.control("coach")).to_have_count(0)
    player.press("stats")
    expect(player.dialog.locator("[data-stat=played]")).to_have_text("1")
    expect(player.dialog.locator(".coach-progress")).to_have_count(0)
    player.page.keyboard.press("Escape")
    player.open("en/#practice").press("menu")
    expect(player.control("settings")).to_be_visible()
    expect(player.control("hint")).to_have_count(0)
    assert [path for path in host.requests if "coach" in path] == []


def test_a_new_practice_word_brings_its_clue(player):
    player.open().press("practice")
    for _ in range(3):
        answer = re.search(r'"answer":"(\w+)"', player.storage()["ordspill:space:game:en:practice"])
        clue = CLUES[answer[1]]
        expect(player.page.locator("[data-clue]")).to_have_text([clue] if clue else [])
        player.guess(answer[1])
        player.press("another")


@pytest.mark.parametrize("viewport", [SMALL_PHONE, {"width": 568, "height": 320}])
def test_the_longest_clue_leaves_room_for_the_board_and_the_keys(new_player, viewport):
    page = open_word(new_player(viewport=viewport), "cosmology").page
    assert page.evaluate("document.documentElement.scrollHeight") == viewport["height"]
    assert page.evaluate("document.documentElement.scrollWidth") == viewport["width"]
    assert page.locator("[data-tile]").first.bounding_box()["height"] >= 20


def test_any_letters_are_accepted_only_at_the_lengths_that_say_so(player):
    open_word(player, "comet").guess("cqqqq")
    expect(player.page.locator("#toast")).to_contain_text("cqqqq", ignore_case=True)
    assert player.colours() == []

    open_word(player, "mars").guess("mqqa", "mars")
    assert player.colours() == ["G--Y", "GGGG"]


@pytest.fixture
def school(host):
    """A page on another site, with the frame that the guide gives."""
    guide = (BUNDLED / "docs/maintainers.md").read_text(encoding="utf-8")
    frame = re.search(r"<iframe.*?</iframe>", guide, re.S)[0]
    frame = re.sub(r'src="[^"]*"', f'src="{host.url}en/"', frame)
    with hosting(None, {"index.html": (_SCHOOL + frame).encode()}) as school:
        yield school.url.replace("127.0.0.1", "localhost")


def visit_school(player, school):
    with player.expect_late_work():
        player.page.goto(school)
    frame = player.page.frame_locator("iframe")
    frame.locator("main[data-ready]").wait_for()
    # Chromium on Linux has no share sheet, and says so of the frame's permission.
    expected = (school, "Unrecognized feature: 'web-share'.")
    player.errors[:] = [error for error in player.errors if not error.endswith(expected)]
    return frame


def win_in(frame, player):
    answer = player.host.site.lists["en"].schedule.word_on(TODAY)
    frame.locator(f'[data-key="{answer[0]}"]').click()
    player.guess(answer[1:])
    expect(frame.locator("[data-action=share]")).to_be_visible()


def test_in_a_frame_the_game_is_saved_apart_and_says_so_until_dismissed(player, school):
    frame = visit_school(player, school)
    expect(frame.locator("#notice")).to_contain_text("may keep games from this frame apart")
    frame.locator("[data-action=dismiss]").click()
    win_in(frame, player)
    frame.locator("[data-action=share]").click()
    expect(frame.locator("#toast")).to_have_text(player.host.site.catalogs["en"].text("copied"))

    frame = visit_school(player, school)
    expect(frame.locator("[data-action=share]")).to_be_visible()
    expect(frame.locator("#notice")).to_be_hidden()


def test_the_click_that_gives_a_frame_the_keys_does_not_move_the_cursor(player, school):
    frame = visit_school(player, school)
    devtools = player.context.new_cdp_session(player.page)
    devtools.send("Emulation.setFocusEmulationEnabled", {"enabled": False})
    tiles = frame.locator("[data-tile]")
    tiles.nth(2).click()
    player.type("a")
    expect(tiles.first).to_have_text("a")
    tiles.nth(2).click()
    player.type("b")
    expect(tiles.nth(2)).to_have_text("b")


def test_a_frame_with_no_storage_plays_and_offers_a_tab_that_saves(player, school):
    player.context.add_init_script(_NO_STORAGE)
    frame = visit_school(player, school)
    expect(frame.locator("#notice")).to_contain_text("This frame cannot save")
    win_in(frame, player)
    with player.context.expect_page() as opened:
        frame.locator("#notice a").click()
    opened.value.wait_for_selector("main[data-ready]")
    expect(opened.value.locator("#notice")).to_be_hidden()


def test_a_frame_on_the_games_own_site_shares_its_saves_and_says_nothing(player, host):
    page = f'{_SCHOOL}<iframe src="en/" width="400" height="640"></iframe>'
    host.files = host.files | {"school.html": page.encode()}
    frame = visit_school(player, f"{host.url}school.html")
    win_in(frame, player)
    expect(frame.locator("#notice")).to_be_hidden()
    expect(player.open().control("share")).to_be_visible()
