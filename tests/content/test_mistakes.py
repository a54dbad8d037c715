"""Each planted mistake is reported once, with its file, line, cause and remedy."""

import pytest

PO, PAGE, TOML = "nb/messages.po", "nb/help.md", "site.toml"
PLAY, LAST = 'msgstr "Spill"', "Trykk på"

# The file, the text to replace and what replaces it, then the line, severity and kind,
# and words that the message must hold.
EDITS = [
    (PO, PLAY, 'msgstr "Spill', "8 error po-unclosed", "closing quote"),
    (PO, PLAY, "msgstr Spill", "8 error po-unquoted", "straight quote"),
    (PO, PLAY, "msgstr “Spill”", "8 error po-unquoted", "straight quote"),
    (PO, PLAY, 'msgstr "Spill "nå""', "8 error po-inner-quote", '\\"'),
    (PO, PLAY, 'msgstr "Spill\\å"', "8 error po-escape", "backslash"),
    (PO, PLAY, 'msgtsr "Spill"', "8 error po-syntax", "msgstr"),
    (PO, PLAY, f"{PLAY}\nen runde", "9 error po-syntax", "quote"),
    (PO, "msgstr[1]", "#~ msgstr[1]", "16 error po-syntax", "#~"),
    (PO, "msgid_plural", 'msgstr ""\nmsgid_plural', "15 error plural-forms", "msgstr[0]"),
    (PO, PLAY, "", "7 error po-order", "no msgstr"),
    (PO, PLAY, f'{PLAY}\nmsgstr "Lek"', "9 error po-order", "second msgstr"),
    (PO, PLAY, f'{PLAY}\nmsgid "Play a round"\n{PLAY}', "9 error duplicate-message", "line 7"),
    (PO, PLAY, f"<<<<<<< HEAD\n{PLAY}\n=======\n>>>>>>> b", "8 error merge-conflict", "delete"),
    (PO, PLAY, 'msgstr "Spill pÃ¥"', "8 error garbled-text", "Windows-1252"),
    (PO, PLAY, 'msgstr "Spill {name}"', "8 error unknown-placeholder", "{name}"),
    (PO, PLAY, 'msgstr[0] "Spill"', "8 error plural-forms", "no plural"),
    (PO, PLAY, 'msgstr ""', "8 warning untranslated", "Play a round"),
    (PO, PLAY, 'msgstr " "', "8 warning untranslated", "Play a round"),
    (PO, 'msgid "Play', '#, fuzzy\nmsgid "Play', "9 warning fuzzy", "Needs work"),
    (PO, f'msgid "Play a round"\n{PLAY}', "", "1 warning missing-message", "translations update"),
    (PO, "morgen, {name}", "morgen", "11 error missing-placeholder", "{name}"),
    (PO, "morgen, {name}", "morgen, %(name)s", "11 error missing-placeholder", "{name}"),
    (PO, "morgen, {name}", "morgen, {navn}", "11 error unknown-placeholder", "{name}"),
    (PO, "morgen, {name}", "morgen, {nmae}", "11 error unknown-placeholder", 'mean "{name}"'),
    (PO, "morgen, {name}", "morgen, { name }", "11 error broken-placeholder", "no spaces"),
    (PO, "morgen, {name}", "morgen, {{name}}", "11 error broken-placeholder", "one brace"),
    (PO, "{count} morgener", "{count morgener", "16 error broken-placeholder", "brace"),
    (PO, "{count} morgener", "{antall} morgener", "16 error unknown-placeholder", "{count}"),
    (PO, "{count} morgener", "", "15 warning missing-plural", "plural form"),
    (PO, 'msgstr[1] "{count} morgener"', "", "15 warning missing-plural", "plural form"),
    (PO, 'morgener"', 'morgener"\nmsgstr[2] "x"', "17 error plural-forms", "allows 2"),
    (PO, 'msgstr[0] "én', 'msgstr "én', "15 error plural-forms", "msgstr[0]"),
    (PO, "(n != 1)", "(n !! 1)", "5 error plural-rule", "nplurals=2"),
    (PO, "(n != 1)", "(n + 5)", "5 error plural-rule", "nplurals=2"),
    (PO, "UTF-8", "ISO-8859-1", "3 warning charset", "ISO-8859-1"),
    (PO, "Language: nb", "Language: fr", "4 warning language-mismatch", '"fr"'),
    (PAGE, LAST, "[b] (https://example.org)", "11 warning spaced-link", "space"),
    (PAGE, "# Hjelp", "#Hjelp", "1 error missing-title", "a space"),
    (PAGE, "# Hjelp", "# {{ link words }}", "1 error misplaced-directive", "title"),
    (PAGE, "# Hjelp", "---\ntitle: A\n# Hjelp", "1 error front-matter", "never ends"),
    (PAGE, "# Hjelp", "---\ntitle: A\nB\n---\n# H", "3 error front-matter", "name: value"),
    (PAGE, "# Hjelp", "---\ntitel: A\n---\n# H", "2 warning unknown-front-matter", '"title"'),
    (PAGE, "# Hjelp", "---\nlang: en\n---\n# H", "2 warning language-mismatch", '"nb"'),
    (PAGE, LAST, "##Deling", "11 warning not-a-heading", "space"),
    (PAGE, LAST, "<<<<<<< HEAD", "11 error merge-conflict", "delete"),
    (PAGE, LAST, "p\ufffd", "11 error garbled-text", "UTF-8"),
    (PAGE, LAST, "a\n[b](histroy.md)", "12 error broken-link", '"history.md"'),
    (PAGE, LAST, "[b](www.example.org)", "11 error broken-link", "https://www.example.org"),
    (PAGE, LAST, "[b](../play/nb/)", "11 error broken-link", "play/"),
    (PAGE, LAST, "[b]()", "11 error broken-link", "help.md"),
    (PAGE, LAST, "[b][c]\n\n[c]: wrods.md\n\n", "13 error broken-link", '"words.md"'),
    (PAGE, LAST, "a\n[b][nowhere]", "12 warning unknown-reference", "[nowhere]:"),
    (PAGE, LAST, "a\n[b] (help.md)", "12 warning spaced-link", "space"),
    (PAGE, LAST, "[b](#fargre)", "11 error broken-anchor", '"farger"'),
    (PAGE, LAST, "[b](words.md#x)", "11 error broken-anchor", "words-nb"),
    (PAGE, LAST, "[b](javascript:alert(1))", "11 warning unsafe-link", "javascript:"),
    (PAGE, LAST, "![b](https://example.org/a.png)", "11 error remote-picture", "beside"),
    (PAGE, LAST, "![b](a.png)", "11 error missing-picture", "a.png"),
    (PAGE, LAST, "![b](../../a.png)", "11 error picture-name", "PNG"),
    (PAGE, LAST, "{{ exemple a b }}", "11 error unknown-directive", '"example"'),
    (PAGE, LAST, "{{ word opener-1 }", "11 error broken-directive", "two braces"),
    (PAGE, LAST, "{ word opener-1 }", "11 error broken-directive", "two braces"),
    (PAGE, LAST, "{{ word opener-1", "11 error broken-directive", "two braces"),
    (PAGE, LAST, "{{ word }}", "11 error directive-arguments", "too few"),
    (PAGE, LAST, "{{ tile correct absent }}", "11 error directive-arguments", "too many"),
    (PAGE, LAST, "{{ word opener-9 }}", "11 error unknown-role", '"opener-1"'),
    (PAGE, LAST, "{{ word kaffe }}", "11 error example-word", '"kaffe"'),
    (PAGE, "double-answer", "pomme", "7 error example-word", '"pomme"'),
    (PAGE, LAST, "{{ tile green }}", "11 error unknown-tile", "correct"),
    (PAGE, LAST, "{{ label t-plya }}", "11 error unknown-label", '"t-play"'),
    (PAGE, LAST, "{{ label t-hello }}", "11 error label-placeholder", "placeholders"),
    (PAGE, LAST, "{{ figure answer }}", "11 error unknown-figure", '"answers"'),
    (PAGE, LAST, "{{ figure answers de }}", "11 error unknown-list", "en, fr"),
    (PAGE, LAST, "{{ link hjelp }}", "11 error unknown-link", '"help"'),
    (PAGE, LAST, "{{ chart leters }}\n", "11 error unknown-chart", '"letters"'),
    (PAGE, LAST, "{{ show list }}\n", "11 error unknown-show", "lists"),
    (PAGE, LAST, "Se {{ show lists }}", "11 error misplaced-directive", "line of its own"),
    (PAGE, "Finn", "Se {{ show lists }}", "3 error misplaced-directive", "line of its own"),
    (PAGE, "Finn", "{{ }}", "3 error unknown-directive", "example"),
    (PAGE, LAST, "[a]({{ link help }})", "11 error misplaced-directive", "address"),
    (PAGE, LAST, "[{{ link help }}](help.md)", "11 error misplaced-directive", "inside a link"),
    (PAGE, LAST, "```\n", "11 error unclosed-code", "```"),
    (PAGE, LAST, "<!-- note", "11 error unclosed-comment", "-->"),
    (PAGE, LAST, ">" * 17, "11 error nesting-too-deep", "16"),
    (PAGE, LAST, "ord " * 5001, "11 error paragraph-too-long", "20,000"),
    (TOML, '"Small"', '"Small', "1 error settings-syntax", "quotes"),
    (TOML, '"Small"', '""', "1 error setting-empty", "title"),
    (TOML, 'title = "Small"', "", "1 error setting-missing", '"like this"'),
    (TOML, '"small"', '"my site"', "2 error site-id", "letters"),
    (TOML, "2026-01-01", "0001-01-01", "4 error first-day", "Check the year"),
    (TOML, '"seed"', '"seed"\nbase_ur = "/"', "4 error unknown-setting", '"base_url"'),
    (TOML, '"seed"', '"seed"\nbase_url = "example.org"', "4 error base-url", "https://"),
    (TOML, "2026-01-01", '"2026-01-01"', "4 error setting-type", "without quotes"),
    (TOML, 'language = "en"', 'language = "de"', "5 error source-language", "en, fr, nb"),
    (TOML, '"fr"]', '"fr", "enn"]', "6 error unknown-list", '"en"'),
    (TOML, '"fr" }', '"nb" }', "11 error unpublished-list", '"nb"'),
    (TOML, '{ list = "fr" }', '"fr"', "11 error setting-type", "list ="),
    (TOML, '"fr" }', '"fr", nam = "F" }', "11 error unknown-setting", '"name"'),
    (TOML, "\n\n# The c", '\nxx = { list = "en" }\n#', "13 error unknown-language", "pt-BR"),
    (TOML, "\n\n# The c", '\nno = { list = "en" }\n#', "13 error duplicate-language", '"nb"'),
    (TOML, "colours.light", "colours.ligth", "15 error unknown-setting", '"light"'),
    (TOML, "accent", "acent", "16 error unknown-setting", '"accent"'),
    (TOML, "#123456", "red; x", "16 error colour", "hexadecimal"),
]

