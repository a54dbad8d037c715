def test_a_build_gives_an_unfinished_translation_one_line_and_hides_no_mistake(cli, site, tmp_path):
    for page in ("history", "strategy"):
        (site / f"content/fr/{page}.md").unlink()
    (site / "wordlists/en/clues.csv").write_text("word,clue\n")
    build = ("build", "--site", site, "--out", tmp_path / "out")
    unfinished, mistake = (line for line in cli(*build).output.splitlines() if "warning:" in line)
    assert "content/fr:1: warning: This translation is unfinished, with 2 warnings." in unfinished
    assert "clues.csv:1" in mistake
    for command in ((*build, "--strict"), ("check", "--site", site)):
        assert cli(*command).output.count("This page is not translated") == 2
