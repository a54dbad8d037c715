"""The pages say what is true of a list's calendar and its phrases."""

from datetime import date

import pytest

from generator.engine.calendar import Calendar
from generator.engine.schedule import Schedule
from generator.words.schedule.lock import lock_text
from tests.browser.harness import build
from tests.publish.render.test_one_language_site import article
from tests.words.small_list import write
from tests.words.themed_list import themed_site

SAID = {
    "days-off": "Some days have no word",
    "last-day": "The game ends",
    "phrases": "may be a phrase",
    "shuffled": "are shuffled",
    "begins": "The date of word No. 1 is September 6, 2100.",
}
SATURDAY = date(2100, 9, 4)
DATED = Calendar(SATURDAY, only_dated=True)


@pytest.mark.parametrize(
    ("calendar", "days", "said"),
    [
        (Calendar(SATURDAY, weekdays=frozenset({1, 2, 3})), (), {"days-off", "begins"}),
        (DATED, (6, 7), {"last-day", "begins"}),
        (DATED, (6, 9), {"days-off", "last-day", "begins"}),
    ],
)
def test_only_what_is_true_of_a_calendar_is_said(tmp_path, calendar, days, said):
    words = {"comet": "", "orbit": ""}
    pins = tuple((date(2100, 9, day), word) for day, word in zip(days, words, strict=False))
    schedule = Schedule("en", "space", date(2026, 1, 1), frozenset(words), (), calendar, pins)
    write(themed_site(tmp_path, clues=words) / "wordlists/en/schedule.lock", lock_text(schedule))
    with (tmp_path / "content/en/help.md").open("a") as page:
        page.write("\n{{ if last-day }} The game ends.\n")
    assert sentences(build(tmp_path)[1]) == said


def test_phrases_are_explained_where_there_are_some(tmp_path, cli):
    sheet, root = tmp_path / "words.csv", tmp_path / "site"
    write(sheet, "word\nacorn\nmaple tree\n")
    cli("init", root, "--language", "en", "--answers", sheet)
    assert "phrases" in sentences(build(root)[1])


def test_the_bundled_site_has_a_word_every_day(built):
    assert sentences(built[1]) == {"shuffled"}


def sentences(files):
    text = article(files, "en/help") + article(files, "en/words")
    return {name for name, sentence in SAID.items() if sentence in text}
