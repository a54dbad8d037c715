"""The translators' preview, opened from disk."""

import re
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

import pytest
from playwright.sync_api import expect

from generator.problems import Problems
from generator.publish.from_disk import SCREENS
from generator.site import read_site
from tests.browser.harness import Host
from tests.conftest import run_command, translate_stage
from tests.words.shaped_lists import shaped_site

pytestmark = pytest.mark.system

SIGNS = {
    "new": "main[data-ready]",
    "refused": "#toast p",
    "won": '.row:nth-child(3) [data-state="correct"] >> nth=4',
    "lost": ".row:nth-child(6) [data-state] >> nth=4",
    "practice": '[data-action="daily"]',
    "menu": 'dialog [data-action="give-up"]',
    "stats": '[data-stat="won"]',
    "archive": "dialog [data-date] >> nth=0",
    "give-up": '[data-action="confirm"]',
    "coach": "[data-coach-summary]",
    "hint": ".coach-hint .primary",
}


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    """A preview in an awkward folder. Finnish has a message and a page, and Estonian a stage."""
    site = shaped_site(tmp_path_factory.mktemp("from-disk"), ["hu", "mixed"])
    for language in ("fi", "et"):
        run_command("translations", "add", language, "--site", site)
    translate_stage(site / "content/et/messages.po", 1)
    catalog = site / "content/fi/messages.po"
    entry = 'msgid "Daily word game"\nmsgstr "'
    catalog.write_text(catalog.read_text("utf-8").replace(entry, f"{entry}Sanapeli"), "utf-8")
    (site / "content/fi/help.md").write_text("# Ohje\n\nArvaa sana.\n", "utf-8")
    out = site / "Téléchargements #1" / "preview (2)"
    assert run_command("translations", "preview", "--site", site, "--out", out).exit_code == 0
    host = Host(read_site(site, Problems()), {})
    host.url = f"{site.as_uri()}/T%C3%A9l%C3%A9chargements%20%231/preview%20(2)/"
    return host


def highlighted(page):
    return page.evaluate("[...CSS.highlights.get('untranslated')].map(String)")


def test_each_screen_is_one_click_from_the_start_page(new_player):
    player = new_player(viewport={"width": 1000, "height": 720})
    page = player.visit("index.html").page
    page.get_by_role("link", name="Suomi").click()
    phone = page.frame_locator("iframe")
    for name, title in (pair for stage in SCREENS.values() for pair in stage.items()):
        with page.expect_event("framenavigated", lambda f, n=name: f.url.endswith(f"={n}")):
            page.get_by_role("link", name=title, exact=True).click()
        label = name not in SIGNS and player.host.site.catalogs["fi"].text(name)
        expect(phone.locator(SIGNS.get(name, f'dialog[aria-label="⟦{label}⟧"]'))).to_be_visible()
        expect(phone.locator("[data-trouble]:visible")).to_have_count(0)
        if name in ("won", "lost"):
            expect(phone.locator("[data-meaning]")).to_be_visible()
        if name == "new":
            player.type("q")
            expect(phone.locator("[data-tile]").first).to_have_text("q")
    # To Chromium every file is an origin of its own, and it remarks on a question's `autofocus`.
    player.errors[:] = [text for text in player.errors if "Blocked autofocusing" not in text]


def test_the_first_stage_is_a_whole_game(player):
    """If this fails, give the message that it finds `stage = "game"`."""
    for name in SCREENS["game"]:
        page = player.open(f"et/index.html?screen={name}").page
        page.locator(SIGNS[name]).wait_for()
        if name in ("won", "lost"):
            page.locator("[data-meaning]").wait_for()
        assert re.findall("⟦.*?⟧", page.inner_text("body")) == []


@pytest.mark.parametrize("list_id", ["hu", "mixed"])
def test_rounds_end_with_long_tiles_or_too_few_words_to_lose_with(player, list_id):
    for name in ("won", "lost"):
        player.open(f"fi/play/{list_id}/index.html?screen={name}")
        expect(player.control("share")).to_be_visible()


def test_only_what_is_not_translated_is_marked(player):
    page = player.open("fi/index.html").page
    expect(page.locator("h1")).to_have_text("Sanapeli")
    expect(player.control("stats")).to_have_css("outline-style", "dashed")
    player.guess("qqqqq")
    expect(page.locator("#toast")).to_have_text(re.compile(r"⟦.*qqqqq.*⟧", re.IGNORECASE))
    assert page.text_content("#toast") in highlighted(page)
    assert not any("Sanapeli" in text for text in highlighted(page))

    player.visit("fi/help/index.html")
    expect(page.locator("article")).to_have_css("outline-style", "none")
    expect(page.locator(".stand-in").first).to_have_css("outline-style", "dashed")
    player.visit("fi/history/index.html")
    expect(page.locator("article")).to_have_css("outline-style", "dashed")
    assert "⟦" not in player.open("fr/index.html").page.content()


def test_every_link_leads_to_a_file(player):
    waiting, seen = [f"{player.host.url}fi.html"], set()
    while waiting:
        player.visit(waiting.pop())
        for address in player.page.evaluate("[...document.links].map((link) => link.href)"):
            parts = urlsplit(address)
            if parts.scheme == "file" and parts.path not in seen:
                seen.add(parts.path)
                assert Path(url2pathname(parts.path)).is_file(), (address, player.page.url)
                if re.search(r"\)/(fi/|404)", parts.path):
                    waiting.append(f"file://{parts.path}")
    assert len(seen) > 25


def test_links_keep_the_players_list_and_round(player):
    page = player.open("fi/play/nb/index.html").page
    player.guess("skole")
    page.locator("header a.icon-button").click()
    expect(page.locator("h1")).to_have_text("Ohje")
    expect(page.locator("#about-list")).to_contain_text("Norwegian")
    page.locator("header .primary").click()
    player.ready().expect_rows("skole")


def test_it_leaves_a_real_players_games_alone(player):
    player.open("fi/index.html").store({"pref:hard": "on"})
    player.open("fi/index.html?screen=won").control("share").wait_for()
    own = [key for key in player.storage() if key.startswith("ordspill:ordspill:")]
    assert own == ["ordspill:ordspill:pref:hard"]


def test_a_start_page_that_was_taken_out_of_the_zip_alone_says_so(player, tmp_path):
    start = Path(url2pathname(urlsplit(player.host.url).path), "index.html")
    expect(player.visit("index.html").page.get_by_text("Unpack the whole zip")).to_be_hidden()
    (tmp_path / "index.html").write_bytes(start.read_bytes())
    page = player.context.new_page()
    page.goto((tmp_path / "index.html").as_uri())
    expect(page.get_by_text("Unpack the whole zip")).to_be_visible()
