"""Edits that run at once, are killed, or fill the disk."""

import errno
import os
import shutil
import subprocess
import sys
from itertools import count
from pathlib import Path

import pytest

from generator.content.settings import read_settings
from generator.files.site_edits import editing
from generator.problems import Problems
from tests.words.small_list import make_list, read, snapshot

REMOVE = ("words", "remove", "brass", "--list", "xx")


@pytest.fixture
def folder(tmp_path):
    return make_list(tmp_path / "site")


def run_at_once(root, *commands):
    """Start the commands, and let them go only when all of them are waiting for the site."""
    with editing(root):
        processes = [
            subprocess.Popen(
                [sys.executable, "-m", "generator", *command, "--site", root],
                stderr=subprocess.PIPE,
            )
            for command in commands
        ]
        first_lines = [process.stderr.readline() for process in processes]
    for process, line in zip(processes, first_lines, strict=True):
        process.communicate()
        assert (line.startswith(b"Waiting for another edit"), process.returncode) == (True, 0)


def test_edits_at_once_all_apply(folder):
    root = folder.parents[1]
    removals = (("words", "remove", word, "--list", "xx") for word in ("brass", "crane"))
    run_at_once(root, *removals, ("translations", "add", "de"), ("translations", "add", "sv"))
    assert {edit.word for edit in read(folder).schedule.edits} == {"brass", "crane"}
    assert set(read_settings(root, Problems()).languages) == {"en", "de", "sv"}


def own_files(root):
    files = {path.relative_to(root): data for path, data in snapshot(root).items()}
    return {path: data for path, data in files.items() if path.parts[0] != ".ordspill"}


@pytest.mark.parametrize("command", [REMOVE, ("translations", "add", "de")])
def test_an_edit_killed_at_any_step_is_made_whole_or_not_at_all(
    cli, folder, tmp_path, monkeypatch, command
):
    """A copy of the site from just before a file is moved is what a kill would leave."""
    root, replace, copies = folder.parents[1], os.replace, []

    def copy_first(*paths):
        copies.append(shutil.copytree(root, tmp_path / f"killed-{len(copies)}"))
        replace(*paths)

    before = own_files(root)
    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", copy_first)
        assert cli(*command, "--site", root).exit_code == 0
    outcomes = set()
    for copy in copies:
        with editing(copy):
            outcomes.add([before, own_files(root)].index(own_files(copy)))
        assert list(copy.rglob("*.tmp")) == []
    assert outcomes == {0, 1}


@pytest.mark.parametrize("command", [REMOVE, ("translations", "add", "de")])
def test_a_disk_that_fills_at_any_step_changes_nothing(cli, folder, monkeypatch, command):
    root, write_bytes = folder.parents[1], Path.write_bytes
    before = snapshot(root)

    def fill_up(path, data):
        if next(writes) >= room:
            write_bytes(path, data[:1])
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC), str(path))
        return write_bytes(path, data)

    monkeypatch.setattr(Path, "write_bytes", fill_up)
    for room in count():  # noqa: B007
        writes = count()
        result = cli(*command, "--site", root)
        if result.exit_code == 0:
            break
        assert "No space left on device. Nothing was changed." in result.output
        assert ".tmp" not in result.output
        assert snapshot(root) == before
    assert room >= 4
