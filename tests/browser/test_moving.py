"""Moving to another browser by a link, and to a site's new address."""

import base64
import json
import zlib
from datetime import timedelta
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.harness import TODAY, Player, hosting, saved_game
from tests.browser.offline.worker import kept
from tests.browser.test_access import violations
from tests.browser.test_friends import named, shared
from tests.browser.test_modes import challenge_link
from tests.browser.test_puzzles import puzzle_link
from tests.words.small_list import change


def history(player, days):
    """Store games that are won with 3 to 6 of the list's words, all picked at random."""
    random, games = Random(days), {}
    for day in (TODAY - timedelta(back) for back in range(1, days + 1)):
        misses = random.sample(player.word_list.accepted, random.randint(2, 5))
        answer = player.answer(day)
        games |= saved_game(day, answer, [*(word for word in misses if word != answer), answer])
    player.store(games)


def games(player):
    return {key: json.loads(text) for key, text in player.storage().items() if ":game:" in key}


def move_link(player):
    player.from_menu("backup")
    player.press("move-link")
    return player.clipboard()


@pytest.mark.system
def test_a_year_with_settings_and_friends_moves_in_one_link_after_a_question(new_player):
    friend = named(new_player(), "Bo")
    old = named(new_player(), "Anna").open(shared(friend, friend.answer()).split()[-1])
    history(old, 365)
    old.store({"pref:theme": "dark"})
    link = move_link(old)
    assert len(link) <= 8000

    new = new_player().open(link)
    expect(new.dialog).to_contain_text("This link holds 365 games. Also included: Friends (1)")
    assert violations(new.page) == []
    new.button("cancel").click()
    assert (games(new), "#" in new.page.url) == ({}, False)
    expect(new.open(link[:-9]).page.locator("#notice")).to_contain_text("cut short")

    new.open(link).press("confirm")
    expect(new.dialog).to_contain_text("365 games restored.")
    assert games(new) == games(old)
    expect(new.page.locator("html")).to_have_attribute("data-theme", "dark")
    dialog = new.open().from_menu("friends")
    expect(dialog.locator("[data-my-name]")).to_have_value("Anna")
    expect(dialog.locator("[data-friend=Bo]")).to_be_visible()

    new.open().from_menu("backup")
    new.button("erase").click()
    with new.page.expect_navigation():
        new.press("confirm")
    assert new.ready().storage() == {}


def test_a_link_with_only_a_puzzle_says_so(new_player):
    old = new_player().open()
    puzzle_link(old, "Sarah: my sister")
    new = new_player().open(move_link(old))
    expect(new.dialog).to_contain_text("Made by you (1)")
    new.press("confirm")
    expect(new.dialog.get_by_role("status")).to_have_text(
        "0 games restored. Also included: Your puzzles."
    )


@pytest.mark.system
@pytest.mark.parametrize("name", ["Anna", "anna b"])
def test_friends_see_one_player_who_shared_on_the_new_phone_before_moving(new_player, name):
    old, new = named(new_player(), "Anna"), named(new_player(), name)
    links = [shared(phone, "jumps", phone.answer()).split()[-1] for phone in (old, new)]
    new.open(move_link(old)).press("confirm")
    links.append(shared(new.open()).split()[-1])

    for order in (links + links, links[::-1]):
        friend = new_player()
        for link in order:
            expect(friend.open().open(link).page.locator("#notice")).to_contain_text("your table")
        row = friend.from_menu("friends").locator("[data-friend]")
        expect(row).to_have_count(1)
        expect(row.locator("td")).to_have_text(["1", *["·no result"] * 6, "2", "44"])


def forged(player, **contents):
    """Return a backup with no games, and the code of a link that holds it."""
    backup = {"format": "ordspill-backup", "v": 3, "site": player.config["site"], "games": []}
    text = json.dumps(backup | {"aside": []} | contents)
    return text, "3" + base64.urlsafe_b64encode(zlib.compress(text.encode())).decode().rstrip("=")


@pytest.mark.system
def test_a_forged_link_or_file_stores_only_what_it_says_that_it_holds(player):
    junk = "a" * 700_000
    text, code = forged(
        player.open(),
        aside=[junk, "{", "{{"],
        friends=[["abcd", {"alias": junk, "shared": []}]],
    )
    expect(player.open(f"en/#move={code}").dialog).to_contain_text(
        "This link holds 0 games. It has 2 spare copies of games, which are kept but not counted. "
        "Add them only"
    )
    player.press("confirm")
    expect(player.open().restore(text)).to_contain_text("2 spare copies")
    player.open().paste(forged(player, puzzles=[["puzzle:en:1", junk[:200_000]]])[0])
    expect(player.dialog).to_contain_text("it is damaged. Nothing was changed.")
    assert len(json.dumps(player.storage())) < 1000


