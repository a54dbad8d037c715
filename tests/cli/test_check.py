import json

from generator.locations import BUNDLED


def test_the_shipped_content_has_no_problem(cli):
    result = cli("check", "--strict", "--site", BUNDLED)
    assert result.exit_code == 0
    assert result.output == f"Checking the bundled site ({BUNDLED}).\nNo problems.\n"


def test_a_warning_fails_only_when_strict_and_nothing_is_written(small, cli):
    small.path("fr/help.md").unlink()
    before = sorted(small.root.rglob("*"))
    result = cli("check", "--site", small.root)
    assert result.exit_code == 0
    assert f"{small.path('fr/help.md').as_posix()}:1: warning: " in result.stdout
    assert result.stderr == ""
    assert result.output.endswith("Found 1 warning.\n")
    assert cli("check", "--strict", "--site", small.root).exit_code == 1
    assert sorted(small.root.rglob("*")) == before


def test_json(small, cli):
    small.append("fr/help.md", "[a](hepl.md)")
    result = cli("check", "--format", "json", "--site", small.root)
    assert result.exit_code == 1
    assert json.loads(result.output) == {
        "site": small.root.as_posix(),
        "errors": 1,
        "warnings": 0,
        "problems": [
            {
                "path": small.path("fr/help.md").as_posix(),
                "line": 13,
                "severity": "error",
                "kind": "broken-link",
                "cause": 'This link is broken: the site has no page "hepl.md".',
                "remedy": 'Did you mean "help.md"?',
            }
        ],
    }


def test_github_annotations_are_relative_and_escaped(small, cli, monkeypatch):
    monkeypatch.chdir(small.root.parent)
    small.write("en/a,50%.md", "# A")
    result = cli("check", "--format", "github", "--site", small.root)
    assert result.exit_code == 1
    assert result.stdout.splitlines()[1].startswith(
        '::error file=small/content/en/a%2C50%25.md,line=1,title=page-name::"a,50%25" would not'
    )


def test_a_mistake_in_a_template_is_found_too(small, cli):
    (small.root / "templates" / "directives").mkdir()
    (small.root / "templates" / "directives" / "example.html").write_text("\n{{ nope }}")
    result = cli("check", "--site", small.root)
    assert result.exit_code == 1
    assert "example.html:2: error: " in result.output


def test_the_problems_of_changed_files_come_first(small, cli, monkeypatch):
    monkeypatch.chdir(small.root)
    for name in ("fr/history.md", "nb/history.md"):
        small.path(name).unlink()
    small.replace("nb/messages.po", '"Spill"', '""')
    (small.root / "changed.txt").write_bytes(b"content/nb/messages.po\r\nREADME.md\r\n")
    lines = cli("check", "--format", "github", "--changed", "changed.txt").stdout.splitlines()
    files = [line.partition("file=content/")[2].partition(",")[0] for line in lines[1:-1]]
    assert files == ["nb/messages.po", "nb/history.md", "fr/history.md"]
