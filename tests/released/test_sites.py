"""A site that a release made still builds, with all that its owner put into it."""

import shutil

import pytest
from playwright.sync_api import expect

from generator.content.copies import checksum
from generator.content.meanings import meaning_parts
from generator.content.read import read_content
from generator.content.settings import read_settings
from generator.files.tables import read_table
from generator.files.text import read_text
from generator.problems import Problems
from generator.site import read_site
from generator.words.folder.meanings_table import MEANING_COLUMNS
from tests.publish.sites import tree
from tests.released.archives import ARCHIVES, PROJECT, SITES, read_json
from tests.released.game_page import load, win_with

each_release = pytest.mark.parametrize("number", ARCHIVES)

RELEASED = "generator/content/released.txt"

JUNE_15 = 165
"""The index of 15 June 2026, the players' date, in the lists of `days.json`."""


@pytest.mark.parametrize(("number", "name"), SITES)
def test_it_builds_strictly_and_is_left_as_it_was(
    upgraded, todays_site, todays_build, number, name
):
    assert "index.html" in todays_build(number, name)
    assert tree(todays_site(number, name)) == tree(upgraded(number, name))


@pytest.mark.parametrize(
    ("list_id", "code"), [("en", "en"), ("en", "nb"), ("fr", "fr"), ("nb", "nb")]
)
def test_each_meaning_that_has_been_corrected_since_is_known_as_a_copy(releases, list_id, code):
    name = f"meanings/{code}.tsv"
    copied, today = (
        read_table(root / "wordlists" / list_id / name, MEANING_COLUMNS, Problems())
        for root in (releases[3] / "german", PROJECT)
    )
    meanings = {cells[0]: cells[1] for _, cells in today.rows}
    corrected = [
        line for line, cells in copied.rows if meanings.get(cells[0]) not in (None, cells[1])
    ]
    parts, known = meaning_parts(copied), (PROJECT / RELEASED).read_text("utf-8")
    sums = [checksum(name, parts[line].encode()) for line in corrected]
    assert [each for each in sums if each not in known] == [], f"Add these to {RELEASED}."


def test_a_changed_script_of_the_game_stops_the_build_and_is_told_where_to_go(
    cli, releases, tmp_path
):
    site = shutil.copytree(releases[1] / "site", tmp_path / "site")
    result = cli("build", "--site", site, "--out", tmp_path / "out")
    assert result.exit_code == 1
    for part in ("templates/client/sharing.js:1", "Delete it", "templates/site.js"):
        assert part in result.output
    assert not (tmp_path / "out").exists()
    assert tree(site) == tree(releases[1] / "site")
    assert '"program-file"' in cli("check", "--site", site, "--format", "json").stdout


@each_release
def test_its_own_page_footer_message_and_theme_are_shown(player, host, todays_build, number):
    host.files = todays_build(number, "site")
    page = player.visit("fr/club/").page
    expect(page.get_by_text("Nous jouons le vendredi")).to_be_visible()
    assert page.inner_text(".club") == "Merci de jouer avec le club\xa0!"
    if number == 1:
        expect(page.locator(".masthead")).to_have_css("border-top-color", "rgb(18, 52, 86)")
    else:
        expect(page.locator(".club")).to_have_css("color", "rgb(18, 52, 86)")
        expect(page.locator(".brand img")).to_have_js_property("naturalWidth", 192)


@each_release
def test_copies_of_the_templates_that_its_manual_lists_still_fit(
    releases, upgraded, build, player, host, number
):
    site = upgraded(number, "site")
    shutil.copytree(releases[number] / "templates", site / "templates", dirs_exist_ok=True)
    host.files = build(site)
    player.open("en/").press("menu")
    player.dialog.locator('a[href$="en/club/"]').click()
    player.page.locator('a[hreflang="fr"]').click()
    player.page.wait_for_url("**/fr/club/")
    player.page.locator("a.brand").click()
    assert player.ready().page.url == f"{host.url}fr/"


