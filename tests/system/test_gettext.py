"""The catalogs survive GNU gettext's tools, and what those write gives the same site."""

import subprocess

import pytest

from generator.locations import BUNDLED
from tests.content.small_site import MESSAGES, make_small_site

pytestmark = pytest.mark.system


def gettext(*command):
    result = subprocess.run(command, capture_output=True, check=False)
    assert (result.returncode, result.stderr.decode()) == (0, "")


@pytest.mark.parametrize(
    "path", sorted(BUNDLED.glob("content/*/messages.po")), ids=lambda path: path.parent.name
)
def test_a_shipped_catalog_passes_msgfmt(path, tmp_path):
    gettext("msgfmt", "--check", "--output-file", tmp_path / "messages.mo", path)


def test_updated_catalogs_survive_msgfmt_and_msgcat(tmp_path, cli):
    small = make_small_site(tmp_path)
    small.replace("nb/messages.po", "God morgen,", '50 % \\"ferdig\\" ' + "og så videre " * 9)
    reworded = MESSAGES.replace("Play a round", "Play one round")
    without_days = reworded.rpartition("t-days")[0]
    for messages in (MESSAGES, reworded, without_days):
        (tmp_path / "templates" / "messages" / "tests.toml").write_text(messages)
        assert cli("translations", "update", "--site", tmp_path).exit_code == 0
        for language in ("ar", "ja", "pl", "pt-BR"):
            cli("translations", "add", language, "--site", tmp_path)
        before = small.read().catalogs
        for language in before:
            path = small.path(f"{language}/messages.po")
            written = path.read_bytes()
            gettext("msgfmt", "--check", "--output-file", tmp_path / "messages.mo", path)
            gettext("msgcat", "--width=40", "--output-file", path, path)
            assert path.read_bytes() != written
        assert len(before) == 7
        assert small.read().catalogs == before
