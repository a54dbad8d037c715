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
    ],
)
def test_a_name_that_cannot_be_copied(small, cli, name, advice):
    result = cli("template", name, "--site", small.root)
    assert (result.exit_code, advice in result.output) == (1, True)


def test_all_can_be_listed(cli):
    assert "client/main.js\n" in cli("template", "--all").output
