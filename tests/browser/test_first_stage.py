"""A language with only stage 1 translated shows no fallback on the board or in the result."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.harness import hosting
from tests.browser.test_calendars import noon, owner
from tests.browser.test_themed import visit_school
from tests.conftest import translate_stage

__all__ = ["owner"]

pytestmark = pytest.mark.system

MARK = "§"
ROWS = [
    "word,clue,date,link",
    "comet,It has a tail,2027-01-20,https://example.org/comet",
    "orbit,A way round,2027-01-22,",
]


@pytest.fixture
def marked_site(host, owner, cli, tmp_path):
    """Finnish has stage 1 alone, and every English text that it can fall back to is marked."""
    root = tmp_path / "countdown"
    owner(1, ROWS, "init", root, "--language", "en")
    # A language that is not ready has no bundled catalog to fill its gaps from.
    assert cli("translations", "add", "fi", "--site", root).exit_code == 0
    translate_stage(root / "content/fi/messages.po", 1)
    source = root / "content/en/messages.po"
    for stage in (1, 2, 3, 4):
        translate_stage(source, stage)
    text = re.sub(r'(?m)^(msgstr\S* ")(?=[^"])', rf"\1{MARK}", source.read_text("utf-8"))
    source.write_text(text, "utf-8")
    host.deploy(root)


def fallbacks(page):
    """Return the marked texts that are seen or read aloud, with the names of the controls."""
    return re.findall(f"{MARK}.*", page.locator("body").aria_snapshot())


@pytest.mark.usefixtures("marked_site")
def test_clues_links_and_days_with_no_word(player):
    def on(day, language="fi"):
        player.context.clock.set_fixed_time(noon(day))
        return player.open(f"{language}/").page

    assert fallbacks(on(20, "en")) != []
    for day in (19, 21, 30):
        on(day).locator("[data-no-word]").wait_for()
        assert fallbacks(player.page) == []
    for day, word in ((20, "comet"), (22, "orbit")):
        on(day).locator("[data-clue]").wait_for()
        player.guess(word)
        expect(player.control("share")).to_be_visible()
        assert fallbacks(player.page) == []


@pytest.mark.usefixtures("marked_site")
def test_the_notice_in_a_frame(player, host):
    player.context.clock.set_fixed_time(noon(20))
    page = f'<link rel="icon" href="data:,"><iframe src="{host.url}fi/"></iframe>'
    with hosting(None, {"index.html": page.encode()}) as school:
        frame = visit_school(player, school.url.replace("127.0.0.1", "localhost"))
        expect(frame.locator("#notice")).to_be_visible()
        assert fallbacks(frame) == []
