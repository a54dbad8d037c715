"""A list that is run from one sheet: its calendar, `words update`, and the other commands on it."""

import json
import re
from dataclasses import replace

import pytest

from generator.problems import Problems
from generator.site import read_site
from generator.words.schedule.lock import lock_text
from generator.words.schedule.published import published_lock
from tests.cli.words.term import HEADER, TERM, rows
from tests.publish.sites import tree

DATED = "word,date\nacorn,2027-09-06\nmaple,2027-09-07\nfrost,2027-09-11\n"


def test_a_term_keeps_to_its_weekdays_and_its_order(term):
    assert term.days(3, 15) == "- - - acorn maple - frost cider - - apple leafy storm cloud acorn"
    assert json.loads((term.folder / "schedule.lock").read_text("utf-8"))["version"] == 4
    term.on(10)
    coming = term.run("words coming")
    assert coming.split()[:4] == ["2027-09-10", "Fri", "4", "cider"]
    assert "frost" not in coming
    assert "On 2027-09-17 the words begin to repeat" in coming


def test_if_every_row_has_a_date_those_dates_are_the_calendar(game):
    assert "the last on 2027-09-11" in game.start(DATED)
    assert game.days(4, 11) == "- - acorn maple - - - frost - - -"
    assert "get no day: cider" in game.run("words add cider")
    game.run("words pin cider --date 2027-09-09")
    game.run("words ban maple")
    assert game.days(4, 11) == "- - acorn - - cider - frost - - -"


def test_a_countdown_that_has_not_begun_can_be_moved_earlier(game):
    game.start(DATED)
    game.update(DATED.replace("09-11", "09-04"))
    assert game.days(3, 10) == "- frost - acorn maple - - - - -"


def test_an_update_says_what_changes_and_is_one_edit(term):
    term.on(7)
    before = tree(term.folder)
    text = rows([*TERM[:3], "pumpkin", *TERM[4:]]).replace("Clue of acorn", "From an oak")
    text = text.replace("Sense of maple,,", "A tree,,https://example.org/maple")
    said = term.update(text)
    assert "2027-09-10 Fri  pumpkin       was cider" in said
    assert "Deploy before 2027-09-09 10:00 UTC" in said
    assert term.days(6, 9) == "acorn maple - frost pumpkin - - apple leafy"
    cards = term.read().cards
    assert (cards["acorn"].clue, cards["maple"].link) == (
        "From an oak",
        "https://example.org/maple",
    )
    assert "maple\tA tree" in (term.folder / "meanings/en.tsv").read_text("utf-8")
    term.run("check --strict")
    assert "Nothing changes" in term.update(text)
    term.run("words undo")
    assert tree(term.folder) == before
    assert "no edit to undo" in term.run("words undo", 1)


def test_a_day_that_has_begun_stays_unless_nobody_has_played(term):
    term.on(6)
    text = rows(TERM[2:])
    assert "too late to change 2027-09-06, 2027-09-07" in term.update(text)
    assert term.days(6, 4) == "acorn maple - frost"
    assert term.read().clues["acorn"] == "Clue of acorn"
    term.update(text, "--unplayed")
    assert term.days(6, 4) == "frost cider - apple"


def test_next_term_is_more_rows(game):
    said = game.start(rows(TERM[:4]), "--in-order --last-day 2027-09-03")
    assert "no day before the last day, 2027-09-03: cider" in said
    game.on(10)
    game.update(rows(TERM), "--first-day 2027-09-14 --last-day none")
    assert game.days(1, 16) == "acorn maple frost" + " -" * 10 + " cider apple leafy"


def test_days_off_add_up_and_need_no_sheet(term):
    term.run("words update --days-off 2027-09-09..2027-09-10")
    assert term.days(6, 8) == "acorn maple - - - - - frost"
    term.run("words update --days-off none --weekdays sun-tue")
    assert term.days(6, 8) == "acorn maple - - - - frost cider"


def test_the_columns_and_the_rest_of_the_settings_are_remembered(game):
    text = "A dog,acorn\nA cat,maple\nA hen,pumpkin\n"
    game.start(text, "--word-column B --clue-column A --length 5")
    settings = game.folder / "list.toml"
    mine = "# Mine.\n" + settings.read_text("utf-8").replace("tries = 6", "tries = 8")
    settings.write_text(mine, "utf-8")
    game.update(text + "A cow,frost\n")
    assert game.read().clues == {"acorn": "A dog", "maple": "A cat", "frost": "A cow"}
    assert settings.read_text("utf-8") == mine


