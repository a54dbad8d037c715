"""The costly figures about a list's words, which are saved in `analysis.json`.

A secret list needs none: it has no coach, and no page shows figures of its words.
"""

import hashlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from generator.engine.tiles import TRIES
from generator.files.text import read_text
from generator.locations import BUNDLED
from generator.problems import Problems
from generator.words.openings import Opening, find_openings, is_slow_to_play
from generator.words.progress import progress_bar
from generator.words.remedies import words_command
from generator.words.word_list import WordList

FILE_NAME = "analysis.json"

# Raise this when a change of the code changes the figures. Every saved file is then out of date.
_METHOD = 1

_SLOW_TO_SCORE = 300_000_000  # Answers times accepted words.


@dataclass(frozen=True)
class Analysis:
    """A list's costly figures. All are whole numbers, so every machine writes the same bytes.

    `total` is the tries that the coach needs for all the answers together. Like the openings, it
    depends only on the answers and the familiar words.
    `tenths_left` gives for each accepted word how many answers it leaves on average when it
    opens the game, in tenths.

    In a list of several lengths, a word is only ever played against the answers of its own length.
    The two openings are those of the usual length, and `other_openings` has each other length's.
    """

    opening: Opening
    hard_opening: Opening
    total: int
    tenths_left: Mapping[str, int]
    other_openings: Mapping[int, tuple[Opening, Opening]] = field(default_factory=dict)


def read_analysis(word_list: WordList, problems: Problems) -> Analysis:
    """Return the committed figures. If they do not fit the list, compute them and warn.

    The package's corrections to the guesses are not the owner's doing, so bring no warning.
    """
    if analysis := _read_saved(word_list):
        return analysis
    if not word_list.is_corrected:
        cause = "The figures for this list are missing or out of date, so each build computes them."
        remedy = f"Run {words_command(word_list.folder, 'analyse')}."
        problems.warning(word_list.folder / FILE_NAME, 1, "stale-analysis", cause, remedy)
    return analyse(word_list, _known_results(word_list))


def is_slow_to_analyse(word_list: WordList) -> bool:
    """Tell whether the list is so large that its figures take more than some seconds."""
    return not word_list.is_secret and any(
        is_slow_to_play(part.answers, part.familiar)
        or len(part.answers) * len(part.accepted) > _SLOW_TO_SCORE
        for part in word_list.parts.values()
    )


def has_current_analysis(word_list: WordList) -> bool:
    """Tell whether `analysis.json` was made for the words that the list has now."""
    fields = _read_fields(word_list.folder)
    return "familiar_fingerprint" in fields and _read_saved(word_list) is not None


def fresh_analysis(word_list: WordList) -> dict[Path, str]:
    """Return `analysis.json` for an edited list, unless it still fits or would take long."""
    if is_slow_to_analyse(word_list) or has_current_analysis(word_list):
        return {}
    return analysis_file(word_list)


def analysis_file(word_list: WordList) -> dict[Path, str]:
    """Compute the figures, and return the path and the text of `analysis.json`, if it needs one."""
    if word_list.is_secret:
        return {}
    fields: dict[str, Any] = {
        "fingerprint": _fingerprint(word_list),
        "familiar_fingerprint": _familiar_fingerprint(word_list),
        **asdict(analyse(word_list)),
    }
    fields["tenths_left"] = list(fields["tenths_left"].values())
    if not fields["other_openings"]:
        del fields["other_openings"]
    lines = (
        f'  "{name}": {json.dumps(value, ensure_ascii=False)}' for name, value in fields.items()
    )
    return {word_list.folder / FILE_NAME: "{\n" + ",\n".join(lines) + "\n}\n"}


