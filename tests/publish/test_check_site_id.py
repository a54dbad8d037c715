"""A deploy that would file players' games under another id is stopped."""

import pytest

from generator.locations import BUNDLED
from tests.words.small_list import change


@pytest.fixture(scope="module")
def live(cli, tmp_path_factory):
    out = tmp_path_factory.mktemp("live")
    assert cli("build", "--site", BUNDLED, "--out", out).exit_code == 0
    return out


@pytest.mark.parametrize(
    ("flag", "name"), [("--against", "schedule.lock.json"), ("--against-page", "index.html")]
)
def test_a_changed_id_is_an_error_at_its_line(cli, site, live, flag, name):
    check = ("check", "--strict", "--site", site, flag, live / name)
    settings = site / "content/site.toml"
    change(settings, 'title = "Ordspill"', 'title = "Five"')
    assert cli(*check).exit_code == 0

    change(settings, 'id = "ordspill"', 'id = "five"')
    result = cli(*check)
    line = settings.read_text().splitlines().index('id = "five"') + 1
    assert result.exit_code == 1
    assert f'site.toml:{line}: error: The id is "five"' in result.stdout
    assert 'Put back id = "ordspill".' in result.stdout


def test_a_page_without_an_id_is_not_taken_for_a_match(cli, tmp_path):
    (tmp_path / "page").write_text("<h1>Coming soon</h1>")
    result = cli("check", "--site", BUNDLED, "--against-page", tmp_path / "page")
    assert result.exit_code == 1
    assert "id could not be checked" in result.stdout


def test_a_lock_without_an_id_needs_the_page(cli, site, live, tmp_path):
    old = (live / "schedule.lock.json").read_text("utf-8").replace(',"site":"ordspill"', "")
    (tmp_path / "lock").write_text(old, "utf-8")
    change(site / "content/site.toml", 'id = "ordspill"', 'id = "five"')
    result = cli("check", "--site", site, "--against", tmp_path / "lock")
    assert result.exit_code == 1
    assert "add --against-page FILE" in result.stdout
