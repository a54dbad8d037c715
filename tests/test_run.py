"""`run.py` asks the system for as little as it can, and only as root."""

import pytest

import run

APT = "apt-get install --yes --no-install-recommends"


@pytest.fixture
def commands(monkeypatch):
    """What would have been run, on a Debian that has only apt-get, where all that may fail does."""
    seen = []
    monkeypatch.setattr(run, "run", lambda *words: seen.append(" ".join(map(str, words))))
    monkeypatch.setattr(run, "succeeds", lambda *words, **_: run.run(*words))
    monkeypatch.setattr(run.shutil, "which", lambda name, **_: name == "apt-get")
    monkeypatch.setattr(run.os, "geteuid", lambda: 0)
    monkeypatch.setenv("DEBIAN_FRONTEND", "")
    return seen


def test_chromium_is_sought_then_downloaded_then_installed(commands):
    run.provide_chromium()
    steps = [
        "chromium.py",
        "playwright install",
        "apt-get update",
        f"{APT} chromium",
        "chromium.py",
    ]
    assert all(step in command for step, command in zip(steps, commands, strict=True))


def test_a_chromium_that_starts_is_enough(commands, monkeypatch):
    monkeypatch.setattr(run, "succeeds", lambda *words: run.run(*words) is None)
    run.provide_chromium()
    assert len(commands) == 1


def test_the_system_tests_get_the_whole_of_chromium_although_a_shell_starts(commands, monkeypatch):
    monkeypatch.setattr(run, "succeeds", lambda *_words: True)
    monkeypatch.setattr(run, "install", lambda *_extras: None)
    run.test_system([])
    assert any(command.startswith(APT) and "chromium" in command.split() for command in commands)


def test_anybody_but_root_is_given_the_one_command(commands, monkeypatch):
    monkeypatch.setattr(run.os, "geteuid", lambda: 1000)
    with pytest.raises(SystemExit, match=f"\nsudo {APT} nginx-light gettext$"):
        run.provide_programs({"nginx": "nginx-light", "apt-get": "apt", "msgfmt": "gettext"})
    assert commands == []


def test_a_python_without_ensurepip_needs_its_package(commands, monkeypatch):
    monkeypatch.setattr(run.importlib.util, "find_spec", lambda _name: None)
    monkeypatch.setattr(run.venv, "create", lambda *_folder, **_: commands.append("create"))
    run.create_environment()
    assert commands[-2].startswith(f"{APT} python3.{run.sys.version_info.minor}-venv")
    assert commands[-1] == "create"
