"""What happens to a list in use: a day off at short notice, a correction, a withdrawn word."""

import json
from dataclasses import replace
from datetime import date, timedelta

import pytest
from click.testing import CliRunner

from generator.cli.main import main
from generator.words.schedule.lock import lock_text
from generator.words.schedule.published import published_lock
from tests.cli.words.term import TERM, rows
from tests.publish.sites import tree


@pytest.fixture
def running(game):
    """A list in the sheet's order, whose first four words can no longer change."""
    game.start(rows(TERM), "--in-order")
    game.on(3)
    return game


@pytest.fixture
def in_terminal(running, monkeypatch):
    """Run a `words` command with some keys to type, and return its exit status."""
    for module in ("lists", "calendar_options"):
        monkeypatch.setattr(f"generator.cli.words.{module}.can_ask", lambda: True)

    def run(command, keys):
        arguments = ["words", *command.split(), "--site", str(running.root)]
        return CliRunner().invoke(main, arguments, keys, catch_exceptions=False).exit_code

    return run


def days_off(game):
    calendar = game.read().schedule.calendar
    return [day for day in range(1, 31) if calendar.is_day_off(date(2027, 9, day))]


def branches(game, ours, theirs):
    """Run two functions, each on a branch, and let git fail to merge them."""
    game.git("init", "-b", "ours")
    for branch, work in (("ours", None), ("theirs", theirs), ("ours", ours)):
        if work:
            game.git("switch", branch)
            work()
        game.git("add", ".")
        game.git("commit", "-m", "Edit")
        game.git("branch", "theirs")
    assert game.git("merge", "theirs")


@pytest.mark.parametrize("kind", ["--in-order", "--shuffled", "no calendar"])
def test_a_late_day_off_keeps_its_word_moves_no_day_and_lasts(game, kind):
    game.start(rows(TERM), kind if kind.startswith("--") else "")
    if kind == "no calendar":
        older = replace(game.read().schedule, first_calendar=None)
        (game.folder / "schedule.lock").write_text(lock_text(older), "utf-8")
    before = game.days(1, 30)
    game.on(4)
    said = game.run("words update --days-off 2027-09-05 --days-off 2027-09-02")
    assert "2027-09-02, 2027-09-05. From the next deploy, missing one breaks no streak" in said
    assert "--unplayed" not in said
    game.update(rows(TERM), "--days-off none")
    assert (game.days(1, 30), days_off(game)) == (before, [2, 5])


def test_only_the_part_of_a_break_that_is_to_come_loses_its_words_or_is_cancelled(running):
    running.run("words update --days-off 2027-09-04..2027-09-06")
    assert running.days(3, 5) == "frost cider - - apple"
    running.run("words update --days-off none")
    assert (running.days(3, 3), days_off(running)) == ("frost cider apple", [4])


def test_a_day_off_survives_a_merge_and_postponing(running, tmp_path):
    live = tmp_path / "live.json"
    live.write_text(published_lock([running.read().schedule]), "utf-8")
    branches(
        running,
        lambda: running.run("words update --days-off 2027-09-04"),
        lambda: running.run("words update --days-off 2027-09-06"),
    )
    running.run("words merge")
    running.on(6)
    assert "breaks no streak" in running.run(f'words postpone --against "{live}"')
    assert (running.days(1, 8), days_off(running)) == (" ".join(TERM), [4, 6])


@pytest.mark.parametrize(
    ("sheet", "coming"),
    [
        ("acorn marple frost cider apple leafy storm cloud", "apple leafy storm cloud marple"),
        ("acorn maple frost juice apple leafy storm cloud", "apple leafy storm cloud juice"),
        ("acorn maple frost ciders apples leafy storm cloud", "apples leafy storm cloud ciders"),
        ("acorn extra maple frost cider apple leafy storm cloud", "apple leafy storm cloud extra"),
        ("acorn maple frost cider extra apple leafy storm cloud", "extra apple leafy storm cloud"),
        ("acorn maple frost cider cloud apple leafy storm", "cloud apple leafy storm"),
        ("frost cider apple leafy storm cloud", "apple leafy storm cloud"),
        ("acorns maple frost cider apple storm cloud extra", "apple storm cloud extra acorns"),
        ("one two three four five six seven eight", "one two three four five six seven eight"),
    ],
)
def test_a_row_among_those_played_waits_behind_the_words_to_come(running, sheet, coming):
    running.update(rows(sheet.split()))
    assert running.days(1, 4 + len(coming.split())) == f"acorn maple frost cider {coming}"
    assert "Nothing changes" in running.update(rows(sheet.split()))


