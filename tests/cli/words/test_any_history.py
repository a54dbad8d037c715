"""What is true after any edits, reviews, merges and waits, all with default options."""

import re
import shlex
from datetime import timedelta
from random import Random

import pytest

from generator.clock import current_days
from generator.editing.days import days
from tests.words.small_list import FIRST_DAY, NOW, checked, read, text_of, write

WORDS = ["apple", "brass", "crane", "level", "slate", "train", "spoon", "sassy", "zebra", "kraut"]


class Owner:
    """Does things at random to a list that was published straight after its import."""

    def __init__(self, seed, folder, cli, clock, git):
        self.random, self.folder, self.cli, self.clock, self.git = (
            Random(seed),
            folder,
            cli,
            clock,
            git,
        )
        self.now, self.merges = NOW, 0
        git("init", "--initial-branch", "ours")

    def words(self, *arguments):
        return self.cli("words", *arguments, "--site", self.folder.parents[1])

    def wait(self):
        self.now += timedelta(hours=self.random.randrange(150))
        self.clock(self.now)

    def edit(self):
        day = self.now.date() + timedelta(self.random.randrange(12))
        edits = ["add", "add", "remove", "ban", "accept --vulgar", "remove --reason vulgar"]
        edit = self.random.choice([*edits, f"pin --date {day}", f"pin --date {day}"])
        self.words(*edit.split(), self.random.choice(WORDS))

    def undo(self):
        self.words("undo")

    def review(self):
        sheet = self.folder.parents[2] / "review.csv"
        word = self.random.choice(read(self.folder).answers)
        write(sheet, f"word,decision\n{word},{self.random.choice('krvb')}\n")
        self.words("review", "--import", sheet)

    def commit(self):
        self.git("add", "--all")
        self.git("commit", "--allow-empty", "--message", "Edit")
        return text_of(self.folder / "schedule.lock")

    def merge(self):
        """Return the schedule that was live while the other branch waited."""
        locks = {self.commit()}
        self.git("branch", "--force", "theirs")
        for branch in ("theirs", "ours"):
            self.git("switch", branch)
            self.edit()
            self.random.choice([self.edit, self.review])()
            locks.add(self.commit())
        live = read(self.folder).schedule
        if (
            len(locks) == 3
        ):  # Otherwise git takes one branch's lock, and only a deploy can check it.
            self.wait()
        if self.git("merge", "--no-edit", "theirs"):
            result = self.words("merge")
            if "--played ours" in result.output:
                result = self.words("merge", "--played", "ours")
            self.merges += result.exit_code == 0
            if result.exit_code:
                assert "do not fit together" in result.output
                self.git("reset", "--hard")
        else:
            for problem in checked(self.folder, self.now):
                self.cli(*shlex.split(re.search("`ordspill (.*?)`", problem.remedy)[1]))
        return live


def blocked_in(folder):
    """Read the decisions without the code that acts on them."""
    path = folder / "curation.tsv"
    rows = [line.split("\t") for line in text_of(path).splitlines()] if path.exists() else []
    decided = {row[0] for row in rows if row[1] == "ban" or row[2] == "vulgar"}
    return {"kraut", "damns", *decided}


@pytest.mark.parametrize("seed", range(3))
def test_no_begun_day_changes_and_no_blocked_word_is_shown(folder, cli, clock, git, seed):
    owner = Owner(seed, folder, cli, clock, git)
    steps = [owner.edit] * 6 + [owner.review, owner.undo, owner.merge] * 3
    owner.random.shuffle(steps)
    for step in steps:
        owner.wait()
        live = read(folder).schedule
        live = step() or live
        after, blocked = read(folder), blocked_in(folder)
        begun = list(days(FIRST_DAY, current_days(owner.now)[1]))
        assert list(map(after.schedule.word_on, begun)) == list(map(live.word_on, begun))
        coming = days(owner.now.date() + timedelta(2), owner.now.date() + timedelta(90))
        assert not blocked.intersection(map(after.schedule.word_on, coming))
        assert not blocked & {*after.settings.examples.values(), *after.familiar}
    assert owner.merges
    assert blocked > {"kraut", "damns"}
