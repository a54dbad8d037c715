import pytest

from generator.locations import BUNDLED


@pytest.mark.parametrize("name", ["footer.html", "footer.html ", "templates\\footer.html"])
def test_a_template_is_copied_and_then_used(small, cli, name):
    assert cli("template", name, "theme.css", "--site", small.root).exit_code == 0
    copy = small.root / "templates/footer.html"
    assert copy.read_bytes() == (BUNDLED / "templates/footer.html").read_bytes()
    assert (small.root / "templates/styles/theme.css").is_file()
    assert "Unchanged" in cli("template", "--site", small.root).output

    copy.write_text("<p>Class 5B</p>")
    assert "Differs" in cli("template", "--site", small.root).output
    assert cli("build", "--site", small.root, "--out", small.root / "out").exit_code == 0
    assert "Class 5B" in (small.root / "out/en/help/index.html").read_text()


def test_a_copy_is_never_overwritten(small, cli):
    (small.root / "templates/footer.html").write_text("Mine")
    result = cli("template", "brand", "footer.html", "--site", small.root)
    assert (result.exit_code, "exists already" in result.output) == (1, True)
    assert (small.root / "templates/footer.html").read_text() == "Mine"
    assert not (small.root / "templates/brand.html").exists()


@pytest.mark.parametrize(
    ("name", "advice"),
    [
        ("foter.html", 'Did you mean "footer.html"?'),
        ("../content/site.toml", "--all"),
        ("footer", "footer.html or styles/footer.css"),
        ("messages/game.toml", "messages.po"),
        *((name, "templates/site.js") for name in ("game.html", "client/main.js", "main.js")),
    ],
)
def test_a_name_that_cannot_be_copied(small, cli, name, advice):
    result = cli("template", name, "--site", small.root)
    assert (result.exit_code, advice in result.output) == (1, True)


def test_a_script_of_ones_own_begins_with_an_example(small, cli):
    assert cli("template", "site.js", "--site", small.root).exit_code == 0
    assert "ordspill:round-ended" in (small.root / "templates/site.js").read_text()
    assert small.problems() == []


def test_all_but_the_game_itself_can_be_listed(cli):
    names = cli("template", "--all").stdout.split()
    assert {"article.html", "styles/game.css", "styles/theme.css", "site.js"} <= set(names)
    assert not [name for name in names if name.startswith(("client/", "bundle/", "game.html"))]
