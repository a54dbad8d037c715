"""Commands say which site they read, and name folders so that a sentence can hold them."""

import errno
import re
from pathlib import Path

import pytest

from generator.locations import BUNDLED


@pytest.mark.parametrize("command", ["check", "status", "build", "word --list fr", "template"])
def test_a_subfolder_finds_its_site(small, cli, monkeypatch, command):
    monkeypatch.chdir(small.root)
    at_the_top = cli(*command.split())
    monkeypatch.chdir(small.path("fr"))
    below = cli(*command.split())
    assert below.exit_code == 0
    assert below.output.replace(f"{small.root}/", "") == at_the_top.output
    assert "This is the bundled" not in below.stderr


def test_a_subfolder_can_edit_its_site(small, cli, monkeypatch):
    monkeypatch.chdir(small.path("fr"))
    assert cli("translations", "add", "de").exit_code == 0
    assert small.path("de/messages.po").is_file()


@pytest.mark.parametrize("command", ["word --list en", "words why crane --list en", "template"])
def test_the_bundled_site_is_never_read_in_silence(small, cli, monkeypatch, command):
    for folder, advice in {small.root.parent: '--site "small"', BUNDLED: "--site"}.items():
        monkeypatch.chdir(folder)
        result = cli(*command.split())
        assert result.stderr.startswith("This is the bundled site.")
        assert advice in result.stderr
        assert "This is the bundled" not in result.stdout


@pytest.mark.parametrize(
    ("command", "name"),
    [("status --html status.html", "status.html"), ("translations add de", "de/messages.po")],
)
def test_a_read_only_disk_names_the_real_file(small, cli, monkeypatch, command, name):
    def refuse(path, *_arguments, **_options):
        raise OSError(errno.EROFS, "Read-only file system", str(path))

    monkeypatch.chdir(small.root)
    with monkeypatch.context() as disk:
        for step in ("write_bytes", "unlink"):
            disk.setattr(Path, step, refuse)
        result = cli(*command.split())
    assert result.exit_code == 1
    assert re.search(f"{name}.*Read-only file system", result.stderr)


def test_the_current_folder_is_spelled_out(small, cli, tmp_path, monkeypatch):
    for name, command in {"a": ("init",), "b": ("build", "--site", small.root, "--out")}.items():
        (tmp_path / name).mkdir()
        monkeypatch.chdir(tmp_path / name)
        assert f" {tmp_path / name}." in cli(*command, ".").stdout


@pytest.mark.parametrize("form", ["text", "json", "github"])
def test_a_suggested_command_can_be_run_from_the_current_folder(small, cli, monkeypatch, form):
    (small.root / "wordlists/fr/schedule.lock").unlink()
    elsewhere = cli("check", "--format", form, "--site", small.root).stdout
    assert f"`ordspill words lock --list fr --site {small.root.as_posix()}`" in elsewhere
    monkeypatch.chdir(small.root)
    assert "`ordspill words lock --list fr`" in cli("check", "--format", form).stdout
