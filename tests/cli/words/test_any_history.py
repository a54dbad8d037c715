"""What is true after any edits, updates, reviews, merges, builds and waits."""

import re
import shlex
from datetime import UTC, datetime, timedelta
from random import Random

import pytest

from generator.clock import current_days
from generator.editing.days import days
from tests.cli.words.term import TERM, rows
from tests.publish.sites import tree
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


class Teacher:
    """Does things at random to a list from a sheet, and remembers what must stay true."""

    def __init__(self, seed, game, clock, out):
        self.random, self.game, self.clock, self.out = Random(seed), game, clock, out
        self.rows, self.new_words = list(TERM), iter(f"word{each}" for each in "abcdefghijklmnop")
        self.now, self.banned, self.days_off = datetime(2027, 9, 1, 9, tzinfo=UTC), set(), set()
        game.start(rows(self.rows), "--shuffled" if seed % 2 else "--in-order")
        game.git("init", "--initial-branch", "ours")

    def wait(self, hours):
        self.now += timedelta(hours=hours)
        self.clock(self.now)

    def update(self):
        self.game.update(rows(self.rows))

    def day_off(self):
        day = self.now.date() + timedelta(self.random.randint(-1, 2))
        self.game.run(f"words update --days-off {day}")
        self.days_off.add(day)

    def correct(self):
        self.rows[self.random.randrange(len(self.rows))] += "s"
        self.update()

    def add_row(self):
        self.rows.insert(self.random.randrange(len(self.rows)), next(self.new_words))
        self.update()

    def undo_after_hand_edit(self):
        self.add_row()
        path = self.game.folder / self.random.choice(["clues.tsv", "meanings/en.tsv"])
        write(path, text_of(path).replace(" of ", " for ", 1))
        before = tree(self.game.folder)
        self.game.run("words undo", status=1)
        assert tree(self.game.folder) == before

    def commit(self):
        self.game.git("add", "--all")
        self.game.git("commit", "--allow-empty", "--message", "Edit")

    def ban_on_one_branch(self):
        """Both branches add a row, and the one that does not ban its word may delete it again."""
        self.commit()
        self.game.git("branch", "--force", "theirs")
        word, banning = next(self.new_words), self.random.choice(["ours", "theirs"])
        self.rows.append(word)
        for branch in ("theirs", "ours"):
            self.game.git("switch", branch)
            self.update()
            if branch == banning:
                self.game.run(f"words ban {word}")
            else:
                self.day_off()
                self.game.update(rows(self.rows[: self.random.choice([-1, None])]))
            self.commit()
        self.banned.add(word)
        live = self.game.read().schedule
        self.wait(self.random.randrange(100))
        assert self.game.git("merge", "--no-edit", "theirs")
        self.game.run("words merge --played ours")
        return live

    def build_late(self):
        """Pin another word on the first day that may change, and build when that day has begun."""
        build, live = f'build --out "{self.out}"', self.game.read().schedule
        self.game.run(build)
        built, day = tree(self.out), self.now.date() + timedelta(2)
        word = self.random.choice(sorted(live.answers - {live.word_on(day)}))
        self.game.run(f"words pin {word} --date {day}")
        self.add_row()
        self.wait(48)
        assert "words postpone" in self.game.run(build, status=1)
        assert tree(self.out) == built
        self.game.run(f'words postpone --against "{self.out / "schedule.lock.json"}"')
        self.game.run(build)
        return live


@pytest.mark.parametrize("seed", range(2))
def test_a_term_keeps_its_begun_days_its_bans_and_its_days_off(game, clock, tmp_path, seed):
    teacher = Teacher(seed, game, clock, tmp_path / "out")
    steps = [teacher.day_off, teacher.correct, teacher.ban_on_one_branch] * 2
    steps += [teacher.add_row, teacher.undo_after_hand_edit, teacher.build_late]
    teacher.random.shuffle(steps)
    after = game.read()
    for step in steps:
        teacher.wait(teacher.random.randrange(50))
        live = step() or after.schedule
        after, today = game.read(), teacher.now.date()
        begun = list(days(live.begins, current_days(teacher.now)[1]))
        assert list(map(after.schedule.word_on, begun)) == list(map(live.word_on, begun))
        coming = days(today + timedelta(2), today + timedelta(90))
        assert not teacher.banned & {*map(after.schedule.word_on, coming), *after.accepted}
        assert all(map(after.schedule.calendar.is_day_off, teacher.days_off))
    game.run("check --strict")