@pytest.mark.system
def test_its_own_script_is_told_of_each_round_that_ends(releases, todays_build, player, host):
    host.files = todays_build(3, "site")
    days, html = read_json(releases[3] / "days.json"), player.page.locator("html")
    player.open("en/").guess("jumps", days["site"]["en"][JUNE_15])
    expect(html).to_have_attribute("data-ended", "en daily true 2")
    load(player, "en/#boards=4").guess(*days["boards"]["site"]["en"]["4"][JUNE_15].split())
    expect(html).to_have_attribute("data-ended", "en boards true 4")


def test_a_site_from_before_the_meanings_gets_the_bundled_ones(
    releases, todays_build, player, host
):
    assert not list(releases[1].glob("site/wordlists/*/meanings"))
    host.files = todays_build(1, "site")
    answer = read_json(releases[1] / "days.json")["site"]["en"][JUNE_15]
    win_with(player.open("nb/"), answer)
    table = (PROJECT / "wordlists/en/meanings/nb.tsv").read_text("utf-8")
    meanings = dict(row.split("\t")[:2] for row in table.splitlines() if "\t" in row)
    expect(player.page.locator('[data-meaning] [lang="nb"]')).to_have_text(meanings[answer])


def test_a_pinned_word_has_its_clue_and_meaning_from_tables_in_windows_1252(
    releases, todays_build, player, host
):
    clue = "La Lune s’en mêle"
    assert clue.encode("cp1252") in (releases[2] / "imported/wordlists/fr/clues.tsv").read_bytes()
    host.files = todays_build(2, "imported")
    expect(player.open("fr/").page.locator("[data-clue]")).to_contain_text(clue)
    win_with(player, "eclipse")
    player.open("fr/#day=2026-06-14")
    expect(player.page.locator("[data-clue]")).to_contain_text("Un nuage là-haut")
    win_with(player, "nebuleuse")
    expect(player.page.locator("[data-meaning]")).to_contain_text("Nuage de gaz et de poussière")


@each_release
def test_a_new_edit_joins_those_in_its_lock_in_the_newest_format(cli, upgraded, number):
    site = upgraded(number, "site")
    before = read_json(site / "wordlists/en/schedule.lock")
    assert cli("words", "remove", "chair", "--list", "en", "--site", site).exit_code == 0
    after = read_json(site / "wordlists/en/schedule.lock")
    assert [edit["word"] for edit in after["edits"] if edit not in before["edits"]] == ["chair"]
    after["edits"] = [edit for edit in after["edits"] if edit["word"] != "chair"]
    assert after == before | {"version": 4}
    assert cli("check", "--strict", "--site", site).exit_code == 0


@pytest.mark.parametrize("number", [2, 3])
def test_an_edit_that_the_release_made_can_be_undone(cli, upgraded, number):
    site = upgraded(number, "site")
    *earlier, last = read_json(site / "wordlists/en/schedule.lock")["edits"]
    assert last == {"from": "2099-01-01", "action": "remove", "word": "cloth"}
    assert cli("words", "undo", "--list", "en", "--site", site).exit_code == 0
    assert read_json(site / "wordlists/en/schedule.lock")["edits"] == earlier
    assert cli("check", "--strict", "--site", site).exit_code == 0


@each_release
def test_its_unedited_copies_get_the_corrections(todays_site, number):
    old, new = (read_site(root, Problems()) for root in (todays_site(number, "site"), PROJECT))
    assert old.catalogs["nb"].wordings.items() >= new.catalogs["nb"].wordings.items()
    assert old.meanings["fr"]["fr"].texts.items() >= new.meanings["fr"]["fr"].texts.items()
    assert set(old.lists["nb"].accepted) == set(new.lists["nb"].accepted)
    assert old.lists["nb"].vulgar >= new.lists["nb"].vulgar


@each_release
def test_an_update_writes_the_pages_that_are_published(cli, upgraded, number):
    site = upgraded(number, "site")
    before = read_content(site, read_settings(site, Problems()), Problems()).pages
    assert cli("translations", "update", "--site", site).exit_code == 0
    assert before.newer
    for language, pages in before.by_language.items():
        for name, page in pages.items():
            assert read_text(page.path, Problems()) == before.shown(language, name).text
    after = read_content(site, read_settings(site, Problems()), Problems()).pages
    for path, page in before.newer.items():
        sections = after.progress.get(page.language, {}).get(path.stem, ())
        assert {each.state for each in sections} <= {"translated"}
