"""What the interface says in each language, and what a gap falls back to."""

import json
from gettext import c2py

import pytest

from generator.content.languages import locale_of
from generator.content.messages.catalog import Catalog
from generator.content.messages.declarations import UnknownMessageError, read_messages
from generator.content.messages.po_file import default_rule, read_po
from generator.content.messages.translations import read_translations
from generator.content.messages.update import empty_entry
from generator.locations import BUNDLED
from generator.problems import Problems

PO = "fr/messages.po"


def french(small):
    return small.read().catalogs["fr"]


@pytest.mark.parametrize("text", ["% seire", "50 % ferdig", "%s %(a)d", '"a" \\ <b> & </script>'])
def test_a_translation_is_shown_as_typed(small, text):
    small.replace(PO, '"Démarrer"', json.dumps(text))
    catalog = french(small)
    assert catalog.text("t-play") == catalog.export("tests")["t-play"] == text
    assert type(catalog.text("t-play")) is str
    assert small.found() == []


def test_values_are_never_read_as_placeholders(small):
    assert french(small).text("t-hello", name="{name} \\1") == "Bonjour, {name} \\1"


def test_plurals_and_numbers_follow_the_locale(small):
    catalogs = small.read().catalogs
    days = {
        code: [catalogs[code].text("t-days", count=n) for n in (0, 1, 2.5, 1000)]
        for code in catalogs
    }
    assert days == {
        "en": ["0 mornings", "1 morning", "2.5 mornings", "1,000 mornings"],
        "fr": ["0 matin", "1 matin", "2,5 matins", "1\u202f000 matins"],
        "nb": ["0 morgener", "én morgen", "2,5 morgener", "1\u00a0000 morgener"],
    }
    assert catalogs["fr"].text("t-days", count=10**6).endswith(" matins")
    assert catalogs["fr"].export("tests")["t-days"] == {
        "one": "{count} matin",
        "other": "{count} matins",
    }


@pytest.mark.parametrize(
    ("code", "written"),
    [
        ("es", "1095 10.950"),
        ("es-MX", "1,095 10,950"),
        ("pl", "1095 10\u00a0950"),
        ("pt", "1.095 10.950"),
        ("pt-MZ", "1095 10\u00a0950"),
    ],
)
def test_thousands_are_separated_only_where_a_browser_separates_them(code, written):
    assert " ".join(map(Catalog(code, {}, {}).format, (1095, 10950))) == written


def test_french_zero_is_singular_under_an_english_header_too(small):
    small.replace(PO, "n > 1", "n != 1")
    assert french(small).text("t-days", count=0) == "0 matin"


def test_an_unfilled_third_french_form_is_reported(small):
    three = "nplurals=3; plural=(n < 2 ? 0 : n % 1000000 == 0 ? 1 : 2)"
    small.replace(PO, "nplurals=2; plural=(n > 1)", three)
    assert "fr/messages.po:15 warning missing-plural" in small.found()
    assert french(small).language_of("t-days") == "en"


def forms_chosen(language, rule, forms, folder):
    """Translate one message with these forms. Return what gives the first letter for each count."""
    message = next(m for m in read_messages(BUNDLED, "en", Problems()).values() if m.plural)
    holes = "".join(f"{{{name}}}" for name in message.placeholders)
    lines = [f'msgid ""\nmsgstr "Plural-Forms: nplurals={len(forms)}; plural={rule};\\n"\n']
    lines += [empty_entry(message, "en").partition("msgstr")[0]]
    lines += [f'msgstr[{n}] "{form and form + holes}"' for n, form in enumerate(forms)]
    (folder / "messages.po").write_text("\n".join(lines), "utf-8")
    problems, messages = Problems(), {message.key: message}
    found = read_translations(
        read_po(folder / "messages.po", problems), language, messages, problems
    )
    assert list(problems) == []
    catalog = Catalog(language, messages, {message.key: found[message.key].wording})
    return lambda *counts: "".join(catalog.text(message.key, count=count)[0] for count in counts)


def test_a_form_that_no_whole_number_reaches_may_be_empty(tmp_path):
    rule = (
        "n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : "
        "n%10==0 || (n%10>=5 && n%10<=9) || (n%100>=11 && n%100<=14) ? 2 : 3"
    )
    assert forms_chosen("ru", rule, ["a", "b", "c", ""], tmp_path)(1, 2, 5, 21, 1.5) == "abcac"


@pytest.mark.parametrize(
    ("rule", "forms", "chosen"),
    [("0", "a", "aaaa"), ("n != 1", "ab", "babb"), ("n==1 ? 0 : n==2 ? 1 : 2", "abc", "cabc")],
)
def test_a_language_that_cldr_lacks_has_the_plurals_of_its_header(rule, forms, chosen, tmp_path):
    assert forms_chosen("crk", rule, forms, tmp_path)(0, 1, 2, 21) == chosen


