import re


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
