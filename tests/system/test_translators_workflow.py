"""The steps of docs/deploy/translations.yml on a pull request, and its preview from disk."""

import os
import shlex
import subprocess
import sys

import pytest
import yaml

from generator.locations import BUNDLED
from tests.conftest import copy_site, run_command, translate_stage
from tests.system.browsers import firefox, webkit
from tests.system.hosting import wait_until

pytestmark = pytest.mark.system

WORKFLOW = yaml.safe_load((BUNDLED / "docs/deploy/translations.yml").read_text("utf-8"))
STEPS = WORKFLOW["jobs"]["check"]["steps"]


def shell(script, folder):
    preamble = (
        f'ordspill() {{ {shlex.quote(sys.executable)} -m generator "$@"; }}\n'
        'git() { command git -c user.name=Test -c user.email=test@example.org "$@"; }\n'
    )
    environment = os.environ | {"PYTHONPATH": str(BUNDLED), "GIT_CONFIG_GLOBAL": os.devnull}
    done = subprocess.run(
        ["bash", "-ec", preamble + script],
        cwd=folder,
        env=environment,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    """The folder and the output of a run, on a pull request with the first stage of Finnish."""
    folder = tmp_path_factory.mktemp("pull-request")
    site = copy_site(folder / "site")
    for language in ("cs", "et", "fi"):
        run_command("translations", "add", language, "--site", site)
    shell("git init -b main; git add .; git commit -m Start; git switch -c finnish", site)
    translate_stage(site / "content/fi/messages.po", 1)
    shell("git commit -am Finnish; git switch main; git merge --no-ff -m Merge finnish", site)
    depth = STEPS[0]["with"]["fetch-depth"]
    shell(f"git clone --depth {depth} {site.as_uri()} checkout", folder)
    scripts = [step["run"] for step in STEPS if "ordspill" in step.get("run", "")]
    return folder / "checkout", shell("\n".join(scripts), folder / "checkout")


def test_the_authors_problems_are_among_the_ten_that_github_marks(run):
    warnings = [line for line in run[1].splitlines() if line.startswith("::warning")]
    assert len(warnings) > 10
    assert "file=content/fi/messages.po" in warnings[0]


def test_it_makes_what_it_uploads(run):
    uploads = [step for step in STEPS if "upload-artifact" in step.get("uses", "")]
    assert [(run[0] / step["with"]["path"]).exists() for step in uploads] == [True, True]


@pytest.mark.parametrize("open_browser", [firefox, webkit])
def test_the_preview_plays_from_disk(run, open_browser, tmp_path):
    preview = (run[0] / "build/preview").as_uri()
    with open_browser(tmp_path) as tab:
        tab.visit(f"{preview}/fi.html")
        tab.find('[href$="screen=coach"]').click()
        tab.enter("iframe")
        assert tab.find("[data-coach-summary]").text.startswith("⟦")
        assert tab.read("[data-meaning]", "node.textContent")[0]
        tab.visit(f"{preview}/fi/index.html?screen=new")
        tab.find("main[data-ready]")
        assert tab.read("[data-tile][data-state]", "1") == []
        tab.find("header a.icon-button").click()
        wait_until(lambda: tab.read("article[data-untranslated]", "1"))
