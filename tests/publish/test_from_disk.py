import tomlkit


def test_a_site_that_does_not_publish_its_source_language_has_a_preview(site, cli):
    cli("translations", "add", "he", "--site", site)
    path = site / "content/site.toml"
    settings = tomlkit.parse(path.read_text("utf-8"))
    del settings["languages"]["en"]
    path.write_text(tomlkit.dumps(settings), "utf-8")
    out = site / "preview"
    assert cli("translations", "preview", "--site", site, "--out", out).exit_code == 0
    assert "⟦Daily word game⟧" in (out / "he/index.html").read_text("utf-8")
    assert [(out / name).exists() for name in ("he.html", "en.html", "en")] == [True, False, False]


def test_a_mistake_is_reported_and_no_preview_is_written(site, cli):
    (site / "content/fr/help.md").write_text("# Aide\n\n{{ couleur correct }}\n", "utf-8")
    result = cli("translations", "preview", "--site", site, "--out", site / "preview")
    assert (result.exit_code, (site / "preview").exists()) == (1, False)
    assert "fr/help.md:3: error" in result.stderr