def analyse(word_list: WordList, results: "_CoachResults | None" = None) -> Analysis:
    """Compute the figures, which takes a few seconds. A large list takes longer, with progress."""
    from generator.engine.patterns import answers_left_in_batches

    tenths = dict.fromkeys(word_list.accepted, 0)
    total = sum(len(part.accepted) for part in word_list.parts.values())
    shown = is_slow_to_analyse(word_list)
    with progress_bar("Scoring the guesses", "words", total, shown=shown) as advance:
        for part in word_list.parts.values():
            count = len(part.answers)
            for batch in answers_left_in_batches(part.answers, part.accepted):
                tenths |= {word: (10 * left + count // 2) // count for word, left in batch.items()}
                advance(len(batch))
    return _analysis(results or _play_each_length(word_list), tenths, word_list)


class _CoachResults(NamedTuple):
    """The coach's normal and hard-mode opening for each length, and its total of tries."""

    openings: dict[int, tuple[Opening, Opening]]
    total: int


def _analysis(results: _CoachResults, tenths: Mapping[str, int], word_list: WordList) -> Analysis:
    others = dict(results.openings)
    return Analysis(*others.pop(word_list.usual_length), results.total, tenths, others)


def _play_each_length(word_list: WordList) -> _CoachResults:
    plays = {
        length: find_openings(part.answers, part.familiar, word_list.settings.tries)
        for length, part in word_list.parts.items()
    }
    openings = {length: (normal, hard) for length, (normal, hard, _) in plays.items()}
    return _CoachResults(openings, sum(total for _, _, total in plays.values()))


def _fingerprint(word_list: WordList) -> str:
    return _digest(word_list.answers, word_list.accepted, sorted(word_list.vulgar))


def _familiar_fingerprint(word_list: WordList) -> str:
    tries = word_list.settings.tries
    # The usual number of tries is left out, so files from before it could be set still match.
    unusual_tries = [] if tries == TRIES else [[str(tries)]]
    return _digest(word_list.answers, word_list.familiar, *unusual_tries)


def _digest(*lists: Sequence[str]) -> str:
    parts = ([str(_METHOD)], *lists)
    return hashlib.sha256("\n".join(map(" ".join, parts)).encode()).hexdigest()


def _read_saved(word_list: WordList) -> Analysis | None:
    """Return the file's figures, unless it is missing, damaged or made for other words."""
    fields = _read_fields(word_list.folder)
    left = fields.get("tenths_left")
    if fields.get("fingerprint") != _fingerprint(word_list) or not isinstance(left, list):
        return None
    if len(left) != len(word_list.accepted) or set(map(type, left)) != {int}:
        return None
    if "familiar_fingerprint" in fields:
        results = _saved_results(fields, word_list)
    else:
        # The file is from a release whose coach played any word, so its openings cannot be used.
        results = _known_results(word_list) or _play_each_length(word_list)
    tenths = dict(zip(word_list.accepted, left, strict=True))
    return _analysis(results, tenths, word_list) if results else None


def _known_results(word_list: WordList) -> _CoachResults | None:
    """Return the coach's results from the list's file or the bundled one's, if either fits.

    They do not depend on the other guesses, and taking them saves some seconds.
    """
    folders = (word_list.folder, BUNDLED / "wordlists" / word_list.id)
    saved = (_saved_results(_read_fields(folder), word_list) for folder in folders)
    return next(filter(None, saved), None)


def _read_fields(folder: Path) -> dict[str, Any]:
    try:
        fields = json.loads(read_text(folder / FILE_NAME, Problems()) or "")
    except (ValueError, RecursionError):
        return {}
    return fields if isinstance(fields, dict) else {}


def _saved_results(fields: Mapping[str, Any], word_list: WordList) -> _CoachResults | None:
    if fields.get("familiar_fingerprint") != _familiar_fingerprint(word_list):
        return None
    try:
        saved = {
            **fields.get("other_openings", {}),
            str(word_list.usual_length): (fields["opening"], fields["hard_opening"]),
        }
        openings = {}
        for length, part in word_list.parts.items():
            normal, hard = openings[length] = _opening_pair(*saved[str(length)])
            types = set(map(type, (normal.cost, hard.cost, fields["total"])))
            if types != {int} or not {normal.word, hard.word}.issubset(part.familiar):
                return None
    except (KeyError, TypeError):
        return None
    return _CoachResults(openings, fields["total"])


def _opening_pair(normal: dict[str, Any], hard: dict[str, Any]) -> tuple[Opening, Opening]:
    return Opening(**normal), Opening(**hard)
