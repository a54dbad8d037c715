"""`ordspill solve`: let the solver play every answer of a list."""

import unicodedata
from collections import Counter
from pathlib import Path

import click

from generator.cli.options import site_option
from generator.cli.reporting import report
from generator.engine.scoring import TRIES, WORD_LENGTH
from generator.problems import Problems, RefusalError
from generator.textfile import read_text

# This limits memory: the solver keeps several copies of a table with one byte for each pair of a
# guess and an answer.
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
@site_option
def solve(
    answers_file: Path, guesses_file: Path, opener: str | None, hard: bool, site_folder: Path | None
) -> None:
    """Play every answer, and count the tries.

    The words may be in any alphabet. With --site, the files are looked for in that folder.
    """
    problems, folder = Problems(), site_folder or Path()
    answers = _read_words(folder / answers_file, problems)
    guesses = _read_words(folder / guesses_file, problems)
    report(problems)
    accepted = answers | guesses
    if len(answers) * len(accepted) > _MOST_PAIRS:
        raise RefusalError(
            f"{len(answers):,} answers and {len(accepted):,} guesses make more than the limit of "
            f"{_MOST_PAIRS:,} pairs. Use shorter lists."
        )
    if opener is not None:
        opener = unicodedata.normalize("NFC", opener).lower()
        if opener not in accepted:
            raise RefusalError(f'The opener "{opener}" is in neither list. Choose a word that is.')
    _print_tries(_play(sorted(answers), accepted, opener, hard))


def _read_words(path: Path, problems: Problems) -> set[str]:
    """Return the first word of each line. There is no `list.toml`, so any letter is allowed."""
    text = read_text(path, problems, "Name a file with one word on each line.")
    if text is None:
        return set()
    lines: dict[str, int] = {}
    for number, line in enumerate(text.split("\n"), 1):
        for word in line.partition("#")[0].lower().split()[:1]:
            if len(word) != WORD_LENGTH or any(
                unicodedata.category(c)[0] not in "LM" for c in word
            ):
                cause = f"{word[:30]!r} is not a word of {WORD_LENGTH} letters."
                problems.error(
                    path, number, "malformed-word", cause, "Correct it, or leave it out."
                )
            elif word in lines:
                cause = f'"{word}" is already on line {lines[word]}.'
                problems.warning(path, number, "duplicate-word", cause, "Keep one of the lines.")
            lines.setdefault(word, number)
    if not lines:
        problems.error(path, 1, "no-words", "This file has no words.", "Write one on each line.")
    return set(lines)


def _play(answers: list[str], accepted: set[str], opener: str | None, hard: bool) -> Counter[int]:
    """Return how many answers took each number of tries."""
    from tqdm import tqdm

    from generator.engine.patterns import Lexicon
    from generator.engine.solver import Solver

    with tqdm(total=len(answers), unit=" answers", leave=False, disable=None) as progress:
        lexicon = Lexicon(answers, accepted)
        solver = Solver(lexicon, hard=hard)
        first = lexicon.numbers[opener] if opener else solver.opening().guess
        tries: Counter[int] = Counter()
        for game in solver.games(solver.start, first):
            tries[len(game)] += 1
            progress.update()
    click.echo(f"opener {lexicon.words[first]}")
    return tries


def _print_tries(tries: Counter[int]) -> None:
    for length, games in sorted(tries.items()):
        click.echo(f"in {length}: {games}{' (lost)' if length > TRIES else ''}")
    total = sum(length * games for length, games in tries.items())
    click.echo(f"total {total} average {total / tries.total():.4f} worst {max(tries)}")
