"""Two git branches that have each edited a list."""

from datetime import date, timedelta

import pytest

from generator.engine.edits import Edit
from generator.words.analysis import has_current_analysis
from generator.words.schedule.compare import first_changed_day
from tests.words.small_list import NOW, change, checked, problems_in, read, text_of, write


@pytest.fixture
def branches(words, git):
    """Make some edits on each of two branches, and let git fail to join them."""

    def commit(*edits):
        for edit in edits:
            edit() if callable(edit) else words(edit)
        git("add", "--all")
        git("commit", "--message", "Edit")

    def run(ours, theirs, join="merge", style="merge"):
        git("init", "--initial-branch", "ours")
        commit("accept mango")
        git("switch", "--create", "theirs")
        commit(*theirs)
        git("switch", "ours")
        commit(*ours)
        assert git("-c", f"merge.conflictStyle={style}", join, "theirs") == 1

    return run


@pytest.mark.parametrize(("join", "style"), [("merge", "merge"), ("rebase", "diff3")])
def test_both_edits_keep_their_dates(branches, words, folder, join, style):
    branches(["remove brass --from 2026-02-01"], ["remove apple", "add zebra"], join, style)
    (problem,) = problems_in(folder)
    assert "words merge" in problem.remedy
    assert "words merge" in words("accept lemon", status=1)
    words("merge")
    word_list = read(folder)
    assert word_list.schedule.edits == (
        Edit(date(2026, 1, 17), "remove", "apple"),
        Edit(date(2026, 1, 17), "add", "zebra"),
        Edit(date(2026, 2, 1), "remove", "brass"),
    )
    assert {"apple", "brass"} <= set(word_list.accepted)
    decided = [row.split()[0] for row in text_of(folder / "curation.tsv").splitlines()[1:]]
    assert decided == ["apple", "brass", "mango", "zebra"]
    assert has_current_analysis(word_list)
    assert "nothing to merge" in words("merge", status=1)


def test_the_stricter_decision_and_the_earlier_date_win(branches, words, folder):
    branches(["remove brass --from 2026-01-05"], ["ban brass --reason slur --from 2026-01-09"])
    assert 'disagree on "brass". Kept: ban.' in words("merge")
    assert "brass" not in read(folder).accepted
    assert read(folder).schedule.edits == (Edit(date(2026, 1, 5), "remove", "brass"),)


def test_a_pin_that_gives_way_is_named(branches, words, folder):
    branches(["pin apple --date 2026-02-01"], ["pin brass --date 2026-02-01"])
    assert 'The pin of "apple" on 2026-02-01 gave way' in words("merge")
    assert read(folder).schedule.word_on(date(2026, 2, 1)) == "brass"


def test_a_conflict_in_an_earlier_releases_not_deployed_file_is_ignored(branches, words, folder):
    def mark(day):
        return lambda: write(folder / "not-deployed.txt", f"unplayed until {day}\n")

    branches(["add zebra", mark("2026-01-15")], ["remove apple", mark("2026-01-16")])
    words("merge")
    assert read(folder).schedule.answers ^ read(folder).schedule.initial == {"zebra", "apple"}


def test_guesses_accepted_on_both_branches_are_kept(branches, words, folder):
    branches(["accept zebra"], ["accept yacht"])
    words("merge")
    assert {"zebra", "yacht"} <= set(read(folder).accepted)


@pytest.mark.parametrize("word", ["brass", "spoon"])
@pytest.mark.parametrize("order", [1, -1])
def test_a_ban_wins_over_a_pin(branches, words, folder, word, order):
    sides = [f"ban {word}", "pin apple --date 2026-02-10"], [f"pin {word} --date 2026-03-01"]
    branches(*sides[::order])
    assert f'The pin of "{word}" on 2026-03-01 gave way to the ban' in words("merge")
    assert read(folder).schedule.word_on(date(2026, 3, 1)) != word
    assert read(folder).schedule.word_on(date(2026, 2, 10)) == "apple"
    assert checked(folder) == []


def test_a_ban_wins_over_an_addition(branches, words, folder):
    branches(["ban spoon"], ["add spoon"])
    words("merge")
    assert "spoon" not in read(folder).schedule.answers
    assert checked(folder) == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_all_of_a_lists_files_are_merged(branches, words, folder, encoding):
    def describe(word):
        clues = f"word\tclue\r\napple\tÉté\r\n{word}\tIt is {word}\r\n"
        (folder / "clues.tsv").write_bytes(clues.encode(encoding))
        (folder / "meanings").mkdir(exist_ok=True)
        write(folder / "meanings/en.tsv", f"word\tmeaning\tby\n{word}\tA thing\tmaintainer\n")

    change(folder / "list.toml", "alphabet", 'chosen_by = "maintainer"\nalphabet')
    branches(["add quasar", lambda: describe("quasar")], ["add sun", lambda: describe("sun")])
    words("merge")
    merged = read(folder)
    assert merged.clues == {"apple": "Été", "quasar": "It is quasar", "sun": "It is sun"}
    assert (merged.settings.lengths, merged.settings.any_letters) == (range(3, 7), {3, 6})
    assert text_of(folder / "meanings/en.tsv").count("\n") == 3


def test_a_merge_asks_which_branch_was_played_and_keeps_its_days(branches, words, clock, folder):
    live = []
    ours = ["remove brass --from 2026-01-05", lambda: live.append(read(folder).schedule)]
    branches(ours, ["remove apple --from 2026-01-05"])
    clock(later := NOW + timedelta(days=20))
    assert "--played ours" in words("merge", status=1)
    assert "put off" in words("merge --played ours")
    assert first_changed_day(live[0], read(folder).schedule, later) is None
    assert not {"apple", "brass"} & set(read(folder).answers)


def test_a_clue_that_both_branches_changed_leaves_a_table_that_can_be_read(branches, words, folder):
    def describe(text):
        return lambda: write(folder / "clues.tsv", text)

    ours = describe("word\tclue\tSeen\napple\tRed\tMay\n")
    branches([ours], [describe("word\tclue\n# Ask Kari\napple\tGreen\nbrass\tA metal\n")])
    words("merge")
    assert read(folder).clues == {"apple": "Red", "brass": "A metal"}
    assert text_of(folder / "clues.tsv") == (
        "word\tclue\tSeen\n# Ask Kari\napple\tRed\tMay\nbrass\tA metal\n"
        "# The other branch has:\tapple\tGreen\n"
    )


def test_a_merge_keeps_what_each_branch_added_to_the_curation(branches, words, folder):
    def decide(column, rows):
        header = f"word\tdecision\treason\tby\tnote\t{column}\n"
        return lambda: write(folder / "curation.tsv", header + rows)

    apple, brass = (f"{word}\tanswer\treviewed\tmaintainer\t\t" for word in ("apple", "brass"))
    branches([decide("Seen", f"{apple}May\n")], [decide("Who", f"# Ask\n{brass}Kari\n")])
    words("merge")
    header, *lines = text_of(folder / "curation.tsv").splitlines()
    assert header.endswith("note\tSeen\tWho")
    assert set(lines) == {"# Ask", f"{apple}May", f"{brass}\tKari"}
