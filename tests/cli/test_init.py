"""`ordspill init` starts a site of one's own, and overwrites nothing."""

import pytest

from tests.publish.sites import plant, tree


def words(cli, site, list_id):
    result = cli("word", "--site", site, "--list", list_id, "--date", "2027-03-01", "--days", 9)
    assert result.exit_code == 0
    return result.stdout


def test_by_default_it_is_an_exact_copy_beside_what_is_there(cli, site, tmp_path):
    plant({"README.md": b"mine"}, tmp_path / "new")
    assert cli("init", tmp_path / "new").exit_code == 0
    assert tree(tmp_path / "new") == tree(site) | {"README.md": b"mine"}


@pytest.mark.parametrize(
    ("option", "value", "setting"),
    [
        ("--seed", 'blå "bær"', r'seed = "blå \"bær\""'),
        ("--first-day", "2027-02-03", "first_day = 2027-02-03"),
    ],
)
def test_a_seed_or_first_day_gives_a_schedule_of_its_own(
    cli, site, tmp_path, option, value, setting
):
    new = tmp_path / "new"
    cli("init", new, option, value)
    settings = (new / "content/site.toml").read_text("utf-8")
    assert setting in settings.splitlines()
    assert settings.count("#") == (site / "content/site.toml").read_text("utf-8").count("#")
    for list_id in ("en", "fr", "nb"):
        assert words(cli, new, list_id) != words(cli, site, list_id)


def test_an_id_changes_only_that_line(cli, site, tmp_path):
    cli("init", tmp_path / "new", "--id", "mine")
    expected = tree(site)
    settings = expected["content/site.toml"].replace(b'id = "ordspill"', b'id = "mine"')
    assert tree(tmp_path / "new") == expected | {"content/site.toml": settings}


def test_another_site_is_copied_with_its_templates(cli, site, tmp_path):
    plant({"templates/footer.html": b"<footer></footer>"}, site)
    cli("init", tmp_path / "new", "--site", site)
    assert tree(tmp_path / "new") == tree(site)


@pytest.mark.parametrize("name", ["content/site.toml", "wordlists/mine.txt", "content"])
def test_it_refuses_to_overwrite(cli, tmp_path, name):
    plant({name: b"mine"}, tmp_path)
    result = cli("init", tmp_path)
    assert result.exit_code == 1
    assert "exists already" in result.stderr
    assert tree(tmp_path) == {name: b"mine"}


@pytest.mark.parametrize(("option", "value"), [("--id", "no spaces!"), ("--seed", "")])
def test_a_bad_setting_starts_nothing(cli, tmp_path, option, value):
    result = cli("init", tmp_path / "new", option, value)
    assert result.exit_code == 1
    assert option.removeprefix("--") in result.stderr
    assert not (tmp_path / "new").exists()
