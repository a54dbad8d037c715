"""`ordspill solve`: let the solver play every answer of a list."""

from collections import Counter
from pathlib import Path

import click
from tqdm import tqdm

from generator.cli.options import site_option
from generator.cli.reporting import choose_site, report, stop
from generator.engine.tiles import (
    TRIES,
    TRY_COUNTS,
    without_separators,
)
from generator.problems import Problems
from generator.words.folder.settings import read_list_settings
from generator.words.solving import each_length, find_opener, play_all, read_words
from generator.words.word_list import ListSettings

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
    tries: int | None,
    list_id: str | None,
) -> None:
    """Play every answer, and count the tries.

    Without --list, the words may be in any alphabet, and must all be equally long. With --site,
    the files are looked for in that folder.
    """
    problems, folder = Problems(), site_folder or Path()
    settings = _list_settings(site_folder, list_id) if list_id else None
    answers, accepted = read_words(folder / answers_file, folder / guesses_file, settings, problems)
    report(problems)
    if opener is not None:
        opener = find_opener(opener, answers, accepted, settings)
    tries = tries or (settings.tries if settings else TRIES)
    counts: Counter[int] = Counter()
    for words in each_length(answers, accepted):
        playing = play_all(words, opener, hard=hard, tries=tries)
        total = len(words.answers)
        rounds = list(tqdm(playing, total=total, unit=" answers", leave=False, disable=None))
        click.echo(f"opener {without_separators(rounds[0][0])}")
        counts.update(map(len, rounds))
    _print_tries(counts, tries)


def _list_settings(site_folder: Path | None, list_id: str) -> ListSettings:
    problems = Problems()
    settings = read_list_settings(choose_site(site_folder) / "wordlists" / list_id, problems)
    return stop(problems) if settings is None or problems.errors else settings


def _print_tries(tries: Counter[int], most: int) -> None:
    for length, count in sorted(tries.items()):
        click.echo(f"in {length}: {count}{' (lost)' if length > most else ''}")
    total = sum(length * count for length, count in tries.items())
    click.echo(f"total {total} average {total / tries.total():.4f} worst {max(tries)}")
