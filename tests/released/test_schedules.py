"""Each day of ten years has the word that the releases gave it."""

from datetime import date, timedelta

import pytest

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
]


def released_words(release, name, list_id):
    days = read_json(release / "days.json")
    first = date.fromisoformat(days["from"])
    return {first + timedelta(n): word for n, word in enumerate(days[name][list_id])}


@pytest.mark.parametrize(("number", "name", "list_id"), LISTS)
def test_the_command_prints_the_same_words(cli, releases, todays_site, number, name, list_id):
    words = released_words(releases[number], name, list_id)
    site = todays_site(number, name)
    result = cli("word", "--site", site, "--list", list_id, "--date", min(words), "--days", 3653)
    assert [line.split()[:2] for line in result.stdout.splitlines()] == [
        [str(day), word] for day, word in words.items()
    ]


@pytest.mark.system
@pytest.mark.parametrize(
    ("number", "name", "list_id"),
    [
        *((1, "bundled", list_id) for list_id in ("en", "fr", "nb")),
        *((number, "site", "en") for number in ARCHIVES),
        *((2, "imported", list_id) for list_id in ("fr", "hu")),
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
    for day in sorted({min(words), max(words), *edited & words.keys()}):
        leave(player).context.clock.set_fixed_time(NOON + (day - TODAY))
        win_with(player.open(f"fr/play/{list_id}/"), words[day])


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
