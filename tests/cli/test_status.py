import re
from html import unescape

import pytest

from tests.conftest import translate_stage
from tests.publish.sites import tree


def rows(output, language):
    table = output.partition(f"{language}: ")[2].partition("\n\n")[0]
    return {
        name: tuple(map(int, counts.split()))
        for name, counts in re.findall(r"(\S+) \(\w+\)((?: +\d+){3})", table)
    }


def test_the_table_counts_sections_and_messages(small, cli):
    small.replace("en/help.md", "are ready", "are <done>")
    small.path("fr/words.md").unlink()
    small.replace("fr/messages.po", '"Démarrer"', '""')
    small.replace(
        "fr/messages.po", 'msgid "Good', '#, fuzzy\n#| msgid "Good day, {name}"\nmsgid "Good'
    )
    result = cli("status", "--site", small.root)
    french = rows(result.output, "fr")
    assert result.exit_code == 0
    assert (french["help.md"], french["words.md"]) == ((2, 1, 0), (0, 0, 1))
    assert french["messages.po"] == (rows(result.output, "nb")["messages.po"][0] - 2, 1, 1)
    assert (
        "help.md:9: stale: Sharing\n      Sharing When you are [-ready,-] [+<done>,+] press"
        in result.output
    )
    assert "Good [-day,-] [+morning,+] {name}" in result.output
    assert "messages.po:8: missing: Play a round" in result.output
    assert re.search(r"history.md .* never marked as done", result.output)


def test_the_report_stands_alone_and_shows_changes_and_mistakes(small, cli, tmp_path):
    small.replace("en/help.md", "are ready", "are <done>")
    small.replace("nb/messages.po", '"Spill"', '"Spill')
    result = cli("status", "--site", small.root, "--html", tmp_path / "out" / "status.html")
    html = (tmp_path / "out" / "status.html").read_text(encoding="utf-8")
    assert result.exit_code == 1
    assert "<del>ready,</del>" in html
    assert "<ins>&lt;done&gt;,</ins>" in html
    assert "nb/messages.po:8</code> This text has no closing quote." in html
    assert not re.search(r'src=|href="[^#]|url\(', html)


def test_one_language_is_told_which_stage_is_done_and_what_is_next(small, cli):
    cli("translations", "add", "fi", "--site", small.root)
    output = cli("status", "fi", "--site", small.root).stdout
    assert re.search(r"Stage 1, the game +\d\d messages left, \d\d\d words", output)
    assert 'In content/fi/messages.po, fill in msgstr wherever it says "Stage 1"' in output
    assert "fr:" not in output

    translate_stage(small.path("fi/messages.po"), 1)
    output = cli("status", "FI", "--site", small.root).stdout
    assert re.search(r"Stage 1, the game +done", output)
    assert "Next: Stage 2, the dialogs" in output

    for number in (2, 3, 4):
        translate_stage(small.path("fi/messages.po"), number)
    output = cli("status", "fi", "--site", small.root).stdout
    assert "Create content/fi/help.md and translate it." in output

    for name in ("help", "strategy", "history", "words"):
        small.write(f"fi/{name}.md", small.text(f"en/{name}.md"))
    output = cli("status", "fi", "--site", small.root).stdout
    assert "Give each answer a short meaning in wordlists/en/meanings/fi.tsv." in output


@pytest.mark.parametrize(
    ("language", "reason"),
    [("sv", "translations add sv"), ("en", "source language"), ("german", 'the code "de"')],
)
def test_a_language_with_no_status_is_refused(small, cli, language, reason):
    result = cli("status", language, "--site", small.root)
    assert (result.exit_code, reason in result.stderr) == (1, True)


def test_a_source_language_that_is_not_english_has_its_missing_messages_listed(small, cli):
    cli("translations", "add", "fi", "--site", small.root)
    for name in ("help", "strategy", "history", "words"):
        small.write(f"fi/{name}.md", small.text(f"en/{name}.md"))
    small.replace("site.toml", 'source_language = "en"', 'source_language = "fi"')
    output = cli("status", "--site", small.root).stdout
    assert rows(output, "fi")["messages.po"][2] > 200
    assert "missing: Daily word game" in cli("status", "fi", "--site", small.root).stdout


def test_the_report_has_the_source_of_what_is_left_and_nothing_that_is_done(small, cli, tmp_path):
    small.append("en/help.md", "## New\n\nSee [the *words*](words.md).")
    small.replace("fr/messages.po", 'msgid "Play a round"\nmsgstr "Démarrer"\n', "")
    small.path("fr/words.md").unlink()
    cli("status", "fr", "--site", small.root, "--html", tmp_path / "status.html")
    html = (tmp_path / "status.html").read_text(encoding="utf-8")
    entry, section, page, *_ = map(unescape, re.findall(r"<pre[^>]*>(.*?)</pre>", html, re.DOTALL))
    assert (section, page) == ("## New\n\nSee [the *words*](words.md).", "# words en\n")
    assert ("Good morning" in html, "Norsk" in html) == (False, False)
    small.append("fr/messages.po", entry.replace('msgstr ""', 'msgstr "Jouer"'))
    assert small.read().catalogs["fr"].text("t-play") == "Jouer"


def test_a_message_that_holds_others_back_says_so(small, cli):
    small.replace("fr/messages.po", 'msgstr "unfinished"', 'msgstr ""')
    output = cli("status", "fr", "--site", small.root).stdout
    assert "missing: unfinished (the rest of its sentence is not shown without it)" in output


@pytest.mark.parametrize("name", ["content/en/help.md", "templates/footer.html", "notes.html"])
def test_the_report_replaces_only_an_earlier_report(small, cli, monkeypatch, name):
    monkeypatch.chdir(small.root)
    (small.root / "notes.html").write_text("<title>Notes</title>")
    before = tree(small.root)
    result = cli("status", "--html", name)
    assert result.exit_code == 1
    assert f"Cannot write the report to {name}" in result.stderr
    assert tree(small.root) == before
    assert [cli("status", "--html", "status.html").exit_code for _ in range(2)] == [0, 0]
