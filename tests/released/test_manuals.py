"""The commands, flags and addresses that the releases' manuals show still work."""

import re
import shlex
import shutil
from datetime import date, timedelta

import pytest
from playwright.sync_api import expect

from tests.cli.serving import fetch, serving
from tests.publish.sites import plant
from tests.released.archives import ARCHIVES, read_json

each_release = pytest.mark.parametrize("number", ARCHIVES)

# The only commands of a release that may be missing today. CHANGELOG.md says, for each, what users
# gain and what to do instead.
REMOVED_COMMANDS = {"words deployed", "words derive"}

# Each session is typed in an empty folder. A line may end in `-> FILE` for a file that it must
# leave, or in `=> TEXT` for what it must print. LATER is a date two months from now.
SESSIONS = {
    "running a site, in every release": """
        ordspill --version
        ordspill score sassy brass => YY-G-
        ordspill init mysite --id mysite --seed "any text" --first-day LATER
        ordspill build --site mysite --base-url https://example.org/words/ --out live
        cd mysite
        ordspill check --strict
        ordspill check --site . --format github
        ordspill check --format json
        ordspill word --list en --date LATER --days 3 => LATER
        ordspill words remove crumb --list en --reason obscure --from LATER => crumb
        ordspill words add tapir --list en => tapir
        ordspill words accept zorbs --list en --vulgar => zorbs
        ordspill words ban abbey --list en => abbey
        ordspill words postpone --against ../live/schedule.lock.json
        ordspill check --against ../live/schedule.lock.json
        ordspill words lock --reset --list en
        ordspill words analyse --list en
        ordspill build --site . --base-url / --out build/preview -> build/preview/en/index.html
    """,
    "translating, in every release": """
        ordspill init mysite
        cd mysite
        ordspill translations add de --list en -> content/de/messages.po
        ordspill translations done fr help
        ordspill translations update
        ordspill status --site . --html status.html -> status.html
        ordspill build -> build/site/de/index.html
    """,
    "a theme from a spreadsheet, in release 2": """
        ordspill init space --language fr --answers espace.csv --guesses-from fr --title "Space"
        cd space
        ordspill word --list fr --days 30 --spelled => éclipse
        ordspill words add quasar --list fr --new-word => quasar
        ordspill words pin comète --list fr --date LATER => LATER
        ordspill words why comète => LATER
        ordspill words undo --list fr
        ordspill words review --list fr --export review.xlsx -> review.xlsx
        ordspill words review --list fr --import ../decisions.csv
        ordspill words why lune => kept it
        ordspill words import --list birds --language en --answers ../birds.csv
        ordspill template => footer.html
        ordspill template --all => footer.html
        ordspill template brand.html footer.html static/icon.svg -> templates/static/icon.svg
        ordspill translations add sv
        ordspill status sv
        ordspill translations preview --site . --out build/preview -> build/preview/index.html
        ordspill check --site . --format github --changed ../changed.txt
        ordspill build --base-url https://example.org/space/ -> build/site/fr/play/birds/index.html
    """,
    "a school's term, in release 3": """
        ordspill init es --language es --pages-in en --answers term.csv --in-order
        cd es
        ordspill words update --answers ../term.csv --weekdays mon-sun --shuffled --unplayed
        ordspill words update --days-off LATER => LATER
        ordspill words undo
        ordspill words pin verde --date LATER => LATER
        ordspill words coming => LATER
        ordspill words unpin verde => verde
        ordspill words update --days-off none --last-day LATER => last
        ordspill template site.js -> templates/site.js
        ordspill build --base-url https://example.org/spanish/ -> build/site/en/play/es/index.html
    """,
    "the solver, in every release": """
        ordspill solve --answers birds.txt --guesses birds.txt --hard --opener heron => total
    """,
}

BIRDS = b"crane\negret\nheron\nraven\nrobin\nstork\nswift\n"
INPUTS = {
    "birds.csv": BIRDS,
    "birds.txt": BIRDS,
    "changed.txt": b"content/sv/messages.po\n",
    "decisions.csv": b"word,decision\nlune,keep\n",
}


@each_release
def test_every_command_has_the_same_flags_and_choices_and_requires_no_more(cli, releases, number):
    for words, released in read_json(releases[number] / "interface.json")["commands"].items():
        result = cli(*words.split(), "--help")
        if words in REMOVED_COMMANDS:
            assert result.exit_code == 2, f"`{words}` exists, so it does not belong in the table."
            continue
        assert result.exit_code == 0, words
        choices = [choice for each in released["choices"].values() for choice in each]
        shown = set(re.findall(r"[\w-]+", result.stdout))
        assert {*released["options"], *choices} - shown == set(), words
        assert result.stdout.count("required]") <= len(released["required"]), words


@each_release
def test_every_address_is_still_built(releases, todays_build, number):
    addresses = read_json(releases[number] / "interface.json")["addresses"]
    assert set(addresses) - set(todays_build(number, "bundled")) == set()


def test_an_articles_address_can_ask_for_the_examples_of_another_list(todays_build, player, host):
    host.files = todays_build(2, "bundled")
    usual = player.visit("en/help/").page.inner_text("main")
    page = player.visit("en/help/?list=nb").page
    expect(page.locator("main")).not_to_have_text(usual, use_inner_text=True)


@pytest.mark.system
def test_a_site_can_be_previewed_below_a_path(upgraded):
    with serving(upgraded(1, "site"), "--base-url", "/words/") as server:
        assert server.url.endswith("/words/")
        assert b"Nous jouons le vendredi" in fetch(f"{server.url}fr/club/").body


@pytest.mark.system
@pytest.mark.parametrize("session", SESSIONS.values(), ids=SESSIONS)
def test_the_examples_run(cli, releases, tmp_path, monkeypatch, session):
    plant(INPUTS, tmp_path)
    shutil.copy(releases[2] / "espace.csv", tmp_path)
    shutil.copy(releases[3] / "term.csv", tmp_path)
    folder = tmp_path
    later = date.today() + timedelta(60)

    for line in session.replace("LATER", str(later)).strip().splitlines():
        line, _, text = line.partition(" => ")
        line, _, file = line.partition(" -> ")
        program, *arguments = shlex.split(line)
        if program == "cd":
            folder /= arguments[0]
            continue
        monkeypatch.chdir(folder)
        result = cli(*arguments)
        assert result.exit_code == 0, (line, result.output)
        assert text in result.stdout, line
        assert (folder / file).exists(), line
