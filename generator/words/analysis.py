"""Figures about a list's words. The costly ones are kept in `analysis.json`."""

import hashlib
import json
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from functools import lru_cache
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from generator.engine.scoring import WORD_LENGTH
from generator.locations import BUNDLED
from generator.problems import Problems
from generator.textfile import read_text, write_text
from generator.words.word_list import WordList

FILE_NAME = "analysis.json"

# Raise this when a change of the code changes the figures. Every saved file is then out of date.
_METHOD = 1


@dataclass(frozen=True)
class Opening:
    """The coach's first guess, and its cost as `engine.solver` counts it."""

    word: str
    cost: int


@dataclass(frozen=True)
class Analysis:
    """Whole numbers only, so that every machine writes the same bytes.

    `total` is the tries that the coach needs for all the answers together. Like the openings, it
    depends only on the answers and the familiar words.
    `tenths_left` gives for each accepted word how many answers it leaves on average when it
    opens the game, in tenths.
    """

    opening: Opening
    hard_opening: Opening
    total: int
    tenths_left: Mapping[str, int]


def read_analysis(word_list: WordList, problems: Problems) -> Analysis:
    """Return the committed figures. If they do not fit the list, compute them and warn."""
    if analysis := _committed(word_list):
        return analysis
    problems.warning(
        word_list.folder / FILE_NAME,
        1,
        "stale-analysis",
        "The figures for this list are missing or out of date, so each build computes them.",
        f"Run `ordspill words analyse --list {word_list.id}`.",
    )
    return analyse(word_list)


def refresh_analysis(word_list: WordList) -> None:
    """Compute the figures and write them beside the list."""
    fields: dict[str, Any] = {
        "fingerprint": _fingerprint(word_list),
        "familiar_fingerprint": _familiar_fingerprint(word_list),
        **asdict(analyse(word_list)),
    }
    fields["tenths_left"] = list(fields["tenths_left"].values())
    lines = (
        f'  "{name}": {json.dumps(value, ensure_ascii=False)}' for name, value in fields.items()
    )
    write_text(word_list.folder / FILE_NAME, "{\n" + ",\n".join(lines) + "\n}\n")


def analyse(word_list: WordList) -> Analysis:
    """Compute the figures, which takes a few seconds."""
    from generator.engine.patterns import Lexicon, answers_left

    left = answers_left(Lexicon(word_list.answers, word_list.accepted))
    count = len(word_list.answers)
    tenths = {word: (10 * left[word] + count // 2) // count for word in word_list.accepted}
    return Analysis(*_play(word_list.answers, word_list.familiar), tenths)


_Play = tuple[Opening, Opening, int]
"""The first three fields of an `Analysis`."""


@lru_cache(maxsize=16)
def _play(answers: tuple[str, ...], familiar: tuple[str, ...]) -> _Play:
    """Let the coach play every answer. The preview server asks again after every save."""
    from generator.engine.coach import search_width
    from generator.engine.patterns import Lexicon
    from generator.engine.solver import Solver

    lexicon = Lexicon(answers, familiar)
    solver = Solver(lexicon)
    normal, hard = solver.opening(search_width), Solver(lexicon, hard=True).opening(search_width)
    return (
        Opening(lexicon.words[normal.guess], normal.cost),
        Opening(lexicon.words[hard.guess], hard.cost),
        sum(map(len, solver.games(solver.start, normal.guess, search_width))),
    )


def _fingerprint(word_list: WordList) -> str:
    return _digest(word_list.answers, word_list.accepted, sorted(word_list.vulgar))


def _familiar_fingerprint(word_list: WordList) -> str:
    return _digest(word_list.answers, word_list.familiar)


def _digest(*lists: Sequence[str]) -> str:
    parts = ([str(_METHOD)], *lists)
    return hashlib.sha256("\n".join(map(" ".join, parts)).encode()).hexdigest()


def _committed(word_list: WordList) -> Analysis | None:
    """Return the file's figures, unless it is missing, damaged or made for other words."""
    fields = _read_fields(word_list.folder)
    left = fields.get("tenths_left")
    if fields.get("fingerprint") != _fingerprint(word_list) or not isinstance(left, list):
        return None
    if len(left) != len(word_list.accepted) or set(map(type, left)) != {int}:
        return None
    if "familiar_fingerprint" in fields:
        play = _saved_play(fields, word_list)
    else:
        # The first release wrote this file, and its coach played any word. Most such lists are
        # copies of a bundled one, whose figures save some seconds if they fit.
        bundled = _read_fields(BUNDLED / "wordlists" / word_list.id)
        play = _saved_play(bundled, word_list) or _play(word_list.answers, word_list.familiar)
    return Analysis(*play, dict(zip(word_list.accepted, left, strict=True))) if play else None


def _read_fields(folder: Path) -> dict[str, Any]:
    try:
        fields = json.loads(read_text(folder / FILE_NAME, Problems()) or "")
    except (ValueError, RecursionError):
        return {}
    return fields if isinstance(fields, dict) else {}


def _saved_play(fields: Mapping[str, Any], word_list: WordList) -> _Play | None:
    if fields.get("familiar_fingerprint") != _familiar_fingerprint(word_list):
        return None
    try:
        normal, hard = Opening(**fields["opening"]), Opening(**fields["hard_opening"])
        kinds = set(map(type, (normal.cost, hard.cost, fields["total"])))
        is_sound = kinds == {int} and {normal.word, hard.word}.issubset(word_list.familiar)
    except (KeyError, TypeError):
        return None
    return (normal, hard, fields["total"]) if is_sound else None


class Doubles(NamedTuple):
    """How many answers repeat a letter anywhere, and how many of them side by side."""

    anywhere: int
    together: int


@lru_cache
def letters_anywhere(answers: tuple[str, ...]) -> Counter[str]:
    """Return in how many answers each letter occurs."""
    return Counter(chain.from_iterable(map(set, answers)))


@lru_cache
def letters_by_place(answers: tuple[str, ...]) -> list[Counter[str]]:
    """Return for each place in how many answers each letter stands there."""
    letters = "".join(answers)
    return [Counter(letters[index::WORD_LENGTH]) for index in range(WORD_LENGTH)]


def commonest(counts: Counter[str]) -> list[str]:
    """Return the letters from the commonest down, with ties in the order of their code points."""
    return sorted(counts, key=lambda letter: (-counts[letter], letter))


@lru_cache
def count_doubles(answers: tuple[str, ...]) -> Doubles:
    """Count the answers that repeat a letter."""
    doubles = [answer for answer in answers if len(set(answer)) < WORD_LENGTH]
    together = sum(any(2 * letter in answer for letter in answer) for answer in doubles)
    return Doubles(len(doubles), together)
