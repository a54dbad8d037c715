"""A small word list in a site of its own, and ways to look at it."""

from datetime import UTC, date, datetime

from generator.editing.check_list import check_list
from generator.editing.fresh_lock import fresh_lock
from generator.editing.open_list import open_list
from generator.files.text import write_texts
from generator.problems import Problems
from generator.words.folder.read import read_list
from generator.words.schedule.lock import ScheduleSettings

SEED, FIRST_DAY = "test", date(2026, 1, 1)
NOW = datetime(2026, 1, 3, 9, 0, tzinfo=UTC)

SITE = """\
title = "Test"
id = "test"
seed = "test"
first_day = 2026-01-01
source_language = "en"
lists = ["xx"]

[languages]
en = { list = "xx" }
"""

LIST = """\
language = "en"
alphabet = "abcdefghijklmnopqrstuvwxyz"
keyboard = ["qwertyuiop", "asdfghjkl", "zxcvbnm"]
dictionary = "https://example.org/{word}"

[examples]
opener-1 = "Slate"

[folding]
"é" = "e"
"ê" = "e"
"œ" = "oe"

[[sources]]
name = "Words"
authors = "Somebody"
url = "https://example.org/"
licence = "CC0"
notice = "notice.txt"
"""

FILES = {
    "list.toml": LIST,
    "notice.txt": "Free to use.\n",
    "answers.txt": "apple\nbrass\ncoeur cœur\ncrane\nlevel\npeche pêche péché\nslate\ntrain\n",
    "guesses.txt": "alley\ndamns\nsassy\nspoon\n",
    "vulgar.txt": "damns\n",
}


def make_list(root, name="xx", **files):
    """Write a locked list, and return its folder. `answers="…"` replaces answers.txt."""
    folder = root / "wordlists" / name
    folder.mkdir(parents=True)
    (root / "content" / "en").mkdir(parents=True, exist_ok=True)
    write(root / "content" / "site.toml", SITE)
    for file, text in (FILES | {f"{stem}.txt": text for stem, text in files.items()}).items():
        write(folder / file, text)
    relock(folder)
    return folder


def relock(folder, seed=SEED, first_day=FIRST_DAY, problems=None):
    settings = schedule_settings_of(folder, seed, first_day)
    write_texts(fresh_lock(folder, settings, problems or Problems()))


def write(path, text):
    path.write_bytes(text.encode())


def text_of(path):
    return path.read_bytes().decode()


def change(path, old, new):
    assert old in text_of(path)
    write(path, text_of(path).replace(old, new, 1))


def schedule_settings_of(folder, seed=SEED, first_day=FIRST_DAY):
    return ScheduleSettings(seed, first_day, folder.parents[1] / "content/site.toml")


def read(folder):
    """Return the list, which must have no problem at all."""
    problems = Problems()
    word_list = read_list(folder, schedule_settings_of(folder), problems)
    assert list(problems) == []
    return word_list


def problems_in(folder, seed=SEED, first_day=FIRST_DAY):
    """Return the list's problems. It must be read if, and only if, none is an error."""
    problems = Problems()
    word_list = read_list(folder, schedule_settings_of(folder, seed, first_day), problems)
    assert (word_list is None) == bool(problems.errors)
    return list(problems)


def checked(folder, now=NOW):
    """Return what `ordspill check` adds to a build's problems."""
    problems = Problems()
    check_list(read(folder), now, problems)
    return list(problems)


def locations(problems):
    return [(problem.path.name, problem.line, problem.kind) for problem in problems]


def open_to_edit(folder):
    return open_list(folder, schedule_settings_of(folder), NOW, Problems())


def snapshot(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
