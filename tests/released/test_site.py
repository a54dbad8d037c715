"""A site that the first release made still builds, and no day's word has changed."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from generator.locations import BUNDLED
from tests.browser.harness import TODAY
from tests.content.meanings.bundled import bundled_meaning
from tests.publish.sites import tree
from tests.words.small_list import change


def test_it_builds_strictly_and_is_left_as_it_was(cli, released_site, tmp_path):
    before = tree(released_site)
    result = cli("build", "--strict", "--site", released_site, "--out", tmp_path / "out")
    assert (result.exit_code, result.stderr) == (0, "")
    assert tree(released_site) == before


def test_it_can_be_played_with_all_that_its_owner_changed(player, host, release):
    host.deploy(release / "site")
    player.visit("fr/club/")
    assert "Nous jouons le vendredi" in player.page.inner_text("article")
    assert player.page.inner_text(".club") == "Merci de jouer avec le club\xa0!"

    player.open("en/").guess(*player.misses(1), player.answer(TODAY))
    header = "getComputedStyle(document.querySelector('.masthead')).borderTopColor"
    assert player.page.evaluate(header) == "rgb(18, 52, 86)"
    player.press("share")
    assert player.clipboard().startswith("#WordClub · Ordspill · English · #135 · 2/6")
    player.press("coach")
    player.dialog.locator("[data-coach-turn]").first.wait_for()
    player.page.keyboard.press("Escape")
    assert player.statistics() == (1, 1, 1)


def test_it_gets_the_bundled_meanings(player, host, release):
    assert not list(release.glob("site/wordlists/*/meanings"))
    host.deploy(release / "site")
    player.open("nb/").guess(player.answer())
    expect(player.page.locator("[data-meaning] span")).to_have_text(
        [bundled_meaning("en", language, player.answer()) for language in ("nb", "en")]
    )


@pytest.mark.parametrize("name", ["bundled", "site"])
@pytest.mark.parametrize("list_id", ["en", "fr", "nb"])
def test_each_day_of_ten_years_has_the_same_word(cli, release, name, list_id):
    days = json.loads((release / "days.json").read_bytes())
    words, root = days[name][list_id], BUNDLED if name == "bundled" else release / "site"
    result = cli(
        "word", "--site", root, "--list", list_id, "--date", days["from"], "--days", len(words)
    )
    assert [line.split()[1] for line in result.stdout.splitlines()] == words


def test_the_browser_works_out_the_same_ten_years(player, host, release):
    days = json.loads((release / "days.json").read_bytes())
    for name, root in (("bundled", BUNDLED), ("site", release / "site")):
        host.deploy(root)
        assets = next(path for path in host.files if path.endswith("/main.js"))[: -len("main.js")]
        for list_id, words in days[name].items():
            packed = next(path for path in host.files if path.endswith(f"/{list_id}/words.js"))
            found = player.open(f"en/play/{list_id}/").page.evaluate(
                """async ([assets, packed, from, length]) => {
                  const { unpackList } = await import(`${assets}rules/words.js`);
                  const { addDays } = await import(`${assets}rules/dates.js`);
                  const list = unpackList((await import(packed)).default);
                  return Array.from({ length }, (_, day) => list.wordOn(addDays(from, day)));
                }""",
                [host.url + assets, host.url + packed, days["from"], len(words)],
            )
            assert found == words


def test_the_live_lock_of_that_release_is_still_continued(cli, release):
    result = cli("check", "--site", BUNDLED, "--against", release / "built/schedule.lock.json")
    assert result.exit_code == 0, result.stdout


def test_its_lists_can_still_be_edited_and_stay_in_format_1(cli, released_site):
    site = ("--site", released_site)
    assert cli("words", "remove", "abbey", "--list", "en", *site).exit_code == 0
    lock = json.loads((released_site / "wordlists/en/schedule.lock").read_bytes())
    assert (lock["version"], [edit["word"] for edit in lock["edits"]]) == (
        1,
        ["crumb", "tapir", "abbey"],
    )
    assert cli("translations", "update", *site).exit_code == 0
    assert cli("check", "--strict", *site).exit_code == 0


def test_a_language_of_its_own_that_was_whole_still_passes_strictly(cli, released_site):
    content = released_site / "content"
    shutil.copytree(content / "fr", content / "pt")
    change(content / "pt/messages.po", "Language: fr", "Language: pt")
    change(content / "site.toml", "[languages]", '[languages]\npt = { list = "fr" }')
    result = cli("check", "--strict", "--site", released_site)
    assert result.exit_code == 0, result.stdout