def test_a_ban_outlasts_an_update_and_unpin_gives_the_day_back(term):
    term.run("words remove frost")
    term.run("words ban frost")
    assert '"frost" is banned' in term.update(rows(TERM))
    plain = term.days(6, 10)
    assert plain == "acorn maple - cider apple - - leafy storm cloud"
    term.run("words pin cloud --date 2027-09-11")
    assert "2027-09-11 (pinned)" in term.run("words why cloud")
    term.run("words unpin cloud")
    assert term.days(6, 10) == plain
    assert "not pinned" in term.run("words unpin cloud", 1)


def test_a_late_update_is_caught_and_can_be_postponed(term, tmp_path):
    live = tmp_path / "live.json"
    site_id = read_site(term.root, Problems()).settings.id
    live.write_text(published_lock([term.read().schedule], site_id), "utf-8")
    term.update(rows(TERM[::-1]))
    term.on(7)
    assert "2027-09-06 would differ" in term.run(f'check --against "{live}"', 1)
    term.run(f'words postpone --against "{live}" --from 2027-09-10')
    term.run(f'check --against "{live}"')
    assert term.days(6, 8) == "acorn maple - frost cloud - - storm"


def test_a_review_takes_a_word_out_before_its_day(term, tmp_path):
    term.on(6)
    (tmp_path / "review.csv").write_text("word,decision\ncider,remove\nfrost,vulgar\n", "utf-8")
    term.run(f'words review --import "{tmp_path / "review.csv"}"')
    assert term.days(6, 9) == "acorn maple - apple leafy - - storm cloud"


def test_the_updates_of_two_branches_are_merged(term):
    git = term.git
    git("init", "-b", "ours")
    git("add", ".")
    git("commit", "-m", "Start")
    git("branch", "theirs")
    term.run("words update --days-off 2027-09-07")
    git("commit", "-am", "A day off")
    git("checkout", "theirs")
    term.update(rows([*TERM[:3], "pumpkin", *TERM[3:]]))
    git("commit", "-am", "A word")
    git("checkout", "ours")
    assert git("merge", "theirs")
    term.run("words merge")
    assert term.days(6, 10) == "acorn - - maple frost - - pumpkin cider apple"


def test_a_copy_of_a_bundled_list_has_no_word_before_its_first_day(game, cli):
    assert cli("init", game.root, "--language", "en", "--first-day", "2027-09-06").exit_code == 0
    assert re.fullmatch(r"- - \w{5} \w{5}", game.days(4, 4))
    assert "did not come from a sheet" in game.update(rows(TERM), status=1)


def test_an_older_list_keeps_its_days_through_an_update(game):
    game.start(rows(TERM))
    older = replace(game.read().schedule, first_calendar=None)
    (game.folder / "schedule.lock").write_text(lock_text(older), "utf-8")
    before = game.days(1, 40)
    game.on(12)
    assert "No day gets another word" in game.update(rows(TERM).replace("Clue", "Hint"))
    assert game.days(1, 40) == before


@pytest.mark.parametrize(
    "link", ["javascript:alert(1)", "//example.org", "https://a b", "www.x.org"]
)
def test_a_link_must_be_a_web_address(game, link):
    assert "not an http(s) address" in game.start(f"{HEADER}acorn,Oak,,,{link}\n")
    assert not game.read().cards["acorn"].link
    (game.folder / "clues.tsv").write_text(f"word\tclue\tlink\nacorn\tOak\t{link}\n", "utf-8")
    assert not game.read().cards["acorn"].link


@pytest.mark.parametrize(
    ("options", "status", "said"),
    [
        ("--weekdays mon-fry", 2, "not a weekday"),
        ("--days-off 2027-09-09..2027-09-02", 2, "ends before"),
        ("--days-off 9/9", 2, "Write it like"),
        ("--last-day 2027-08-01", 1, "before the first"),
        ("--last-day 2027-09-02 --weekdays sun", 1, "No day from"),
        ("--last-day 9027-09-02", 1, "Check the year"),
    ],
)
def test_a_calendar_that_makes_no_sense_is_refused(game, options, status, said):
    assert said in game.start(rows(TERM), options, status)
    assert not game.root.exists()


def test_a_list_with_no_calendar_can_be_unpinned(words):
    before = words("coming")
    word = before.splitlines()[5].split()[3]
    words(f"pin {word} --date {before.splitlines()[3].split()[0]}")
    assert words("coming") != before
    words(f"unpin {word}")
    assert words("coming") == before


GERMAN = "word,meaning,Notes\ndas Ei,egg,x\nguten Morgen,hello,\nStraße,street,\n"


@pytest.fixture
def german(game, cli):
    game.on(1)
    game.sheet.write_text(GERMAN, "utf-8")
    days = ("--first-day", "2027-09-06", "--last-day", "2027-09-06", "--in-order")
    return cli("init", game.root, "--language", "de", "--answers", game.sheet, *days).output