def test_a_waiting_row_keeps_its_day_until_it_is_moved_down(running):
    sheet = ["acorn", "marple", *TERM[2:]]
    assert "wait behind the words to come: marple." in running.update(rows(sheet))
    running.on(4)
    running.update(rows(["acorns", *sheet[1:-1], "clouds", "extra"]))
    assert running.days(6, 6) == "leafy storm clouds marple extra acorns"
    running.update(rows(["acorns", *sheet[2:-1], "marple", "clouds", "extra"]))
    assert running.days(6, 6) == "leafy storm marple clouds extra acorns"


def test_in_a_shuffle_a_corrected_word_to_come_keeps_its_day(game):
    game.start(rows(TERM))
    order = game.days(1, 8).split()
    game.on(2)
    corrected = [f"{word}s" if index % 2 else word for index, word in enumerate(order)]
    game.update(rows(sorted(corrected)))
    assert game.days(1, 9).split() == [*order[:3], *corrected[3:], corrected[1]]


@pytest.mark.parametrize("how", ["review", "remove"])
def test_a_removed_word_stays_out_until_it_is_added(running, tmp_path, how):
    (tmp_path / "review.csv").write_text("word,decision\nleafy,remove\n", "utf-8")
    review = f'words review --import "{tmp_path / "review.csv"}"'
    running.run(review if how == "review" else "words remove leafy")
    said = running.update(rows(TERM))
    assert '"leafy" is removed from the answers' in said
    assert "ordspill words add leafy" in said
    assert running.days(5, 3) == "apple storm cloud"
    running.run("words add leafy")
    running.update(rows(TERM))
    assert running.days(5, 3) == "apple leafy storm"


def test_a_phrase_can_be_named_as_it_is_written(running):
    running.update(rows([*TERM, "black hole"]))
    assert "is shown as one word" in running.run('words add "ice crème" yo-yo --new-word')
    running.run('words remove "black hole"')
    running.run('words accept "hot dog"')
    word_list = running.read()
    assert set(word_list.answers) == {*TERM, "icecreme", "yoyo"}
    assert {"blackhole", "hotdog"} <= set(word_list.accepted)
    assert word_list.spellings["icecreme"] == ("icecrème",)


def test_a_reviewed_word_whose_row_was_deleted_returns_with_its_row(running, tmp_path):
    (tmp_path / "review.csv").write_text("word,decision\ncloud,keep\n", "utf-8")
    running.run(f'words review --import "{tmp_path / "review.csv"}"')
    running.update(rows(TERM[:-1]))
    assert "New words: cloud." in running.update(rows(TERM))


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("case", ["both add it", "one deletes its row"])
def test_a_merge_keeps_a_ban(running, case, order):
    word, sheet = ("gourd", [*TERM, "gourd"]) if case == "both add it" else ("cloud", TERM)

    def ban():
        running.update(rows(sheet))
        running.run(f"words ban {word} --reason slur")

    def update():
        running.update(rows(sheet if case == "both add it" else sheet[:-1]))

    branches(running, *(ban, update)[::order])
    running.run("words merge")
    assert word not in running.read().accepted
    assert f'"{word}" is banned as a slur' in running.update(rows(sheet))
    assert word not in running.days(5, 20)


@pytest.mark.parametrize(("played", "word"), [("ours", "cloud"), ("theirs", "storm")])
def test_the_live_branchs_pin_wins(running, played, word):
    branches(
        running,
        lambda: running.run("words pin cloud --date 2027-09-06"),
        lambda: running.run("words pin storm --date 2027-09-06"),
    )
    assert "gave way" in running.run(f"words merge --played {played}")
    assert running.days(6, 1) == word


