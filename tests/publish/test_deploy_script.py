"""deploy.sh, and the workflow that runs it, against a small host on loopback."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import textwrap
import threading
from datetime import UTC, datetime
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from generator.locations import BUNDLED
from tests.cli.conftest import small, small_original
from tests.publish.sites import plant

__all__ = ["small", "small_original"]

DEPLOY = BUNDLED / "docs/deploy"


@pytest.fixture
def address(tmp_path):
    """Where the folder `www/game` is served."""
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path / "www")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield f"http://127.0.0.1:{server.server_port}/game"
        server.shutdown()


@pytest.fixture
def shell(small, tmp_path, address):
    """Runs commands in the site's folder, which has the script."""
    program = f'#!/bin/sh\nPYTHONPATH="{BUNDLED}" exec "{sys.executable}" -m generator "$@"\n'
    plant({"bin/ordspill": program.encode()}, tmp_path)
    (tmp_path / "bin/ordspill").chmod(0o755)
    shutil.copy(DEPLOY / "deploy.sh", small.root)
    path = f"{tmp_path / 'bin'}{os.pathsep}{os.environ['PATH']}"
    own = {"PATH": path, "TMPDIR": str(tmp_path), "ADDRESS": address, "no_proxy": "127.0.0.1"}
    options = {"cwd": small.root, "env": os.environ | own, "capture_output": True, "text": True}
    return lambda commands: subprocess.run(["sh", "-ec", commands], **options)


@pytest.mark.parametrize("there", [{}, {"game/schedule.lock.json": b"<h1>For sale</h1>"}])
def test_an_address_with_no_site_stops_it_until_a_first_deploy_is_declared(
    shell, small, tmp_path, there
):
    plant(there, tmp_path / "www")
    result = shell("sh deploy.sh . $ADDRESS out")
    assert result.returncode == 1
    assert not (small.root / "out").exists()
    assert shell(result.stderr.splitlines()[-1]).returncode == 0
    assert (small.root / "out/index.html").is_file()


@pytest.fixture
def step():
    """The commands of the Pages workflow."""
    workflow = (DEPLOY / "github-pages.yml").read_text("utf-8")
    return textwrap.dedent(re.search(r"run: \|\n((?: {10}.*\n)+)", workflow)[1])


def test_the_workflow_can_be_told_of_a_first_deploy_over_another_page(shell, step, tmp_path):
    plant({"game/index.html": b"<h1>Coming soon</h1>"}, tmp_path / "www")
    result = shell(step)
    assert result.returncode == 1
    assert "Run workflow" in result.stdout
    assert shell(f"FIRST_DEPLOY=true\n{step}").returncode == 0


def test_the_workflow_can_be_told_that_a_list_is_to_go(cli, shell, step, small, tmp_path):
    assert cli("build", "--site", small.root, "--out", tmp_path / "www/game").exit_code == 0
    lock = tmp_path / "www/game/schedule.lock.json"
    document = json.loads(lock.read_text("utf-8"))
    document["lists"].append(document["lists"][0] | {"list": "birds"})
    lock.write_text(json.dumps(document), "utf-8")
    result = shell(step)
    assert result.returncode == 1
    assert "--drop-list birds" in result.stdout
    assert shell(f"DROP_LIST=birds\n{step}").returncode == 0


def test_the_workflow_makes_its_first_deploy_and_checks_the_next(shell, step, small, tmp_path):
    assert shell(step).returncode == 0
    shutil.copytree(small.root / "build/site", tmp_path / "www/game")
    small.replace("site.toml", 'id = "small"', 'id = "other"')
    for commands in (step, "sh deploy.sh --first-deploy . $ADDRESS out"):
        result = shell(commands)
        assert result.returncode == 1
        assert 'Put back id = "small"' in result.stdout


def test_the_command_that_it_suggests_for_a_late_edit_works(
    cli, shell, small, tmp_path, monkeypatch
):
    monkeypatch.chdir(small.root)
    assert cli("build", "--out", tmp_path / "www/game").exit_code == 0
    late = cli("word", "--list", "en", "--date", "2026-02-01").stdout.split()[1]
    with monkeypatch.context() as clock:
        then = datetime(2026, 1, 10, tzinfo=UTC)
        clock.setattr("generator.clock.current_time", lambda: then)
        assert cli("words", "remove", late, "--list", "en").exit_code == 0

    result = shell("sh deploy.sh . $ADDRESS out")
    assert result.returncode == 1
    suggested = shlex.split(re.search("`ordspill (words postpone .*?)`", result.stdout)[1])
    assert cli(*suggested).exit_code == 0
    assert shell("sh deploy.sh . $ADDRESS out").returncode == 0
