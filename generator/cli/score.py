"""`ordspill score`."""

import unicodedata
from pathlib import Path

import click

from generator.cli.common import report, site_option
from generator.engine import scoring
from generator.engine.folding import Alphabet
from generator.locations import find_site
from generator.problems import Problems, RefusalError
from generator.words.settings import read_list_settings


@click.command()
@click.argument("guess")
@click.argument("answer")
@click.option("--list", "list_id", metavar="ID", help="Fold accents as this word list does.")
@site_option
def score(guess: str, answer: str, list_id: str | None, site_folder: Path | None) -> None:
    """Print the colours of GUESS against ANSWER: G green, Y yellow, - grey.

    Without --list, every letter counts as written: é is not e.
    """
    alphabet = _alphabet(find_site(site_folder) / "wordlists" / list_id) if list_id else None
    click.echo(scoring.score(_tiles(guess, alphabet), _tiles(answer, alphabet)))


def _alphabet(folder: Path) -> Alphabet | None:
    problems = Problems()
    settings = read_list_settings(folder, problems)
    report(problems)
    return settings.alphabet if settings else None


def _tiles(word: str, alphabet: Alphabet | None) -> str:
    tiles = alphabet.fold(word) if alphabet else unicodedata.normalize("NFC", word).lower()
    if tiles is None or not (alphabet or tiles.isalpha()):
        raise RefusalError(f'"{word}" has a character that is not a letter of the game.')
    if len(tiles) != scoring.WORD_LENGTH:
        raise RefusalError(f'"{word}" has {len(tiles)} letters. A word needs five.')
    return tiles
