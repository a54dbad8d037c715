"""Writing a new list's folder: its words, its settings, its credits, its lock and its figures."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import tomlkit

from generator.editing.fresh_lock import new_schedule
from generator.engine.schedule import Schedule
from generator.engine.tiles import TRIES
from generator.files.text import write_texts
from generator.files.toml import read_toml
from generator.importing.new_list import NewList
from generator.importing.wiktionary import wiktionary
from generator.problems import Problems, RefusalError
from generator.words.analysis import analysis_file
from generator.words.examples import examples_section
from generator.words.folder.clues import CLUES_FILE, clues_text
from generator.words.folder.curation import (
    CURATION_FILE,
    NOTES_FILE,
    Curation,
    Decision,
    notes_text,
)
from generator.words.folder.meanings_table import meanings_file, meanings_text
from generator.words.folder.read import read_list
from generator.words.folder.settings import BLANK_CREDIT, DICTIONARY_NOTICE, LIST_FILE
from generator.words.folder.word_files import (
    ANSWERS_FILE,
    FAMILIAR_FILE,
    GUESSES_FILE,
    VULGAR_FILE,
    Words,
    word_file_text,
)
from generator.words.schedule.lock import LOCK_FILE, ScheduleSettings, lock_text
from generator.words.word_list import ListSettings, Source


def write_list(
    new: NewList, folder: Path, schedule_settings: ScheduleSettings, meanings_language: str
) -> Schedule:
    """Write the whole list into a new folder, and check it by reading it as a build would."""
    site = read_toml(schedule_settings.settings_file, Problems())
    page_languages = list(site.table("languages").values) if site else []
    settings_text = list_toml(new.settings, new.uncredited, page_languages)
    texts = {LIST_FILE: settings_text, **_texts(new, meanings_language)}
    write_texts({folder / name: text for name, text in texts.items()})
    problems, answers = Problems(), frozenset(new.answers)
    schedule = new_schedule(folder.name, schedule_settings, answers, new.pins, new.calendar)
    write_texts({folder / LOCK_FILE: lock_text(schedule)})
    word_list = read_list(folder, schedule_settings, problems)
    if word_list is None or problems.errors:
        causes = [f"{p.path.name}: {p.cause}" for p in problems if p.severity == "error"]
        raise RefusalError("\n".join(["These words do not make a list.", *causes[:5]]))
    write_texts(analysis_file(word_list))
    return schedule


def _texts(new: NewList, meanings_language: str) -> dict[str, str]:
    alphabet = new.settings.alphabet
    texts = {
        ANSWERS_FILE: word_file_text(_spelled(new.answers), alphabet),
        GUESSES_FILE: word_file_text(_spelled(new.guesses), alphabet),
        **{notice_file(source): source.notice for source in new.settings.sources},
    }
    if new.uncredited:
        texts[DICTIONARY_NOTICE] = dictionary_notice(new.uncredited)
    if new.vulgar:
        texts[VULGAR_FILE] = word_file_text(dict.fromkeys(new.vulgar, ()), alphabet)
    if new.familiar:
        texts[FAMILIAR_FILE] = word_file_text(_spelled(new.familiar), alphabet)
    if new.slurs:
        bans = {
            word: Decision(alphabet.written(word), "ban", "slur", "model") for word in new.slurs
        }
        texts[CURATION_FILE] = Curation(bans).text()
    if new.notes:
        texts[NOTES_FILE] = notes_text(new.notes)
    if new.cards:
        texts[CLUES_FILE] = clues_text(new.cards, alphabet)
    if new.meanings:
        text = meanings_text(meanings_language, new.meanings, alphabet)
        texts[meanings_file(meanings_language)] = text
    return texts


def _spelled(words: Mapping[str, list[str]]) -> Words:
    return {word: tuple(dict.fromkeys(spellings)) for word, spellings in words.items()}


def notice_file(source: Source) -> str:
    """Return the name of the file for a source's licence notice."""
    return f"licences/{re.sub(r'[^a-z0-9]+', '-', source.name.lower()).strip('-')}.txt"


