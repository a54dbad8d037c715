"""Commands say which site they read, and name folders so that a sentence can hold them."""

import json

import pytest


@pytest.mark.parametrize("command", ["check", "status", "build"])
def test_the_site_is_named_and_so_is_one_above(small, cli, monkeypatch, command):
    monkeypatch.chdir(small.root)
    own = cli(command).stdout
    assert own.splitlines()[0].endswith(f" the site in {small.root}.")
    assert "--site" not in own
    (small.root / "notes" / "old").mkdir(parents=True)
    monkeypatch.chdir(small.root / "notes" / "old")
    first, second, *_ = cli(command).stdout.splitlines()
    assert "the bundled site" in first
    assert f'--site "{small.root}"' in second


@pytest.mark.parametrize("command", [("check", "--format", "json"), ("word", "--list", "en")])
def test_a_site_above_is_kept_out_of_data(small, cli, monkeypatch, command):
    monkeypatch.chdir(small.path("fr"))
    result = cli(*command)
    assert f'--site "{small.root}"' in result.stderr
    if "json" in command:
        assert json.loads(result.stdout)["site"] != small.root.as_posix()
    else:
        assert len(result.stdout.split()) == 2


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
