"""A word list in the form that the client downloads."""

from collections.abc import Collection, Iterable
from dataclasses import asdict
from typing import Any

from generator.engine.scoring import WORD_LENGTH
from generator.words.analysis import (
    Analysis,
)
from generator.words.word_list import WordList


def pack_words(words: Iterable[str], marked: Collection[str]) -> str:
    """Return the words sorted and front-coded, which halves their gzipped size.

    Each word gives only the letters in which it differs from the one before, and then `!` if it
    is marked or else a space. All words are equally long, so that says how much it shares.
    """
    pieces = []
    previous = " " * WORD_LENGTH
    for word in sorted(words):
        shared = 0
        while word[shared] == previous[shared]:
            shared += 1
        pieces.append(word[shared:] + ("!" if word in marked else " "))
        previous = word
    return "".join(pieces)


def packed_list(word_list: WordList) -> dict[str, object]:
    """Return what the first guess needs. The answers are in alphabetical order only."""
    schedule = word_list.schedule
    accepted = set(word_list.accepted)
    return {
        "id": word_list.id,
        "seed": schedule.seed,
        "firstDay": schedule.first_day.isoformat(),
        "words": pack_words([*word_list.accepted, *schedule.initial - accepted], schedule.initial),
        "edits": [[edit.start.isoformat(), edit.action, edit.word] for edit in schedule.edits],
        "banned": sorted(schedule.every_word - accepted),
    }


def list_details(word_list: WordList) -> dict[str, object]:
    """Return what the end of a round needs."""
    return {
        "dictionary": word_list.settings.dictionary,
        "spellings": dict(sorted(word_list.spellings.items())),
    }


def client_data(word_list: WordList, analysis: Analysis) -> dict[str, Any]:
    """Return what the coach needs to know about a list, beside its words."""
    return {
        "opening": asdict(analysis.opening),
        "hardOpening": asdict(analysis.hard_opening),
        "vulgar": sorted(word_list.vulgar),
    }


def opener_data(word_list: WordList, analysis: Analysis) -> dict[str, Any]:
    """Return what the opener form needs: every word, and the answers that it leaves."""
    return {
        "letters": word_list.settings.alphabet.letters,
        "folding": dict(word_list.settings.alphabet.folding),
        "words": " ".join(analysis.tenths_left),
        "tenthsLeft": list(analysis.tenths_left.values()),
    }
