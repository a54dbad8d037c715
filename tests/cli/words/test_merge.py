"""Two git branches that have each edited a list."""

import os
import subprocess
from datetime import date

import pytest

from generator.engine.schedule import Edit
from generator.words.analysis import has_current_analysis
from tests.words.small_list import problems_in, read, text_of


@pytest.fixture
def branches(words, folder):
    """Make some edits on each of two branches, and let git fail to join them."""

    def git(*arguments, status=0):
        person = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
        plain = {**os.environ, "GIT_CONFIG_GLOBAL": os.devnull}
        done = subprocess.run(["git", *person, *arguments], cwd=folder.parents[1], env=plain)
        assert done.returncode == status

    def commit(*edits):
        for edit in edits:
            words(edit)
        git("add", "--all")
        git("commit", "--message", "Edit")

    def run(ours, theirs, join="merge", style="merge"):
        git("init", "--initial-branch", "ours")
        commit("accept mango")
        git("switch", "--create", "theirs")
        commit(*theirs)
        git("switch", "ours")
        commit(*ours)
        git("-c", f"merge.conflictStyle={style}", join, "theirs", status=1)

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
    branches(["remove brass --from 2026-01-10"], ["ban brass --reason slur"])
    assert 'disagree on "brass". Kept: ban.' in words("merge")
    assert "brass" not in read(folder).accepted
    assert read(folder).schedule.edits == (Edit(date(2026, 1, 10), "remove", "brass"),)


def test_a_pin_that_gives_way_is_named(branches, words, folder):
    branches(["pin apple --date 2026-02-01"], ["pin brass --date 2026-02-01"])
    assert 'The pin of "apple" on 2026-02-01 gave way' in words("merge")
    assert read(folder).schedule.word_on(date(2026, 2, 1)) == "brass"


def test_guesses_accepted_on_both_branches_are_kept(branches, words, folder):
    branches(["accept zebra"], ["accept yacht"])
    words("merge")
    assert {"zebra", "yacht"} <= set(read(folder).accepted)
