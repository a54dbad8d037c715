"""A small, sound site in three languages that does not depend on the real one's wording."""

import json
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from generator.content.messages.declarations import read_messages
from generator.files.text import write_texts
from generator.problems import Problems
from generator.publish.render.articles import render_article
from generator.publish.render.jinja import create_environment
from generator.site import read_site
from generator.words.analysis import analysis_file
from generator.words.folder.read import read_list
from tests.words.small_list import relock, schedule_settings_of

SETTINGS = """\
title = "Small"
id = "small"
seed = "seed"
first_day = 2026-01-01
source_language = "en"
lists = ["en", "fr"]

# The languages.
[languages]
en = { list = "en" }
fr = { list = "fr" }
nb = { list = "en" }

# The colours.
[colours.light]
accent = "#123456"
"""

MESSAGES = """\
t-play = { text = "Play a round", note = "A button." }
t-hello = { text = "Good morning, {name}", note = "A greeting." }
t-days = { text = "{count} morning", plural = "{count} mornings", note = "A streak." }
"""

CATALOG = """\
msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\\n"
"Language: {}\\n"
"Plural-Forms: nplurals=2; plural=({});\\n"

msgid "Play a round"
msgstr "{}"

msgid "Good morning, {{name}}"
msgstr "{}"

msgid "{{count}} morning"
msgid_plural "{{count}} mornings"
msgstr[0] "{}"
msgstr[1] "{}"
"""
CATALOGS = {
    "en": ("n != 1", "", "", "", ""),
    "fr": ("n > 1", "Démarrer", "Bonjour, {name}", "{count} matin", "{count} matins"),
    "nb": ("n != 1", "Spill", "God morgen, {name}", "én morgen", "{count} morgener"),
}

HELP = """\
# {}

{} {{{{ figure tries }}}}.

## {}

{{{{ example double-guess double-answer }}}}

## {}

{} {{{{ label t-play }}}}.
"""
HELPS = {
    "en": ("Help", "Find the word. Tries:", "Colours", "Sharing", "When you are ready, press"),
    "fr": ("Aide", "Trouvez le mot. Essais :", "Couleurs", "Partage", "Appuyez sur"),
    "nb": ("Hjelp", "Finn ordet. Forsøk:", "Farger", "Deling", "Trykk på"),
}
WORDS = {"en": ("slate", "sassy", "brass", "crane"), "fr": ("carie", "eleve", "belle", "pomme")}


@dataclass(frozen=True)
class SmallSite:
    """The site's folder. File names are relative to its `content/`."""

    root: Path

    def path(self, name):
        return self.root / "content" / name

    def text(self, name):
        return self.path(name).read_text(encoding="utf-8")

    def write(self, name, text):
        self.path(name).parent.mkdir(parents=True, exist_ok=True)
        self.path(name).write_bytes(text if isinstance(text, bytes) else text.encode())

    def replace(self, name, old, new):
        assert old in self.text(name)
        self.write(name, self.text(name).replace(old, new, 1))

    def append(self, name, text):
        self.write(name, f"{self.text(name)}\n{text}\n")

    def problems(self):
        problems = Problems()
        read_site(self.root, problems)
        return list(problems)

    def found(self):
        """Return each problem as `FILE:LINE SEVERITY KIND`."""
        return [
            f"{p.path.relative_to(self.path('')).as_posix()}:{p.line} {p.severity} {p.kind}"
            for p in self.problems()
        ]

    def read(self, **options):
        problems = Problems()
        site = read_site(self.root, problems, **options)
        assert site, list(problems)
        return site

    def article(self, language, name="help", **options):
        site = self.read(**options)
        templates = create_environment(self.root)
        return str(render_article(site.pages[language][name], site, language, templates, {}))


def make_small_site(root):
    site = SmallSite(root)
    site.write("site.toml", SETTINGS)
    (root / "templates" / "messages").mkdir(parents=True)
    (root / "templates" / "messages" / "tests.toml").write_text(MESSAGES, encoding="utf-8")
    for language, texts in CATALOGS.items():
        rest = "" if language == "en" else _bundled_entries(root)
        site.write(f"{language}/messages.po", CATALOG.format(language, *texts) + rest)
        site.write(f"{language}/help.md", HELP.format(*HELPS[language]))
        for name in ("strategy", "history", "words"):
            site.write(f"{language}/{name}.md", f"# {name} {language}\n")
    for language in ("fr", "nb"):
        site.write(f"{language}/translated-from/help.md", site.text("en/help.md"))
    for name, words in WORDS.items():
        _make_list(root / "wordlists" / name, words)
    return site


def _bundled_entries(root):
    """Return entries that translate the bundled messages as themselves."""
    entries = {}
    for message in read_messages(root, "en", Problems()).values():
        if message.group == "tests":
            continue
        fields = {"msgctxt": message.context, "msgid": message.text}
        if message.plural:
            fields |= {"msgid_plural": message.plural}
            fields |= {"msgstr[0]": message.plural, "msgstr[1]": message.plural}
        else:
            fields["msgstr"] = message.text
        lines = (
            f"{key} {json.dumps(text, ensure_ascii=False)}\n"
            for key, text in fields.items()
            if text
        )
        entries[message.identity] = "\n" + "".join(lines)
    return "".join(entries.values())


def _make_list(folder, words):
    folder.mkdir(parents=True)
    letters = "abcdefghijklmnopqrstuvwxyz"
    settings = f"""\
language = "{folder.name}"
alphabet = "{letters}"
keyboard = ["{letters[:10]}", "{letters[10:19]}", "{letters[19:]}"]
folding = {{ "é" = "e", "è" = "e" }}
examples = {{ opener-1 = "{words[0]}", double-guess = "{words[1]}", double-answer = "{words[2]}" }}

[[sources]]
name = "A <small> dictionary"
authors = "Somebody"
url = "https://example.org/"
licence = "CC0"
notice = "notice.txt"
"""
    (folder / "list.toml").write_text(settings, encoding="utf-8")
    (folder / "notice.txt").write_text("Use <freely>.\n")
    for name in ("answers.txt", "guesses.txt"):
        (folder / name).write_text("".join(f"{word}\n" for word in sorted(words)))
    relock(folder, "seed", date(2026, 1, 1), Problems())
    write_texts(analysis_file(read_list(folder, schedule_settings_of(folder, "seed"), Problems())))
