import csv
import io
from datetime import date, timedelta

import openpyxl
import pytest
from click.testing import CliRunner

from generator.cli.main import main
from generator.editing.days import days
from tests.words.small_list import NOW, change, checked, read, snapshot, text_of, write


@pytest.fixture
def press(folder, clock):
    """Review the small list with some keys, and return what was printed."""
    clock(NOW)

    def run(keys, *options):
        arguments = ["words", "review", "--list", "xx", "--site", str(folder.parents[1]), *options]
        result = CliRunner().invoke(main, arguments, input=keys, catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return result.output

    return run


def asked(output):
    return [line.split()[3].strip(",") for line in output.splitlines() if " left  " in line]


def calendar(folder):
    return list(map(read(folder).schedule.word_on, days(date(2026, 1, 1), date(2026, 1, 8))))


def test_the_soonest_come_first_and_a_review_resumes(press):
    said = press("s" * 8)
    dates = [line.split()[2] for line in said.splitlines() if " left  " in line]
    assert (len(set(dates)), dates) == (8, sorted(dates))
    order = asked(said)
    assert asked(press("sss", "--days", "2")) == order[:2]
    assert "Kept 2, and took out 0. Not yet reviewed: 6." in press("k?sK")
    assert asked(press("s" * 8)) == [order[1], *order[3:]]
    press("k" * 6)
    assert "no such answer left" in press("")


@pytest.mark.parametrize(
    ("key", "is_accepted", "is_vulgar"),
    [("r", True, False), ("v", True, True), ("b", False, False)],
)
def test_a_doubtful_word_is_marked_and_taken_out(press, folder, key, is_accepted, is_vulgar):
    write(folder / "notes.tsv", "word\tkind\tnote\nbrass\tdoubt\tIt may be a name.\n")
    assert "brass  Doubt: It may be a name." in press(key, "--doubtful")
    after = read(folder)
    assert "brass" not in after.answers
    assert ("brass" in after.accepted, "brass" in after.vulgar) == (is_accepted, is_vulgar)


def test_going_back_takes_the_decisions_back(press, words, folder):
    words("analyse")
    before = snapshot(folder)
    assert "first word" in press("ksruuuu")
    assert snapshot(folder) == before


def test_a_live_list_keeps_its_begun_days_and_loses_a_word_before_its_next(press, folder):
    before = calendar(folder)
    press("r" * 5)
    after = calendar(folder)
    assert after[:4] == before[:4]
    assert set(after[4:]) <= set(read(folder).answers)


def test_an_unplayed_list_has_no_waiting(press, folder):
    assert "no waiting period" in press("rr", "--unplayed")
    assert len(read(folder).answers) == 6
    assert set(calendar(folder)) == set(read(folder).answers)


@pytest.mark.parametrize("old_file", [None, "# A new list.\n", "unplayed until 2026-01-15\n"])
@pytest.mark.parametrize("options", [(), ("--unplayed",)])
def test_a_list_counts_as_played_unless_its_owner_says_otherwise(press, folder, old_file, options):
    if old_file:
        write(folder / "not-deployed.txt", old_file)
    before = calendar(folder)
    press("rr", *options)
    assert (calendar(folder)[:4] != before[:4]) == bool(options)


def test_a_list_whose_first_day_is_to_come_needs_no_word(press, clock, folder):
    clock(NOW - timedelta(days=3))
    assert "Deploy before 2025-12-31 10:00 UTC" in press("rr")
    assert set(calendar(folder)) == set(read(folder).answers)


@pytest.mark.parametrize("key", "vb")
def test_another_example_is_found_for_a_blocked_one(press, folder, key):
    write(folder / "notes.tsv", "word\tkind\tnote\nslate\tdoubt\tRare.\n")
    press(key, "--doubtful")
    examples = read(folder).settings.examples
    assert ("opener-1" in examples, "slate" in examples.values()) == (True, False)


def test_an_unread_word_that_moves_in_is_named(words, folder, tmp_path):
    *_, removed, kept, _, last = calendar(folder)
    write(tmp_path / "sheet.csv", f"word,decision\n{removed},remove\n{kept},keep\n")
    said = words(f"review --import '{tmp_path / 'sheet.csv'}'")
    assert calendar(folder)[4] == last
    assert "moved into the days you reviewed:\n  2026-01-05  " in said


def test_check_warns_until_the_coming_answers_that_rules_chose_are_read(press, folder):
    assert checked(folder) == []
    change(folder / "list.toml", "alphabet", 'chosen_by = "rules"\nalphabet')
    press("k" * 7)
    assert [problem.kind for problem in checked(folder)] == ["unread-answers"]
    press("k")
    assert checked(folder) == []


def test_a_pages_example_is_not_banned_by_a_key_or_by_a_sheet(press, words, folder, tmp_path):
    write(folder.parents[1] / "content/en/help.md", "# Help\n\n{{ example SASSY brass }}\n")
    write(folder / "notes.tsv", "word\tkind\tnote\nbrass\tdoubt\tRare.\n")
    said = press("bs", "--doubtful")
    assert (asked(said), "help.md:3" in said) == (["brass", "brass"], True)
    write(tmp_path / "sheet.csv", "word,decision\nbrass,ban\n")
    said = words(f"review --import '{tmp_path / 'sheet.csv'}'", status=1)
    assert ("sheet.csv:2: error:" in said, "help.md:3" in said) == (True, True)
    assert "brass" in read(folder).answers


def test_a_review_by_spreadsheet_is_one_edit(words, folder, tmp_path):
    sheet = tmp_path / "sheet.csv"
    write(folder / "notes.tsv", "word\tkind\tnote\nbrass\tdoubt\t=1+1\n")
    words("analyse")
    before = snapshot(folder)
    words(f"review --export '{sheet}'")
    assert "exists already" in words(f"review --export '{sheet}'", status=1)
    rows = {row[0]: row for row in csv.reader(io.StringIO(text_of(sheet)))}
    assert (len(rows), rows["brass"][2]) == (9, "'=1+1")
    change(sheet, "brass,", "BRASS,Remove")
    change(sheet, "pêche péché,", "pêche péché,k")
    sheet.write_bytes(text_of(sheet)[1:].replace(",", ";").encode("cp1252"))
    assert "Kept 1, and took out 1. Not yet reviewed: 6." in words(f"review --import '{sheet}'")
    assert "brass" not in read(folder).answers
    assert "Kept 0, and took out 0." in words(f"review --import '{sheet}'")
    words("undo")
    assert snapshot(folder) == before


@pytest.mark.parametrize(
    ("row", "said"),
    [
        ("crane,remvoe", '"remove"'),
        ("brass,keep", "another decision on line 2"),
        ("alley,keep", "not an answer"),
        ("crane,remove,this", "more cells"),
    ],
)
def test_a_sheet_with_a_mistake_changes_nothing(words, folder, tmp_path, row, said):
    sheet, before = tmp_path / "sheet.csv", snapshot(folder)
    write(sheet, f"word,decision\nbrass,remove\n{row}\n")
    output = words(f"review --import '{sheet}'", status=1)
    assert ("sheet.csv:3: error:" in output, said in output) == (True, True)
    assert snapshot(folder) == before


def test_a_workbook_has_only_text_and_is_read_back(words, folder, tmp_path):
    path = tmp_path / "sheet.xlsx"
    write(folder / "notes.tsv", "word\tkind\tnote\nbrass\tdoubt\t=1+1\n")
    words(f"review --export '{path}'")
    workbook = openpyxl.load_workbook(path)
    rows = {row[0].value: row for row in workbook.active}
    assert {cell.data_type for row in rows.values() for cell in row if cell.value} == {"s"}
    assert rows["brass"][2].value == "=1+1"
    rows["brass"][1].value, rows["cœur"][1].value = "r", "perhaps"
    workbook.create_sheet("Notes", 0).append(["Read by the class"])
    workbook.save(path)
    assert f"sheet.xlsx:{rows['cœur'][0].row}: error:" in words(f"review --import '{path}'", 1)
    rows["cœur"][1].value = "Keep"
    workbook.save(path)
    assert "Kept 1, and took out 1." in words(f"review --import '{path}'")
    assert "brass" not in read(folder).answers