def list_toml(
    settings: ListSettings, uncredited: Path | None, page_languages: Sequence[str]
) -> str:
    """Return the file's text. An `uncredited` dictionary gets a credit to fill in."""
    alphabet, lengths = settings.alphabet, settings.lengths
    link = settings.dictionary or wiktionary(settings.language)
    lines = [
        _setting("language", settings.language),
        *([_setting("language_name", settings.language_name)] if settings.language_name else []),
        "",
        "# The letters in a word: a number, or [shortest, longest]. Then the tries in a round.",
        _setting("length", lengths[0] if len(lengths) == 1 else [lengths[0], lengths[-1]]),
        _setting("tries", TRIES),
        "",
        "# The word lengths at which a guess need not be a real word, such as [4, 7].",
        _setting("any_letters", sorted(settings.any_letters) or False),
        "",
        "# The letters on the tiles, and the rows of the screen's keyboard.",
        _setting("alphabet", _tiles(alphabet.letters)),
        _setting("keyboard", list(map(_tiles, settings.keyboard))),
        "",
        "# Where players look up the answer. Without this line there is no link.",
        _setting("dictionary", link) if link else '# dictionary = "https://example.org/{word}"',
        "",
        '# Who chose the answers, for the pages to say: "rules" or "maintainer".',
        _setting("chosen_by", settings.chosen_by),
        *([_setting("licence", settings.licence)] if settings.licence and not uncredited else []),
        "",
        "# To name the list in the menu, take the # off [names] and off the line of each",
        "# language that the pages are in.",
        "# [names]",
        *(f'# {language} = "Our words"' for language in page_languages),
        "",
        examples_section(settings.examples, alphabet),
        *_table("sheet", settings.sheet.remembered, "What you said about how to read your sheet."),
        *_table("folding", alphabet.folding, "Other characters, and the tiles that they become."),
        *_table("final_forms", alphabet.final_forms, "How a tile is drawn at the end of a word."),
    ]
    if uncredited:
        blank = replace(BLANK_CREDIT, name=uncredited.name)
        lines += [
            "# Most dictionaries' licences ask for credit. Fill this in, put the licence's text in",
            f"# {DICTIONARY_NOTICE}, and take the # off. The words page then shows the credit.",
            *(f"# {line}" for line in _source(blank, DICTIONARY_NOTICE)),
            "",
        ]
    for source in settings.sources:
        lines += [*_source(source, notice_file(source)), ""]
    return "\n".join(lines)


def _setting(key: str, value: object) -> str:
    return tomlkit.dumps({key: value}).strip()


def _tiles(row: Sequence[str]) -> str | list[str]:
    return row if isinstance(row, str) else list(row)


def _table(name: str, entries: Mapping[str, object], comment: str) -> list[str]:
    rows = (_setting(key, value) for key, value in entries.items())
    return [f"# {comment}", f"[{name}]", *rows, ""] if entries else []


def _source(source: Source, notice: str) -> list[str]:
    texts = {key: getattr(source, key) for key in ("name", "authors", "url", "licence")}
    return ["[[sources]]", *(_setting(*pair) for pair in (texts | {"notice": notice}).items())]


def dictionary_notice(dictionary: Path) -> str:
    """Return the licence that came with a dictionary, or else a line that asks for it."""
    name = dictionary.resolve().stem
    beside = re.compile(rf"(readme_{re.escape(name)}|licen[cs]e|copying)(\.txt|\.md)?", re.I)
    found = [path for path in sorted(dictionary.parent.glob("*")) if beside.fullmatch(path.name)]
    if dictionary.resolve().is_relative_to("/usr/share/hunspell"):
        code = name.lower().replace("_", "-")
        found += [Path(f"/usr/share/doc/hunspell-{each}/copyright") for each in (code, code[:2])]
    is_pair = dictionary.suffix.lower() == ".dic"
    for path in found if is_pair else ():
        if path.is_file() and path.stat().st_size < 1_000_000:
            text = path.read_bytes().decode(errors="ignore").replace("\0", "")
            return _part_about(name, text)
    return f"Replace this line with the licence of {dictionary.name}.\n"


def _part_about(name: str, notice: str) -> str:
    """Cut Debian's one notice for all of LibreOffice's dictionaries down to this dictionary's."""
    header, *paragraphs = re.split(r"\n\n+", notice.strip())
    files = re.compile(rf"Files: dictionaries/({re.escape(name)}|{re.escape(name[:2])})/")
    relevant = "\n\n".join(filter(files.match, paragraphs))
    if not relevant:
        return notice
    named = " ".join(re.findall(r"(?m)^License: (.*)", relevant)).replace(",", " ").split()
    licences = (each for each in paragraphs if each.startswith("License: "))
    texts = (each for each in licences if each.split()[1] in named)
    return "\n\n".join((header, relevant, *texts)) + "\n"