def test_nothing_suggests_unplayed_once_the_first_day_is_over(running):
    said = running.update(rows([*TERM[:3], *TERM[5:]]))
    running.on(6)
    said += running.run("words undo", 1)
    assert "too late to change 2027-09-04" in said
    assert "--unplayed" not in said


def test_in_a_terminal_unplayed_asks_first(running, in_terminal):
    command = "remove acorn --unplayed"
    assert in_terminal(command, "\n") == 1
    assert running.days(1, 1) == "acorn"
    assert in_terminal(command, "n\n") == 0
    assert running.days(1, 1) == "maple"


@pytest.mark.parametrize(
    "option",
    [
        "--days-off 2027-09-15..2207-09-19",
        "--days-off 2027-09-15..2028-09-19",
        "--days-off 2072-09-15",
        "--first-day 2017-09-06",
        "--last-day 2037-09-06",
    ],
)
def test_a_mistyped_year_writes_nothing(game, option):
    assert "--far-dates" in game.start(rows(TERM), option, status=1)
    assert not game.root.exists()
    game.start(rows(TERM))
    before = tree(game.folder.parent)
    assert "--far-dates" in game.run(f"words update {option}", 1)
    importing = f'words import --list new --language en --answers "{game.sheet}" {option}'
    assert "--far-dates" in game.run(importing, 1)
    assert tree(game.folder.parent) == before


def test_a_far_date_can_be_confirmed(running, in_terminal):
    command = "update --last-day 2037-09-06"
    assert in_terminal(command, "\n") == 1
    assert running.read().schedule.calendar.last_day is None
    assert in_terminal(command, "y\n") == 0
    running.run("words update --last-day 2038-09-06 --far-dates")
    assert running.read().schedule.calendar.last_day == date(2038, 9, 6)


def test_a_lock_of_format_3_that_is_over_2_mb_opens_and_shrinks(running):
    path, before = running.folder / "schedule.lock", running.days(1, 9)
    lock = json.loads(path.read_text("utf-8"))
    # The order may name words that are no answers, which makes a large lock of a small list.
    calendar = lock["calendar"] | {"days_off": []}
    calendar["order"] = TERM + [f"{a}{b}{c}"[:12] for a in TERM for b in TERM for c in TERM]
    starts = (str(date(2027, 9, 1) + timedelta(index)) for index in range(140))
    edits = [{"from": start, "action": "calendar", "calendar": calendar} for start in starts]
    text = json.dumps(lock | {"version": 3, "edits": edits}, indent=4)
    path.write_text(text, "utf-8")
    assert path.stat().st_size > 2_000_000
    assert running.days(1, 9) == before
    running.run("words update --days-off 2027-09-20")
    assert path.stat().st_size < 30_000
    running.run("words undo")
    assert path.read_text("utf-8") == text
    running.run("check")


def test_a_word_withdrawn_by_command_leaves_before_its_day(running):
    begun, (due, *later) = running.days(1, 4), running.days(5, 3).split()
    said = running.run(f"words remove {due}")
    assert (running.days(1, 4), running.days(5, 2).split()) == (begun, later)
    assert "still the word" not in said


def test_a_postponed_update_takes_effect_within_the_term_and_says_so(running, tmp_path):
    live = tmp_path / "live.json"
    live.write_text(published_lock([running.read().schedule]), "utf-8")
    before = running.days(1, 6)
    running.update(rows([*TERM[:4], "zebra", *TERM[4:]]))
    running.on(5)
    said = running.run(f'words postpone --against "{live}"')
    assert running.days(1, 7) == f"{before} zebra"
    assert "2027-09-07 Tue  zebra" in said


def test_the_coming_words_mark_a_day_off_that_kept_its_word(running):
    running.run("words update --days-off 2027-09-04")
    marked = [line[:10] for line in running.run("words coming").splitlines() if " off" in line]
    assert marked == ["2027-09-04"]