# A file and its new contents, or None to delete it.
FILES = [
    (TOML, None, "1 error missing-file", "ordspill init"),
    (PO, None, "1 error missing-file", "translations update"),
    (PAGE, None, "1 warning missing-page", "en/help.md"),
    (PAGE, b"<!-- to do -->", "1 error missing-title", "title"),
    (PAGE, b"", "1 error missing-title", "title"),
    (PAGE, "# Hjelp\n\nBlåbær".encode("cp1252"), "3 error encoding", "Windows-1252"),
    (PAGE, b"# Hjelp\n\n\0", "3 error encoding", "UTF-8"),
    (PO, 'msgid "a"\nmsgstr "å"'.encode("cp1252"), "2 error encoding", "Windows-1252"),
    (PAGE, b"# A\n\n" * 400_001, "1 error file-too-large", "2 MB"),
    ("nb/hjelp.md", b"# A", "1 warning no-source-page", "en/hjelp.md"),
    ("nb/help.md.txt", b"# A", "1 warning not-a-page", "help.md"),
    ("en/play.md", b"# A", "1 error reserved-page-name", "Rename"),
    ("en/index.md", b"# A", "1 error reserved-page-name", "Rename"),
    ("en/My page.md", b"# A", "1 error page-name", "small letters"),
    ("de/help.md", b"# A", "1 warning unlisted-language", "translations add de"),
    ("no/help.md", b"# A", "1 error duplicate-language", '"nb"'),
    ("nb/translated-from/help.md", b"\xff", "1 warning damaged-record", "en/help.md"),
]


