"""Figures about a list's words. The costly ones are kept in `analysis.json`."""

import hashlib
import json
from collections import Counter
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from functools import lru_cache
from itertools import chain
from typing import Any, NamedTuple

from generator.engine.scoring import WORD_LENGTH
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

    `total` is the tries that the solver needs for all the answers together.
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
    fields = {"fingerprint": _fingerprint(word_list), **asdict(analyse(word_list))}
    fields["tenths_left"] = list(fields["tenths_left"].values())
    lines = (
        f'  "{name}": {json.dumps(value, ensure_ascii=False)}' for name, value in fields.items()
    )
    write_text(word_list.folder / FILE_NAME, "{\n" + ",\n".join(lines) + "\n}\n")


def analyse(word_list: WordList) -> Analysis:
    """Compute the figures, which takes a few seconds."""
    from generator.engine.patterns import Lexicon, answers_left
    from generator.engine.solver import Solver

    lexicon = Lexicon(word_list.answers, word_list.accepted, word_list.vulgar)
    solver = Solver(lexicon)
    normal, hard = solver.opening(), Solver(lexicon, hard=True).opening()
    left, count = answers_left(lexicon), len(word_list.answers)
    return Analysis(
        opening=Opening(lexicon.words[normal.guess], normal.cost),
        hard_opening=Opening(lexicon.words[hard.guess], hard.cost),
        total=sum(map(len, solver.games(solver.start, normal.guess))),
        tenths_left={word: (10 * left[word] + count // 2) // count for word in word_list.accepted},
    )


def _fingerprint(word_list: WordList) -> str:
    parts = ([str(_METHOD)], word_list.answers, word_list.accepted, sorted(word_list.vulgar))
    return hashlib.sha256("\n".join(map(" ".join, parts)).encode()).hexdigest()


def _committed(word_list: WordList) -> Analysis | None:
    """Return the file's figures, unless it is missing, damaged or made for other words."""
    text = read_text(word_list.folder / FILE_NAME, Problems())
    try:
        fields = json.loads(text or "")
        return (
            _parse(fields, word_list) if fields["fingerprint"] == _fingerprint(word_list) else None
        )
    except (ValueError, KeyError, TypeError, RecursionError):
        return None


def _parse(fields: Any, word_list: WordList) -> Analysis | None:
    normal, hard = Opening(**fields["opening"]), Opening(**fields["hard_opening"])
    left = dict(zip(word_list.accepted, fields["tenths_left"], strict=True))
    kinds = set(map(type, (normal.cost, hard.cost, fields["total"], *left.values())))
    openers = {normal.word, hard.word}
    is_sound = kinds == {int} and openers <= left.keys() and openers.isdisjoint(word_list.vulgar)
    return Analysis(normal, hard, fields["total"], left) if is_sound else None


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
