"""No published file has a word of the owner's sheet, or any text that goes with one."""

import json
import re
from datetime import UTC, date, datetime
from html import unescape
from urllib.parse import unquote

import pytest
from playwright.sync_api import expect

from generator.problems import Problems
from generator.words.schedule.published import published_lock, read_published
from tests.browser.harness import build
from tests.browser.offline.worker import kept
from tests.words.small_list import write

# Each row has what is written in the sheet, and the word as it is played.
LATIN = {
    "la cigüeña": "cigueña",
    "murciélago": "murcielago",
    "buen provecho": "buenprovecho",
    "ardilla": "ardilla",
    "zanahoria": "zanahoria",
    "tortuga": "tortuga",
}
CYRILLIC = {word: word for word in ("лелека", "кажан", "вивірка", "морква", "черепаха", "їжачок")}


def texts_of(written):
    """A row's clue, meaning and link."""
    return f"rhymes with {written[::-1]}", f"ñ or ж {written[1:]}x", f"https://x.org/{written[-4:]}"


def sheet(words, dated=False):
    rows = [["word", "clue", "meaning", "link", "date"]]
    rows += [
        [word, *texts_of(word), f"2027-03-{day:02}" if dated else ""]
        for day, word in enumerate(words, start=1)
    ]
    return "\n".join(",".join(row if dated else row[:-1]) for row in rows)


def found_in(files, words):
    """Return each file with each secret that it has, however JSON, HTML or a URL escapes it."""
    secrets = {*words, *words.values(), *(text for word in words for text in texts_of(word))}
    found = []
    for name, data in files.items():
        text = name + data.decode(errors="replace")
        text = re.sub(r"\\u([0-9a-fA-F]{4})", lambda escape: chr(int(escape[1], 16)), text)
        text = unquote(unescape(re.sub(r"</?span[^>]*>", "", text))).replace("\\/", "/").lower()
        found += [(name, secret) for secret in secrets if secret in text]
    return found


@pytest.fixture
def owner(cli, tmp_path, monkeypatch):
    """Runs a command on 1 March 2027, with the text of a sheet if it takes one."""
    monkeypatch.setattr("generator.clock.current_time", lambda: datetime(2027, 3, 1, tzinfo=UTC))

    def run(*command, answers=None):
        if answers:
            write(tmp_path / "sheet.csv", answers)
            command += ("--answers", tmp_path / "sheet.csv")
        result = cli(*command)
        assert result.exit_code == 0, result.output

    return run


def start(owner, root, language, answers, *options):
    options += ("--language", language, "--pages-in", "en", "--first-day", "2027-03-01")
    owner("init", root, *options, answers=answers)


def test_the_search_finds_an_escaped_word():
    files = {"a.json": json.dumps(["кажан"]).encode(), "b.html": b"Murci&eacute;lago"}
    assert found_in(files, LATIN | CYRILLIC) == [("a.json", "кажан"), ("b.html", "murciélago")]


@pytest.mark.parametrize(
    ("language", "words", "order"),
    [
        ("es", LATIN, "in order"),
        ("es", LATIN, "shuffled"),
        ("uk", CYRILLIC, "in order"),
        ("uk", CYRILLIC, "dated"),
    ],
)
def test_no_file_has_them_at_first_or_after_edits(owner, tmp_path, language, words, order):
    root, rows = tmp_path / "class", list(words)
    options = ("--in-order",) if order == "in order" else ()
    start(owner, root, language, sheet(rows[:-1], order == "dated"), *options)
    out = tmp_path / "out"
    owner("build", "--site", root, "--out", out, "--base-url", "https://example.org/class/")
    paths = (path for path in out.rglob("*") if path.is_file())
    first = {path.relative_to(out).as_posix(): path.read_bytes() for path in paths}
    assert "sitemap.xml" in first
    assert any(name.endswith("meanings.json") or "/meanings-" in name for name in first)
    assert found_in(first, words) == []

    owner("words", "update", "--site", root, answers=sheet(rows, order == "dated"))
    owner("words", "ban", rows[3], "--site", root)
    assert found_in(build(root)[1], words) == []


def test_a_second_list_from_a_sheet_is_in_no_file_of_the_first(owner, tmp_path):
    root = tmp_path / "class"
    start(owner, root, "es", sheet(LATIN), "--in-order")
    options = ("--list", "uk", "--language", "uk", "--in-order", "--site", root)
    owner("words", "import", *options, answers=sheet(CYRILLIC))
    assert found_in(build(root)[1], LATIN | CYRILLIC) == []


def test_the_published_lock_reads_as_a_readable_one_does(owner, tmp_path):
    start(owner, tmp_path / "class", "uk", sheet(CYRILLIC), "--in-order")
    site, files = build(tmp_path / "class")
    schedule, live = site.lists["uk"].schedule, tmp_path / "live.json"
    assert b'"first_day":' in files["schedule.lock.json"]  # Every release's deploy.sh needs it.
    for text in (files["schedule.lock.json"].decode(), published_lock([schedule])):
        write(live, text)
        assert read_published(live, Problems()) == {"uk": schedule}


@pytest.mark.parametrize("damage", ["", "abc", "mm", 7, None])
def test_a_damaged_scrambled_lock_is_reported(tmp_path, damage):
    live, problems = tmp_path / "live.json", Problems()
    write(live, json.dumps({"version": 3, "lists": [{"list": "es", "scrambled_json": damage}]}))
    assert read_published(live, problems) is None
    assert [problem.kind for problem in problems] == ["lock-damaged"]


@pytest.mark.system
@pytest.mark.parametrize(("language", "words"), [("es", LATIN), ("uk", CYRILLIC)])
def test_a_browser_shows_it_all_on_the_day_even_offline(
    owner, new_player, host, tmp_path, language, words
):
    start(owner, tmp_path / "class", language, sheet(words), "--in-order")
    host.deploy(tmp_path / "class")
    player = new_player(service_workers="allow")
    for day, written in enumerate(list(words)[:2], start=1):
        player.context.clock.set_fixed_time(datetime(2027, 3, day, 12, tzinfo=UTC))
        clue, meaning, link = texts_of(written)
        expect(player.open("en/").page.locator("[data-clue]")).to_have_text(clue)
        player.tap(*host.site.lists[language].schedule.word_on(date(2027, 3, day)), "Enter")
        expect(player.page.locator("[data-meaning]")).to_have_text(meaning)
        expect(player.page.locator("#result")).to_contain_text(written, ignore_case=True)
        story = player.page.locator("#result a[href*='x.org']")
        assert unquote(story.get_attribute("href")) == link
        if day == 1:
            kept(player)
            host.is_reachable = False