def assert_reported(small, name, expected, words):
    assert small.found() == [f"{name}:{expected}"]
    (problem,) = small.problems()
    assert words in f"{problem.cause} {problem.remedy}"
    assert problem.cause.endswith(".")
    assert problem.remedy.endswith((".", "?"))


def test_the_small_site_is_sound(small):
    assert small.found() == []


@pytest.mark.system
@pytest.mark.parametrize(
    ("name", "old", "new", "expected", "words"), EDITS, ids=[e[3] for e in EDITS]
)
def test_a_mistake_in_a_file(small, name, old, new, expected, words):
    small.replace(name, old, new)
    assert_reported(small, name, expected, words)


@pytest.mark.parametrize(("name", "data", "expected", "words"), FILES, ids=[f[2] for f in FILES])
def test_a_mistaken_file(small, name, data, expected, words):
    if data is None:
        small.path(name).unlink()
    else:
        small.write(name, data)
    assert_reported(small, name, expected, words)


def test_one_run_reports_every_mistake(small):
    small.replace(TOML, "accent", "acent")
    small.replace(PO, PLAY, 'msgstr "Spill')
    small.replace(PO, "morgen, {name}", "morgen")
    small.append(PAGE, "[a](b.md)\n`{{ nope }}`\n{{ nope }} {{ word kaffe }}")
    small.path("fr/words.md").unlink()
    assert small.found() == [
        "fr/words.md:1 warning missing-page",
        "nb/help.md:13 error broken-link",
        "nb/help.md:15 error example-word",
        "nb/help.md:15 error unknown-directive",
        "nb/messages.po:8 error po-unclosed",
        "nb/messages.po:11 error missing-placeholder",
        "site.toml:16 error unknown-setting",
    ]


def test_lines_are_counted_past_front_matter_comments_and_code(small):
    small.write(PAGE, "\n\n---\ntitle: A\n---\n<!--\n\n-->\n```\nx\n```\n- a\n  - {{ nope }}\n")
    small.append(PAGE, "## B\n## C")
    assert small.found() == ["nb/help.md:13 error unknown-directive"]