@pytest.mark.system
def test_a_forged_hand_over_cannot_lead_out_of_the_site(player, host):
    _, code = forged(player.open())
    for onward in ("/../elsewhere/", "/%2e%2e/elsewhere/"):
        player.open().open(f"en/#moved={code}&{onward}").button("cancel").click()
        player.page.wait_for_timeout(200)
        assert player.page.url == host.url + "en/"


@pytest.mark.system
def test_a_history_that_is_too_long_for_a_link_is_offered_as_a_file(player):
    history(player.open(), 1200)
    player.from_menu("backup")
    player.press("move-link")
    with player.page.expect_download() as download:
        player.dialog.get_by_role("status").get_by_role("button").click()
    assert len(json.loads(download.value.path().read_text("utf-8"))["games"]) == 1200


@pytest.fixture
def new_host(site, built):
    """Gives the host of the new address, and makes `site` the build for the old one."""
    with hosting(*built) as new:
        change(site / "content/site.toml", "title =", f'moved_to = "{new.url}"\ntitle =')
        yield new


@pytest.mark.system
def test_the_old_address_hands_the_games_over_once(new_player, host, new_host, site):
    player = kept(new_player(service_workers="allow").open())
    history(player, 1200)
    link, before = challenge_link(player, "zebra"), games(player)
    host.deploy(site)
    context = player.context
    player.page.close()

    moved = Player(context, new_host, [])
    moved.page.goto(host.url + "en/")  # The stored page finds the deploy, and reloads.
    moved.press("confirm")
    expect(moved.dialog).to_contain_text("1,200 games restored.")
    assert (moved.page.url, games(moved)) == (new_host.url + "en/", before)

    moved.page.goto(link)
    expect(moved.page.locator("h1")).to_have_text("Challenge")
    assert moved.page.url == link.replace(host.url, new_host.url)
    expect(moved.dialog).to_have_count(0)


@pytest.mark.system
def test_an_old_bookmark_says_that_the_site_has_moved_and_opens_its_page(
    player, host, new_host, site
):
    player.open("fr/").guess("tapis")
    before = games(player)
    host.deploy(site)
    moved = Player(player.context, new_host, [])
    moved.page.goto(host.url + "fr/help/?list=nb#les-réglages")
    expect(moved.dialog).to_have_attribute("aria-label", "Ce jeu a déménagé")
    expect(moved.dialog).to_contain_text("avec 1 partie.")
    expect(moved.dialog.locator(".primary")).to_have_text("Garder mes parties")
    assert violations(moved.page) == []
    moved.page.keyboard.press("Enter")
    moved.page.wait_for_url(new_host.url + "fr/help/?list=nb#les-r%C3%A9glages")
    assert games(moved) == before

    moved.page.goto(host.url + "fr/words/")
    moved.page.wait_for_url(new_host.url + "fr/words/")
    assert (moved.open("").config["language"], moved.rows()) == ("fr", ["tapis"])


def test_a_newcomer_goes_straight_on_and_an_old_browser_gets_a_file(player, host, new_host, site):
    host.deploy(site)
    page = Player(player.context, new_host, []).page
    page.goto(host.url + "fr/help/#les-réglages")
    page.wait_for_url(f"{new_host.url}fr/help/#les-r*")

    player.visit("404.html").store(saved_game(TODAY, "crane", ["crane"]))
    player.page.add_init_script("delete window.CompressionStream")
    with player.visit("").page.expect_download() as download:
        player.page.get_by_role("link", name="Save a file").click()
    assert len(json.loads(download.value.path().read_text("utf-8"))["games"]) == 1
    assert violations(player.page) == []


@pytest.mark.parametrize("address", ["example.org", "/words/", "https://example.org/"])
def test_moved_to_must_be_another_whole_address(cli, site, address):
    change(site / "content/site.toml", "title =", f'moved_to = "{address}"\ntitle =')
    result = cli("build", "--site", site, "--base-url", "https://example.org", "--out", site / "o")
    assert (result.exit_code, "site.toml:2: error" in result.stderr) == (1, True)
