import re
import shlex
from contextlib import chdir
from datetime import UTC, date, datetime, timedelta
from itertools import product

import pytest

from generator.editing.days import changed_days, days
from generator.engine.edits import Edit
from generator.problems import Problems
from generator.publish.check_deploy import check_against
from generator.words.analysis import read_analysis
from generator.words.schedule.compare import first_changed_day
from generator.words.schedule.published import published_lock
from tests.words.small_list import (
    NOW,
    change,
    checked,
    locations,
    make_list,
    problems_in,
    read,
    snapshot,
    text_of,
    write,
)

USUAL = date(2026, 1, 17)


def follow(cli, folder, problem):
    """Run the command that a problem names, in the site's folder."""
    with chdir(folder.parents[1]):
        result = cli(*shlex.split(re.search("`ordspill (.*?)`", problem.remedy)[1]))
    assert result.exit_code == 0, result.output


def test_add_takes_effect_in_two_weeks_and_says_by_when_to_deploy(words, folder):
    assert "Deploy before 2026-01-16 10:00 UTC" in words("add ZEBRA Épées épees zebra")
    word_list, problems = read(folder), Problems()
    assert word_list.schedule.edits == (Edit(USUAL, "add", "zebra"), Edit(USUAL, "add", "epees"))
    assert word_list.spellings["epees"] == ("épées", "épees")
    assert "zebra\tanswer\tmissing\tmaintainer\n" in text_of(folder / "curation.tsv")
    read_analysis(word_list, problems)
    assert list(problems) == []


def test_the_notice_counts_from_the_utc_date(words, clock):
    clock(datetime(2026, 1, 3, 23, 59, tzinfo=UTC))
    assert "earliest date is 2026-01-05" in words("add zebra --from 2026-01-04", status=1)
    assert "Deploy before 2026-01-04 10:00 UTC" in words("add zebra --from 2026-01-05")


def test_a_removed_answer_stays_a_guess_with_its_spellings_and_can_come_back(words, folder):
    words("remove peche slate --reason obscure")
    word_list = read(folder)
    assert {"peche", "slate"} <= set(word_list.accepted) - set(word_list.answers)
    assert "pêche péché\tguess\tobscure\tmaintainer\n" in text_of(folder / "curation.tsv")
    words("add peche")
    assert "peche pêche péché\n" in text_of(folder / "answers.txt")


def test_accept_changes_no_schedule(words, folder):
    before = read(folder).schedule
    words("accept zebra")
    words("accept craps --vulgar")
    words("accept damns --reason other")
    word_list = read(folder)
    assert {"zebra", "craps", "damns"} <= set(word_list.accepted)
    assert (word_list.vulgar, word_list.schedule) == ({"craps"}, before)


@pytest.mark.parametrize("edit", ["ban", "remove --reason vulgar", "ban --from 2026-02-01"])
def test_a_blocked_word_loses_every_day_that_can_still_change(words, folder, edit):
    old = read(folder).schedule
    word = old.word_on(date(2026, 1, 6))
    assert "Deploy before 2026-01-05 10:00 UTC" in words(f"{edit} {word}")
    new = read(folder)
    assert new.block_rules.why_blocked(word)
    assert word not in map(new.schedule.word_on, days(date(2026, 1, 5), date(2026, 4, 1)))
    assert first_changed_day(old, new.schedule, NOW) is None


def test_ban_tells_of_a_day_that_it_is_too_late_to_change(words, folder):
    word = read(folder).schedule.word_on(NOW.date())
    assert f'"{word}" is still the word of 2026-01-03. It is too late' in words(f"ban {word}")


@pytest.mark.parametrize("edit", ["ban spoon", "accept spoon --vulgar"])
def test_a_blocked_guess_gives_its_pinned_day_back(words, folder, edit):
    day = date(2026, 3, 1)
    usual = read(folder).schedule.word_on(day)
    words(f"pin spoon --date {day}")
    assert f'{day} gets "{usual}"' in words(edit)
    assert read(folder).schedule.word_on(day) == usual


@pytest.mark.usefixtures("clock")
@pytest.mark.parametrize(
    ("file", "old", "new"), [("guesses.txt", "spoon\n", ""), ("vulgar.txt", "damns", "spoon")]
)
def test_check_refuses_a_blocked_word_on_a_coming_day(cli, words, folder, file, old, new):
    words("pin spoon --date 2026-03-01")
    change(folder / file, old, new)
    (problem,) = checked(folder)
    assert (problem.severity, "2026-03-01" in problem.cause) == ("error", True)
    assert checked(folder, NOW + timedelta(days=90)) == []
    follow(cli, folder, problem)
    assert checked(folder) == []


@pytest.mark.parametrize(
    "row", ["brass\tban\tslur", "brass\tguess\tvulgar", "spoon\tguess\tvulgar"]
)
@pytest.mark.usefixtures("clock")
def test_check_refuses_a_ban_that_was_only_written_down(cli, folder, row):
    write(folder / "curation.tsv", f"word\tdecision\treason\tby\n{row}\tmaintainer\n")
    follow(cli, folder, *checked(folder))
    assert (checked(folder), row[:5] in read(folder).answers) == ([], False)


