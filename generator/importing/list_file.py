"""Writing a new list's `list.toml`, with comments for whoever edits it."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

import tomlkit

from generator.engine.tiles import TRIES
from generator.words.find_examples import examples_section
from generator.words.word_list import ListSettings, Source

DICTIONARY_NOTICE = "licences/dictionary.txt"


def wiktionary(language: str) -> str:
    """Return the address of a word in the language's own Wiktionary."""
    base = language.partition("-")[0]
    return f"https://{ {'nb': 'no', 'fil': 'tl'}.get(base, base) }.wiktionary.org/wiki/{{word}}"


def notice_file(source: Source) -> str:
    """Return the name of the file for a source's licence notice."""
    return f"licences/{re.sub(r'[^a-z0-9]+', '-', source.name.lower()).strip('-')}.txt"


def list_toml(settings: ListSettings, uncredited: Path | None) -> str:
    """Return the file's text. An `uncredited` dictionary gets a credit to fill in."""
    alphabet, lengths = settings.alphabet, settings.lengths
    lines = [
        _setting("language", settings.language),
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
        "# Where players look up the answer. Delete the line to have no link.",
        _setting("dictionary", settings.dictionary or wiktionary(settings.language)),
        "",
        '# Who chose the answers, for the pages to say: "rules" or "maintainer".',
        _setting("chosen_by", settings.chosen_by),
        *([_setting("licence", settings.licence)] if settings.licence and not uncredited else []),
        "",
        "# To name the list in the menu, take the # off these two lines.",
        "# [names]",
        f'# {settings.language} = "Our words"',
        "",
        examples_section(settings.examples, alphabet),
        *_table("folding", alphabet.folding, "Other characters, and the tiles they stand for."),
        *_table("final_forms", alphabet.final_forms, "How a tile is drawn at the end of a word."),
    ]
    if uncredited:
        blank = Source(uncredited.name, "Who made it", "https://example.org/", "Its licence", "")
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


def _table(name: str, entries: Mapping[str, str], comment: str) -> list[str]:
    rows = (_setting(key, value) for key, value in entries.items())
    return [f"# {comment}", f"[{name}]", *rows, ""] if entries else []


def _source(source: Source, notice: str) -> list[str]:
    texts = {key: getattr(source, key) for key in ("name", "authors", "url", "licence")}
    return ["[[sources]]", *(_setting(*pair) for pair in (texts | {"notice": notice}).items())]
