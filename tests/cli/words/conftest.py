import os
import shlex
import subprocess
from datetime import UTC, datetime
from functools import partial

import pytest

from generator.problems import Problems
from generator.site import read_site
from tests.cli.words.term import TERM, rows
from tests.words.small_list import NOW, make_list


@pytest.fixture
def clock(monkeypatch):
    def set_time(now):
        monkeypatch.setattr("generator.clock.current_time", lambda: now)

    set_time(NOW)
    return set_time


@pytest.fixture
def folder(tmp_path):
    return make_list(tmp_path / "my site")


@pytest.fixture
def words(folder, cli, clock):
    """Run a `words` command on the small list, and return what it printed."""
    clock(NOW)

    def run(command, status=0):
        result = cli("words", *shlex.split(command), "--list", "xx", "--site", folder.parents[1])
        assert result.exit_code == status, result.output
        return result.output

    return run


@pytest.fixture
def git(folder):
    """Run git in the small list's site, and return its exit status."""
    return partial(run_git, folder.parents[1])


def run_git(root, *arguments):
    person = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    plain = {**os.environ, "GIT_CONFIG_GLOBAL": os.devnull}
    return subprocess.run(["git", *person, *arguments], cwd=root, env=plain).returncode


@pytest.fixture
def game(tmp_path, cli, clock):
    """A site that is started on Wednesday 1 September 2027."""

    class Game:
        root, sheet = tmp_path / "game", tmp_path / "sheet.csv"
        folder = root / "wordlists/en"

        def start(self, text, options="", status=0):
            self.on(1)
            self.sheet.write_text(text, "utf-8")
            words = ("--language", "en", "--answers", self.sheet)
            result = cli("init", self.root, *words, *options.split())
            assert result.exit_code == status, result.output
            return result.output

        def on(self, day):
            clock(datetime(2027, 9, day, 9, tzinfo=UTC))

        def run(self, command, status=0):
            result = cli(*shlex.split(command), "--site", self.root)
            assert result.exit_code == status, result.output
            return result.output

        def update(self, text, options="", status=0):
            self.sheet.write_text(text, "utf-8")
            return self.run(f'words update --answers "{self.sheet}" {options}', status)

        def days(self, first, count):
            lines = self.run(f"word --date 2027-09-{first:02} --days {count}").splitlines()
            return " ".join(line.split()[1] for line in lines)

        def git(self, *arguments):
            return run_git(self.root, *arguments)

        def read(self):
            return read_site(self.root, Problems()).lists["en"]

    return Game()


@pytest.fixture
def term(game):
    game.start(
        rows(TERM), "--first-day 2027-09-06 --weekdays mon-fri --in-order --days-off 2027-09-08"
    )
    return game
