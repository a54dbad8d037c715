import pytest

from tests.content.small_site import MESSAGES, SETTINGS

PO = "fr/messages.po"


@pytest.fixture
def run(small, cli):
    return lambda *arguments: cli("translations", *arguments, "--site", small.root)


def declare(small, messages):
    (small.root / "templates" / "messages" / "tests.toml").write_text(messages, encoding="utf-8")


def test_a_new_language_builds_at_once_with_few_warnings(small, run):
    assert run("add", "AR").exit_code == 0
    last = 'nb = { list = "en" }\n'
    assert small.text("site.toml") == SETTINGS.replace(last, f'{last}ar = {{ list = "en" }}\n')
    assert "nplurals=6" in small.text("ar/messages.po")
    site = small.read()
    assert (site.settings.languages["ar"].name, site.settings.languages["ar"].direction) == (
        "العربية",
        "rtl",
    )
    assert site.pages["ar"]["help"].language == site.catalogs["ar"].language_of("t-play") == "en"
    assert sorted(p.kind for p in small.problems()) == ["missing-page"] * 4 + ["untranslated"]


@pytest.mark.parametrize(
    "languages",
    [
        'languages = { en = { list = "en" } }',
        'languages.en.list = "en"',
        '[languages.en]\nlist = "en"',
        '[languages]\nen.list = "en"',
        '[languages]\nen = { list = "en" } # English',
        '[languages]\nen = { list = "en" }\n[languages.fr]\nlist = "fr"',
        '[languages.en]\nlist = "en"\n[colours.dark]\n[languages.fr]\nlist = "fr"',
    ],
)
def test_a_language_is_added_however_the_others_are_written(small, run, languages):
    small.write("site.toml", SETTINGS.partition("[languages]")[0] + languages)
    assert run("add", "no_NO", "--list", "fr").exit_code == 0
    site = small.read()
    assert site.settings.languages["nb"].default_list == "fr"
    assert site.catalogs["nb"].text("t-play") == "Spill"


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("add", "no"), 'already has the language "nb"'),
        (("add", "German"), "not a known language"),
        (("add", "de", "--list", "de"), "en, fr"),
        (("done", "en"), "not translated into"),
        (("done", "fr", "help", "hepl"), 'Did you mean "help"?'),
    ],
)
def test_a_refusal_changes_nothing(small, run, arguments, words):
    small.replace("en/help.md", "ready", "done")
    before = {path: path.read_bytes() for path in small.root.rglob("*.*")}
    result = run(*arguments)
    assert result.exit_code == 1
    assert words in result.output
    assert {path: path.read_bytes() for path in small.root.rglob("*.*")} == before


def test_update_keeps_translations_and_comments_and_is_stable(small, run):
    small.replace(PO, 'msgid "Play', '# Keep it short.\nmsgid "Play')
    small.replace(PO, 'msgid ""\nmsgstr ""\n', '# By Ann.\nmsgid ""\nmsgstr ""\n"X-Own: 1\\n"\n')
    small.replace(PO, "Démarrer", 'Dé\\"mar\\\\rer\\n50 %')
    small.append(PO, "# The end.")
    before = small.read().catalogs
    run("update")
    text = small.text(PO)
    assert "# The end." in text
    assert "# Keep it short.\n#. Stage 4, the pages.\n#. A button.\n#: tests.t-play\n" in text
    assert text.startswith("# By Ann.\n")
    assert "X-Own: 1" in text
    assert all("#. " in entry for entry in text.split("\n\n")[1:] if "#~" not in entry)
    assert small.read().catalogs == before
    assert run("update").output.count("is up to date") == 3


@pytest.mark.parametrize(
    "reworded", ['t-play = { text = "Begin"', 't-other = { text = "Play one round"']
)
def test_a_reworded_message_keeps_its_translation_as_fuzzy(small, run, reworded):
    run("update")
    declare(small, MESSAGES.replace('t-play = { text = "Play a round"', reworded))
    run("update")
    text = reworded.partition("text = ")[2]
    assert f'#, fuzzy\n#| msgid "Play a round"\nmsgid {text}\nmsgstr "Démarrer"' in small.text(PO)
    assert "fuzzy" not in small.text("en/messages.po")
    assert "Wrote" not in run("update").output


def test_an_unused_translation_is_kept_and_can_come_back(small, run):
    declare(small, MESSAGES.partition("\n")[2])
    run("update")
    assert '#~ msgid "Play a round"\n#~ msgstr "Démarrer"' in small.text(PO)
    assert "Wrote" not in run("update").output
    declare(small, MESSAGES)
    run("update")
    assert '#~ msgid "Play a round"' not in small.text(PO)
    assert small.read().catalogs["fr"].text("t-play") == "Démarrer"


def test_a_message_that_gains_a_plural_keeps_its_translation(small, run):
    declare(small, MESSAGES.replace('a round",', 'a round", plural = "Play {count} rounds",'))
    run("update")
    assert 'rounds"\nmsgstr[0] "Démarrer"\nmsgstr[1] ""' in small.text(PO)


def test_update_makes_a_missing_catalog_from_the_bundled_one(small, run):
    small.path(PO).unlink()
    run("update")
    assert small.read().catalogs["fr"].language_of("lists-play") == "fr"


def test_update_reaches_a_catalog_that_the_settings_do_not_name(small, run):
    small.write("cs/messages.po", 'msgid "Play a round"\nmsgstr "Hrát"\n')
    assert run("update").exit_code == 0
    assert '#: tests.t-play\nmsgid "Play a round"\nmsgstr "Hrát"' in small.text("cs/messages.po")
    assert small.text("site.toml") == SETTINGS


def test_update_reaches_the_catalog_of_a_source_language_that_is_not_published(small, run):
    small.replace("site.toml", 'en = { list = "en" }\n', "")
    small.write("en/messages.po", 'msgid "Play a round"\nmsgstr "Play"\n')
    assert run("update").exit_code == 0
    assert '#: tests.t-play\nmsgid "Play a round"\nmsgstr "Play"' in small.text("en/messages.po")


def test_update_writes_nothing_while_a_catalog_is_broken(small, run):
    small.replace("nb/messages.po", '"Spill"', '"Spill')
    before = small.text(PO), small.text("nb/messages.po")
    result = run("update")
    assert result.exit_code == 1
    assert "nb/messages.po:8: error" in result.output
    assert (small.text(PO), small.text("nb/messages.po")) == before


def test_done_marks_the_pages_named_or_all(small, run):
    small.replace("en/help.md", "ready", "done")
    run("done", "FR", "words")
    assert len(small.found()) == 2
    run("done", "FR", "help.md")
    assert small.found() == ["nb/help.md:9 warning stale"]
    run("done", "no")
    assert small.found() == []
    assert small.text("nb/translated-from/history.md") == small.text("en/history.md")
