import os
import shlex
import subprocess

import pytest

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

    def run(*arguments):
        person = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
        plain = {**os.environ, "GIT_CONFIG_GLOBAL": os.devnull}
        command = ["git", *person, *arguments]
        return subprocess.run(command, cwd=folder.parents[1], env=plain).returncode

    return run
