"""Each ready language is a whole game on the smallest phone, straight from `init`."""

import pytest
from playwright.sync_api import expect

from generator.locations import ready_folders
from tests.browser.harness import PHONE, build, hosting
from tests.browser.test_access import violations
from tests.browser.test_boards import words
from tests.browser.test_layout import HIDDEN_PARTS, OVERFLOWING, SIDEWAYS, set_text_size
from tests.browser.test_meanings import TOO_TALL

pytestmark = pytest.mark.system

# Other tests play the bundled site's three on every screen.
LANGUAGES = sorted(ready_folders("content").keys() - {"en", "fr", "nb"})

SMALL_PHONE = {"width": 320, "height": 568}

CLIPPED = """all => all.filter((cell) => cell.scrollWidth > cell.clientWidth)
  .map((cell) => cell.textContent)"""

# A select does not scroll, so each option's width is compared with and without room to spare.
CLIPPED_OPTIONS = """(select) => [...select.options].filter((option) => {
  option.selected = true;
  const [given, needed] = ["", "none"].map((flex) => {
    select.style.flex = flex;
    return select.offsetWidth;
  });
  return given < needed;
}).map((option) => option.text)"""


@pytest.fixture(params=LANGUAGES)
def host(request, cli, tmp_path):
    options = ("--language", request.param, "--first-day", "2025-06-01")  # For every month's name.
    assert cli("init", tmp_path / "site", *options).exit_code == 0
    with hosting(*build(tmp_path / "site")) as host:
        yield host


def test_a_round_the_coach_four_boards_and_the_charts(new_player, host):
    (language,) = host.site.lists
    player = new_player(viewport=SMALL_PHONE).open(f"{language}/")
    page = player.page
    assert page.evaluate(HIDDEN_PARTS) == []

    player.tap(*player.word_list.settings.examples["opener-1"], "Enter", *player.answer(), "Enter")
    expect(page.locator("[data-meaning]")).not_to_be_empty()
    assert page.evaluate(OVERFLOWING) + violations(page) == []
    meanings = sorted(host.site.meanings[language][language].texts.values(), key=len)
    assert page.eval_on_selector(".meaning", TOO_TALL, [[text] for text in meanings[-300:]]) == []
    player.press("coach")
    expect(player.dialog.locator("[data-coach-turn]")).to_have_count(2)
    assert page.evaluate(OVERFLOWING) == []
    set_text_size(page, 2)
    assert page.evaluate(SIDEWAYS) == []
    player.button("close").click()
    player.from_menu("settings")
    assert page.evaluate(SIDEWAYS) == []
    player.button("close").click()
    assert player.from_menu("archive").locator("th").evaluate_all(CLIPPED) == []
    # The month has least room where the text is large, but the margins are not yet narrow.
    set_text_size(page, 1.25)
    page.set_viewport_size(PHONE)
    assert player.dialog.locator("select").evaluate(CLIPPED_OPTIONS) == []
    assert page.evaluate(SIDEWAYS) == []
    set_text_size(page, 1)
    page.set_viewport_size(SMALL_PHONE)

    player.open(f"{language}/#boards=4").guess(*words(player, 4))
    expect(page.locator("[data-meaning]")).to_have_count(4)

    player.visit(f"{language}/strategy/")
    expect(page.locator("[data-opener-form]")).to_be_visible()
    expect(page.locator("figure svg").first).to_be_visible()
    assert page.evaluate(OVERFLOWING) == []
