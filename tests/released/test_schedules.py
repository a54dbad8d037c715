"""Each day of ten years has the word that the releases gave it."""

import json
from datetime import date, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.harness import NOON, TODAY
from tests.released.archives import ARCHIVES, PROJECT, read_json
from tests.released.game_page import leave, win_with

LISTS = [
    *(
        (n, name, id_)
        for n in ARCHIVES
        for name in ("bundled", "site")
        for id_ in ("en", "fr", "nb")
    ),
    (2, "imported", "fr"),
    (2, "imported", "hu"),
    *((3, "school", id_) for id_ in ("es", "birds", "countdown")),
]

NO_WORD = "-"


def by_date(first_day, words):
    first = date.fromisoformat(first_day)
    return {first + timedelta(n): word for n, word in enumerate(words)}


def released_words(release, name, list_id):
    days = read_json(release / "days.json")
    return by_date(days["from"], days[name][list_id])


def released_boards(release, name, list_id, count):
    """Return each date's words for that many boards, with spaces between them."""
    days = read_json(release / "days.json")
    return by_date(days["from"], days["boards"][name][list_id][count])


def open_on(player, day, address):
    leave(player).context.clock.set_fixed_time(NOON + (day - TODAY))
    return player.visit(address)


@pytest.mark.parametrize(("number", "name", "list_id"), LISTS)
def test_the_command_prints_the_same_words(cli, releases, todays_site, number, name, list_id):
    words = released_words(releases[number], name, list_id)
    site = todays_site(number, name)
    result = cli("word", "--site", site, "--list", list_id, "--date", min(words), "--days", 3653)
    assert [line.split()[:2] for line in result.stdout.splitlines()] == [
        [str(day), word] for day, word in words.items()
    ]


@pytest.mark.parametrize("count", ["2", "4"])
@pytest.mark.parametrize("list_id", ["en", "fr", "nb"])
@pytest.mark.parametrize("name", ["bundled", "site"])
def test_the_command_prints_the_same_words_for_several_boards(
    cli, releases, todays_site, name, list_id, count
):
    words = released_boards(releases[3], name, list_id, count)
    chosen = ("--site", todays_site(3, name), "--list", list_id, "--boards", count)
    result = cli("word", *chosen, "--date", min(words), "--days", 3653)
    assert result.stdout.splitlines() == [f"{day} {answers}" for day, answers in words.items()]


@pytest.mark.system
@pytest.mark.parametrize(
    ("number", "name", "list_id"),
    [
        *((1, "bundled", list_id) for list_id in ("en", "fr", "nb")),
        *((number, "site", "en") for number in ARCHIVES),
        *((2, "imported", list_id) for list_id in ("fr", "hu")),
        (3, "site", "nb"),
        *((3, "school", list_id) for list_id in ("es", "birds", "countdown")),
    ],
)
def test_the_browser_plays_the_same_words(
    releases, todays_site, todays_build, player, host, number, name, list_id
):
    """Tried on the first day, the last, and each day on which an edit or a pin takes effect."""
    words = released_words(releases[number], name, list_id)
    site = todays_site(number, name)
    edits = read_json(site / f"wordlists/{list_id}/schedule.lock")["edits"]
    edited = {date.fromisoformat(edit.get("date", edit["from"])) for edit in edits}

    host.files = todays_build(number, name)
    language = "en" if name == "school" else "fr"
    for day in sorted({min(words), max(words), *edited & words.keys()}):
        open_on(player, day, f"{language}/play/{list_id}/")
        if words[day] == NO_WORD:
            expect(player.page.locator("[data-no-word]")).to_be_visible()
        else:
            win_with(player.ready(), words[day])


@pytest.mark.system
@pytest.mark.parametrize("count", ["2", "4"])
@pytest.mark.parametrize("list_id", ["en", "nb"])
def test_the_browser_plays_the_same_words_on_several_boards(
    releases, todays_build, player, host, list_id, count
):
    """Tried on the first day, the last, and the first days whose words an edit has changed."""
    words = released_boards(releases[3], "site", list_id, count)
    unedited = released_boards(releases[3], "site-before-edits", list_id, count)
    changed = [day for day in words if NO_WORD != words[day] != unedited[day]]

    host.files = todays_build(3, "site")
    for day in (min(words), *changed[:3], max(words)):
        answers = words[day].split()
        open_on(player, day, f"en/play/{list_id}/#boards={count}").ready().guess(*answers)
        expect(player.control("share")).to_be_visible()
        save = player.storage()[f"ordspill:club:game:{list_id}:boards{count}-{day}"]
        assert json.loads(save)["answers"] == answers


@pytest.mark.parametrize("number", ARCHIVES)
def test_todays_site_may_be_deployed_over_the_releases(cli, releases, number):
    live = releases[number] / "built"
    against = ("--against", live / "schedule.lock.json")
    for flags in (against, (*against, "--against-page", live / "index.html")):
        result = cli("check", "--site", PROJECT, *flags)
        assert result.exit_code == 0, result.stdout


@pytest.mark.parametrize("number", ARCHIVES)
def test_a_site_with_other_words_may_not(cli, releases, upgraded, number):
    live = releases[number] / "built/schedule.lock.json"
    assert cli("check", "--site", upgraded(number, "site"), "--against", live).exit_code == 1


@pytest.mark.parametrize("name", ["site", "school"])
def test_an_edited_site_may_be_deployed_only_over_a_build_that_had_its_edits(
    cli, releases, todays_site, name
):
    check = ("check", "--site", todays_site(3, name), "--against")
    result = cli(*check, releases[3] / f"live/{name}.lock.json")
    assert result.exit_code == 0, result.stdout

    result = cli(*check, releases[3] / f"live/{name}-first.lock.json")
    assert result.exit_code == 1
    assert {"site": "2026-02-14", "school": "2026-01-23"}[name] in result.output