@pytest.mark.parametrize(
    ("language", "size"), [("fr", 2), ("es", 2), ("ja", 1), ("pl", 3), ("ru", 3), ("ar", 6)]
)
def test_a_new_catalog_has_the_forms_of_its_language(language, size):
    rule = default_rule(language)
    choose = c2py(rule.header.partition("plural=")[2].rstrip(";"))
    assert rule.size == size
    for count in range(300):
        assert rule.form_of[locale_of(language).plural_form(count)] == choose(count)


@pytest.mark.parametrize(
    ("old", "new"), [('"Démarrer"', '""'), ('msgid "Play', '#, fuzzy\nmsgid "Play')]
)
def test_the_fallback_is_the_source_as_the_site_rewords_it(small, old, new):
    small.replace(PO, old, new)
    assert french(small).text("t-play") == "Play a round"
    small.replace("en/messages.po", 'round"\nmsgstr ""', 'round"\nmsgstr "Go"')
    assert (french(small).text("t-play"), french(small).language_of("t-play")) == ("Go", "en")
    assert french(small).language_of("t-hello") == "fr"


def test_a_catalog_that_predates_a_message_gets_the_bundled_translation(small):
    small.write(PO, small.text(PO).partition('matins"\n')[0] + 'matins"\n')
    small.append(PO, '#~ msgid "Old"\n#~ msgstr "broken')
    catalog = french(small)
    assert small.found() == []
    assert {catalog.language_of(key) for key in catalog.messages} == {"fr"}
    assert catalog.text("lists-play", list="x") != "Play in x"


def test_entries_need_no_blank_lines_and_may_be_wrapped(small):
    small.replace(PO, '"Démarrer"', '""\n  "Démar"\n"rer"')
    small.write(PO, small.text(PO).replace("\n\n", "\n"))
    assert (french(small).text("t-play"), small.found()) == ("Démarrer", [])


def test_a_site_replaces_a_bundled_message_and_it_stays_in_its_group(small):
    own = small.root / "templates" / "messages" / "own.toml"
    own.write_text('lists-play = { text = "Try {list}", note = "A link." }')
    assert small.read().catalogs["en"].export("articles")["lists-play"] == "Try {list}"


def test_a_key_is_declared_once(small):
    own = small.root / "templates" / "messages" / "zz.toml"
    own.write_text('\nt-play = { text = "Again", note = "A button." }')
    assert [(p.path, p.line, p.kind) for p in small.problems()] == [(own, 2, "duplicate-key")]


def test_an_unknown_key_raises(small):
    with pytest.raises(UnknownMessageError):
        french(small).text("no-such-key")


def test_lists_are_named_in_each_language(small):
    site = small.read()
    names = [catalog.list_name(site.lists["en"]) for catalog in site.catalogs.values()]
    assert names == ["English", "anglais", "engelsk"]


@pytest.mark.parametrize("name", [PO, "en/messages.po"])
@pytest.mark.parametrize(
    "new",
    [
        'msgid "Play one round"',
        'msgid "Jouez"',
        '#: tests.t-play\nmsgid "Good morning"',
        'msgctxt "button"\nmsgid "Play a round"',
    ],
)
def test_an_edited_msgid_is_reported_with_the_right_one(small, cli, name, new):
    cli("translations", "update", "--site", small.root)
    small.replace(name, '#: tests.t-play\nmsgid "Play a round"', new)
    (problem,) = (p for p in small.problems() if p.kind == "unknown-message")
    assert small.text(name).split("\n")[problem.line - 1] == new.split("\n")[-1]
    assert problem.severity == "warning"
    assert '"Play a round"' in problem.remedy
    assert "changed in msgstr" in problem.remedy


def test_many_unknown_entries_are_counted(small):
    small.append(PO, "".join(f'msgid "Gone {n}"\nmsgstr "{{x}}"\n' for n in range(50)))
    assert [p.kind for p in small.problems()] == ["unknown-message"] * 11
    assert "40 such" in small.problems()[-1].cause


@pytest.mark.parametrize("text", ["", "\n# To do\n"])
def test_an_empty_catalog_warns_and_falls_back_to_the_bundled_one(small, text):
    small.write(PO, text)
    assert f"{PO}:1 warning empty-catalog" in small.found()
    assert french(small).language_of("lists-play") == "fr"


def test_a_bundled_message_that_a_site_declares_anew_makes_translations_fuzzy(site, cli):
    (site / "templates" / "messages").mkdir(parents=True)
    own = 'share = { text = "Tell a friend", note = "A button." }'
    (site / "templates" / "messages" / "own.toml").write_text(own)
    cli("translations", "update", "--site", site)
    problems = json.loads(cli("check", "--format", "json", "--site", site).stdout)["problems"]
    assert [problem["kind"] for problem in problems] == ["fuzzy", "fuzzy"]


@pytest.mark.parametrize(
    ("language", "forms"),
    [
        ("ar", "zero one two few many other"),
        ("cy", "zero one two few many other"),
        ("gd", "one two few other"),
        ("he", "one two other"),
        ("lv", "zero one other"),
    ],
)
def test_a_new_catalog_has_each_plural_form_that_browsers_ask_for(language, forms):
    """Babel 2.17 gave these languages too few forms, or had them in another order."""
    assert default_rule(language).form_of == {name: i for i, name in enumerate(forms.split())}