def test_a_phrase_that_an_earlier_version_played_across_its_comma_stays(game):
    game.start("word\tclue\nno thanks\tPolite\nmaple\tA tree\n")
    clues = "word\tclue\tentry\nno thanks\tPolite\tno, thanks\nmaple\tA tree\n"
    (game.folder / "clues.tsv").write_text(clues, "utf-8")
    game.update("word\tclue\nno, thanks\tPolite\nmaple\tA tree\n")
    assert game.read().answers == ("maple", "nothanks")


def test_words_are_named_as_the_sheet_spells_them(game, german):
    assert "2027-09-06: Straße, guten Morgen." in german
    assert "1  das Ei" in game.run("words coming")
    said = game.update(GERMAN.replace("das Ei", "die Tür"))
    assert "New words: die Tür." in said
    assert "was das Ei" in said


def test_an_import_says_how_to_use_a_column(german):
    assert re.search(r'Not used: "Notes". To use .* with `--clue-column`\.', german)


@pytest.mark.parametrize(
    ("file", "row", "said"),
    [
        ("clues.tsv", "acron\tMy own clue", "is not a word of this list"),
        ("clues.tsv", "maple\t" + "long " * 50, "too long to be shown"),
        ("meanings/en.tsv", "maple\tA tree\tmaintainer\tor a syrup", "more cells than"),
    ],
)
def test_an_update_never_drops_a_row_that_it_cannot_read(term, file, row, said):
    path = term.folder / file
    text = path.read_text("utf-8") + row + "\n"
    path.write_text(text, "utf-8")
    before = tree(term.folder)
    output = term.update(rows(TERM).replace("of acorn", "of an oak"), status=1)
    assert f"{path.name}:{len(text.splitlines())}" in output
    assert said in output
    assert tree(term.folder) == before


@pytest.mark.parametrize("options", ["", "--unplayed"])
def test_words_that_have_left_do_not_stop_later_updates(term, options):
    term.update(rows(TERM[1:]), options)
    term.run("words ban maple")
    term.update(rows(TERM[2:]).replace("of frost", "of rime"), options)
    assert term.read().cards["frost"].clue == "Clue of rime"


def test_undo_refuses_after_an_update_and_a_hand_edit_of_the_clues(term):
    term.update(rows([*TERM, "pumpkin"]).replace("Clue of acorn", "A wrong clue"))
    clues = term.folder / "clues.tsv"
    clues.write_text(clues.read_text("utf-8").replace("Clue of maple", "Mine"), "utf-8")
    before = tree(term.folder)
    assert "later changes to clues.tsv" in term.run("words undo", 1)
    assert tree(term.folder) == before


@pytest.mark.parametrize("has_calendar", [True, False])
def test_a_secret_lists_edits_are_not_in_any_page_as_plain_text(game, tmp_path, has_calendar):
    game.start("\n".join(TERM))
    if not has_calendar:
        older = replace(game.read().schedule, first_calendar=None)
        (game.folder / "schedule.lock").write_text(lock_text(older), "utf-8")
    game.run("words add pumpkin")
    game.run("words remove cider")
    game.run("words pin maple --date 2027-09-20")
    assert (game.read().schedule.calendar is not None) == has_calendar
    game.run(f'build --out "{tmp_path / "out"}"')
    pages = [path.read_text("utf-8").lower() for path in (tmp_path / "out").rglob("*.html")]
    assert any('"scrambled_json"' in page for page in pages)
    assert [word for word in ("pumpkin", "cider", "maple") if word in "".join(pages)] == []


def test_undo_says_when_clues_go_back_too(term):
    term.update(rows(TERM).replace("Clue of acorn", "From an oak"))
    assert "clues, links and meanings went back" in term.run("words undo")
    term.run("words update --days-off 2027-09-15")
    assert "clues" not in term.run("words undo")


@pytest.mark.parametrize(
    ("file", "line"),
    [
        ("content/site.toml", 'without = ["practice"]'),
        ("content/site.toml", '[colours.dark]\nmoved_to = "https://example.org/"'),
        ("wordlists/en/list.toml", "tries = 7"),
    ],
)
def test_a_setting_at_the_end_of_its_file_is_to_be_moved_up(term, file, line):
    path, problems = term.root / file, Problems()
    text = path.read_text("utf-8") + line + "\n"
    path.write_text(text, "utf-8")
    read_site(term.root, problems)
    found = [each for each in problems if each.path == path]
    assert [(each.kind, each.line) for each in found] == [("misplaced-setting", text.count("\n"))]
    assert "Move this line" in found[0].remedy
