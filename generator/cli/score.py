"""`ordspill score`: print the colours that a guess gets against an answer."""

import unicodedata
from pathlib import Path

import click

from generator.cli.options import site_option
from generator.cli.reporting import choose_site, report
from generator.engine import scoring
from generator.engine.folding import Alphabet
from generator.problems import Problems, RefusalError, suggest
from generator.words.list_settings import read_list_settings


@click.command()
@click.argument("guess")
@click.argument("answer")
@click.option("--list", "list_id", metavar="ID", help="Fold accents as this word list does.")
@site_option
def score(guess: str, answer: str, list_id: str | None, site_folder: Path | None) -> None:
    """Print the colours of GUESS against ANSWER: G green, Y yellow, - grey.

    Without --list, accents are folded as by the first word list that can spell both words.
    """
    alphabets = _alphabets(choose_site(site_folder) / "wordlists", list_id)
    fitting = (each for each in alphabets if each.fold(guess + answer) is not None)
    alphabet = alphabets[0] if list_id else next(fitting, None)
    click.echo(scoring.score(_tiles(guess, alphabet), _tiles(answer, alphabet)))


def _alphabets(folder: Path, list_id: str | None) -> list[Alphabet]:
    names = sorted(path.parent.name for path in folder.glob("*/list.toml"))
    if list_id and list_id not in names:
        raise RefusalError(f'There is no word list "{list_id}". {suggest(list_id, names)}')
    problems = Problems()
    lists = [
        read_list_settings(folder / name, problems) for name in names if list_id in (name, None)
    ]
    report(problems)
    return [settings.alphabet for settings in lists if settings]


def _tiles(word: str, alphabet: Alphabet | None) -> str:
    tiles = alphabet.fold(word) if alphabet else unicodedata.normalize("NFC", word).lower()
    if tiles is None or not (alphabet or tiles.isalpha()):
        raise RefusalError(f'"{word}" has a character that is not a letter of the game.')
    if len(tiles) != scoring.WORD_LENGTH:
        raise RefusalError(f'"{word}" has {len(tiles)} letters. A word needs five.')
    return tiles