def test_a_postponed_ban_still_keeps_its_word_out(words, clock, folder):
    live = folder.parents[1] / "live.json"
    write(live, published_lock([read(folder).schedule]))
    words("ban brass")
    clock(later := NOW + timedelta(days=30))
    words(f"postpone --against '{live}'")
    assert checked(folder, later) == []


def test_a_word_of_a_role_that_the_site_made_up_is_not_blocked(words, folder):
    change(folder / "list.toml", "opener-1", "mascot")
    assert 'example "mascot"' in words("remove slate --reason vulgar", status=1)


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("add zebra crane", '"crane" is already an answer'),
        ("add zebra four", "4 letters"),
        ("add zebra blåse", "not in the alphabet"),
        ("add zebra damns", "vulgar"),
        ("add zebra --from 9999-12-31", "hundred years"),
        ("remove crane alley", '"alley" is not an answer'),
        ("remove apple brass coeur crane level peche slate train", "no answer to play"),
        ("accept zebra crane --vulgar", "words remove crane --reason vulgar"),
        ("accept damns", "already accepted"),
    ],
)
def test_a_refused_edit_changes_nothing(words, folder, command, said):
    before = snapshot(folder)
    assert said in words(command, status=1)
    assert snapshot(folder) == before


def test_a_word_that_a_page_spells_out_as_an_example_is_not_banned(words, folder):
    write(
        folder.parents[1] / "content/en/help.md", "# Help\n\nSpoon.\n\n{{ example SASSY brass }}\n"
    )
    before = snapshot(folder)
    assert 'help.md:5 needs "sassy"' in words("ban sassy", status=1)
    assert 'help.md:5 needs "sassy"' in words("accept sassy --vulgar", status=1)
    assert snapshot(folder) == before
    words("ban spoon")
    words("remove brass")


def test_the_edits_of_a_word_do_not_go_back_in_time(words):
    words("add zebra --from 2026-03-01")
    assert "`--from 2026-03-01`" in words("remove zebra", status=1)
    words("remove zebra --from 2026-03-01")


@pytest.mark.parametrize("line", ["spoons", "spoon fork"])
def test_an_edit_does_not_drop_a_line_that_it_cannot_read(words, folder, line):
    change(folder / "guesses.txt", "spoon", line)
    before = snapshot(folder)
    assert "guesses.txt:4:" in words("add zebra", status=1)
    assert snapshot(folder) == before


@pytest.mark.usefixtures("clock")
def test_the_commands_named_after_hand_edits_put_them_right(cli, folder):
    change(folder / "answers.txt", "brass\n", "ÉPÉES # Wanted\nzebra\n")
    problems = problems_in(folder)
    assert locations(problems) == [
        ("answers.txt", 2, "lock-added"),
        ("answers.txt", 2, "lock-removed"),
        ("answers.txt", 3, "lock-added"),
    ]
    for problem in problems:
        follow(cli, folder, problem)
    word_list = read(folder)
    assert word_list.schedule.answers ^ word_list.schedule.initial == {"epees", "brass", "zebra"}
    assert "brass" in word_list.accepted
    assert "epees épées # Wanted\n" in text_of(folder / "answers.txt")


@pytest.mark.usefixtures("clock")
@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("answers.txt", "brass", "brass\ndamns"),
        ("vulgar.txt", "damns", "brass"),
        ("list.toml", "Slate", "zebra"),
    ],
)
def test_the_other_commands_that_problems_name_work(cli, folder, file, old, new):
    change(folder / file, old, new)
    (problem,) = problems_in(folder)
    follow(cli, folder, problem)
    assert problems_in(folder) == []


def test_removing_a_word_that_a_derivation_has_banned_leaves_it_banned(words, folder):
    write(folder / "curation.tsv", "brass\tban\tslur\tmodel\n")
    change(folder / "answers.txt", "brass\n", "")
    words("remove brass")
    assert "brass" not in read(folder).accepted
    assert "brass\tban\tslur\tmodel\n" in text_of(folder / "curation.tsv")


def test_an_edit_that_missed_its_deadline_is_postponed(words, cli, clock, folder):
    def check():
        problems = Problems()
        check_against(live, {"xx": read(folder)}, later, problems)
        return list(problems)

    live, later = folder.parents[1] / "live.json", NOW + timedelta(days=30)
    words("add zebra")
    write(live, published_lock([read(folder).schedule]))
    words("remove brass")
    clock(later)
    follow(cli, folder, *check())
    assert check() == []
    edits = read(folder).schedule.edits
    assert edits == (Edit(USUAL, "add", "zebra"), Edit(date(2026, 2, 16), "remove", "brass"))
    assert "Nothing to postpone" in words(f"postpone --against '{live}'")
    words("lock --reset")
    assert "cannot help" in words(f"postpone --against '{live}'", status=1)


