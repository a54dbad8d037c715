"""`ordspill solve`: let the solver play every answer of a list."""

import unicodedata
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import click

from generator.cli.options import site_option
from generator.cli.reporting import choose_site, report, stop
from generator.engine.tiles import (
    LENGTHS,
    TRIES,
    TRY_COUNTS,
    by_length,
    is_word,
    length_of,
    plain,
)
from generator.files.text import read_text
from generator.problems import Problems, RefusalError
from generator.words.folder.settings import read_list_settings
from generator.words.folder.word_files import read_word_file
from generator.words.word_list import ListSettings

# This limits memory: the solver keeps several copies of a table with a pattern for each pair of a
# guess and an answer. A pattern takes one byte for up to five letters, and more for longer words.
_MOST_PAIRS = 200_000_000

_FILE = click.Path(path_type=Path)


@click.command()
@click.option(
    "--answers",
    "answers_file",
    type=_FILE,
    required=True,
    metavar="FILE",
    help="The words to find, one a line.",
)
@click.option(
    "--guesses",
    "guesses_file",
    type=_FILE,
    required=True,
    metavar="FILE",
    help="The words that may be played, as well as the answers.",
)
@click.option("--opener", metavar="WORD", help="The first guess. By default the best one found.")
@click.option("--hard", is_flag=True, help="Keep to hard mode.")
@click.option(
    "--tries",
    type=click.IntRange(TRY_COUNTS[0], TRY_COUNTS[-1]),
    metavar="N",
    help=f"The tries of a round. By default the list's, or else {TRIES}.",
)
@click.option("--list", "list_id", metavar="ID", help="Take letters and lengths from this list.")
@site_option
def solve(
    answers_file: Path,
    guesses_file: Path,
    opener: str | None,
    hard: bool,
    site_folder: Path | None,
    tries: int | None = None,
    list_id: str | None = None,
) -> None:
    """Play every answer, and count the tries.

    Without --list, the words may be in any alphabet, and must all be equally long. With --site,
    the files are looked for in that folder.
    """
    problems, folder = Problems(), site_folder or Path()
    settings = _list_settings(site_folder, list_id) if list_id else None
    answers = _read_words(folder / answers_file, settings, None, problems)
    length = length_of(min(answers)) if answers else None
    accepted = answers | _read_words(folder / guesses_file, settings, length, problems)
    report(problems)
    if opener is not None:
        opener = (settings and settings.alphabet.fold(opener)) or _lower(opener)
        if opener not in accepted:
            raise RefusalError(f'The opener "{opener}" is in neither list. Choose a word that is.')
    tries = tries or (settings.tries if settings else TRIES)
    guesses = by_length(accepted)
    parts = [(part, guesses[length]) for length, part in by_length(sorted(answers)).items()]
    for part in parts:
        _check_size(*part)
    if opener and length_of(opener) not in by_length(answers):
        raise RefusalError(f'No answer is as long as the opener "{opener}". Choose another.')
    _print_tries(sum((_play(*part, opener, hard, tries) for part in parts), Counter()), tries)


def _list_settings(site_folder: Path | None, list_id: str) -> ListSettings:
    problems = Problems()
    settings = read_list_settings(choose_site(site_folder) / "wordlists" / list_id, problems)
    return stop(problems) if settings is None or problems.errors else settings


def _check_size(answers: Sequence[str], accepted: Sequence[str]) -> None:
    length = length_of(answers[0])
    most = _MOST_PAIRS // (1 if length <= 5 else 2 if length <= 10 else 4)
    if len(answers) * len(accepted) > most:
        raise RefusalError(
            f"{len(answers):,} answers and {len(accepted):,} guesses make more than the limit of "
            f"{most:,} pairs. Use shorter lists."
        )


def _read_words(
    path: Path, settings: ListSettings | None, length: int | None, problems: Problems
) -> set[str]:
    """Return the first word of each line."""
    errors = problems.errors
    if settings:
        file = read_word_file(path, settings.alphabet, problems)
        words = set(file.lines if file else ())
    else:
        words = _read_any_letters(path, length, problems)
    if not words and problems.errors == errors:
        problems.error(path, 1, "no-words", "This file has no words.", "Write one on each line.")
    return words


def _read_any_letters(path: Path, length: int | None, problems: Problems) -> set[str]:
    """Read words of one length, by default that which most of them have."""
    text = read_text(path, problems, "Name a file with one word on each line.") or ""
    found = [
        (number, word)
        for number, line in enumerate(text.split("\n"), 1)
        for word in _lower(line.partition("#")[0]).split()[:1]
    ]
    lengths = Counter(length_of(word) for _, word in found if is_word(word))
    length = length or max(lengths, key=lengths.__getitem__, default=None)
    lines: dict[str, int] = {}
    for number, word in found:
        if not is_word(word) or length_of(word) != length:
            wanted = length or f"{LENGTHS[0]} to {LENGTHS[-1]}"
            cause = f"{word[:30]!r} is not a word of {wanted} letters."
            problems.error(path, number, "malformed-word", cause, "Correct it, or leave it out.")
        elif lines.setdefault(word, number) != number:
            cause = f'"{word}" is already on line {lines[word]}.'
            problems.warning(path, number, "duplicate-word", cause, "Keep one of the lines.")
    return set(lines)


def _lower(text: str) -> str:
    return unicodedata.normalize("NFC", text).lower()


def _play(
    answers: Sequence[str], accepted: Sequence[str], opener: str | None, hard: bool, tries: int
) -> Counter[int]:
    """Return how many answers of one length took each number of tries."""
    from tqdm import tqdm

    from generator.engine.patterns import Lexicon
    from generator.engine.solver import Solver

    with tqdm(total=len(answers), unit=" answers", leave=False, disable=None) as progress:
        lexicon = Lexicon(answers, accepted)
        solver = Solver(lexicon, hard=hard, tries=tries)
        first = lexicon.numbers[opener] if opener in lexicon.numbers else solver.opening().guess
        counts: Counter[int] = Counter()
        for game in solver.games(solver.start, first):
            counts[len(game)] += 1
            progress.update()
    click.echo(f"opener {plain(lexicon.words[first])}")
    return counts


def _print_tries(tries: Counter[int], most: int) -> None:
    for length, games in sorted(tries.items()):
        click.echo(f"in {length}: {games}{' (lost)' if length > most else ''}")
    total = sum(length * games for length, games in tries.items())
    click.echo(f"total {total} average {total / tries.total():.4f} worst {max(tries)}")