def test_the_bundled_site_is_not_edited(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = cli("words", "accept", "four", "--list", "en")
    assert (result.exit_code, "ordspill init" in result.stderr) == (1, True)


def test_a_line_with_two_words_says_that_it_stops_the_edit(words, folder):
    change(folder / "guesses.txt", "spoon", "crane bird")
    said = words("accept zebra", status=1)
    assert 'guesses.txt:4: error: "bird" is not a spelling of "crane"' in said
    assert "so it was not made. Give each word a line of its own" in said


@pytest.mark.parametrize("command", ["accept", "add"])
def test_a_slur_comes_back_only_with_a_flag(words, folder, command):
    words("ban sassy --reason slur")
    assert "--not-a-slur" in words(f"{command} sassy", status=1)
    assert "sassy" not in read(folder).accepted
    words(f"{command} sassy --not-a-slur")
    assert "sassy" in read(folder).accepted


def test_nonsense_needs_a_flag_and_a_likely_word_gets_a_note(words, folder):
    assert "--new-word" in words("add qwxzz", status=1)
    assert "qwxzz" not in read(folder).accepted
    assert "Check its spelling" not in words("add qwxzz --new-word") + words("add spoon")
    assert '"zebra" was not even a guess' in words("add zebra")


@pytest.mark.parametrize(
    "text",
    [
        '"word","decision","reason","by"\r\n"alley","guess","name","model"\r\n',
        "\ufeffBy;Reason;Word;Decision\r\nmodel;name;Alley;guess\r\n;;;\r\n",
    ],
)
def test_decisions_saved_by_a_spreadsheet_survive_an_edit(words, folder, text):
    write(folder / "curation.tsv", text)
    words("accept zebra")
    headings, *rows = (line.split("\t") for line in text_of(folder / "curation.tsv").splitlines())
    found = [dict(zip(map(str.lower, headings), row, strict=False)) for row in rows]
    assert [(row["word"], row["decision"], row["reason"], row["by"]) for row in found] == [
        ("alley", "guess", "name", "model"),
        ("zebra", "guess", "missing", "maintainer"),
    ]


def test_a_pin_trades_two_days_and_says_which(words, folder):
    old, early, late = read(folder).schedule, date(2026, 1, 5), date(2026, 1, 8)
    said = words(f"pin {old.word_on(late)} --date {early}")
    assert f'In exchange, {late} has "{old.word_on(early)}"' in said
    assert "Deploy before 2026-01-04 10:00 UTC" in said
    new = read(folder).schedule
    changed = {day: new.word_on(day) for day in changed_days(old, new)}
    assert changed == {early: old.word_on(late), late: old.word_on(early)}


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("pin crane --date 2026-01-04", "earliest date is 2026-01-05"),
        ("pin zebra --date 2026-02-01", "words accept zebra"),
        ("pin damns --date 2026-02-01", "vulgar"),
        ("pin spoon --date 2026-03-01", "already pinned"),
        ("pin kraut --date 2026-02-01", "slur"),
    ],
)
def test_a_pin_that_cannot_be_played_is_refused(words, folder, command, said):
    words("pin spoon --date 2026-03-01")
    before = snapshot(folder)
    assert said in words(command, status=1)
    assert snapshot(folder) == before


@pytest.mark.parametrize("edit", ["remove", "ban"])
@pytest.mark.parametrize("date_option", ["", "--from 2026-01-01"])
def test_only_unplayed_lets_a_removal_change_a_day_that_has_begun(words, folder, edit, date_option):
    old = read(folder).schedule
    first = old.word_on(old.first_day)
    words(f"{edit} {first} --from 2026-01-01", status=1)
    assert "no waiting period" in words(f"{edit} {first} {date_option} --unplayed")
    assert read(folder).schedule.word_on(old.first_day) != first
    assert "that day has begun" in words("undo", status=1)
    words("undo --unplayed")
    assert read(folder).schedule == old


def test_an_unplayed_list_takes_an_answer_from_its_first_day_or_from_a_chosen_one(words, folder):
    words("add zebra --unplayed")
    words("add spoon --unplayed --from 2026-01-02")
    assert [edit.start.day for edit in read(folder).schedule.edits] == [1, 2]


@pytest.fixture
def large_list(tmp_path, clock):
    clock(NOW)
    answers = ["".join(letters) for letters in product("abcdef", repeat=5)][:5600]
    return make_list(tmp_path, answers="\n".join([*answers, "slate"]))


def test_an_edit_of_a_large_list_leaves_its_figures_for_later(cli, large_list):
    result = cli("words", "remove", "slate", "--site", large_list.parents[1])
    assert (result.exit_code, "ordspill words analyse" in result.output) == (0, True)
    assert not (large_list / "analysis.json").exists()


@pytest.mark.system
def test_a_large_list_is_analysed_with_progress_and_a_pin_keeps_the_figures(cli, large_list):
    site = ("--site", large_list.parents[1])
    assert "Scoring the guesses: 100%" in cli("words", "analyse", *site).output
    result = cli("words", "pin", "slate", "--date", "2026-03-01", *site)
    assert (result.exit_code, "ordspill words analyse" in result.output) == (0, False)
