"""`ordspill score`: print the colours that a guess gets against an answer."""

import unicodedata
from pathlib import Path

import click

from generator.cli.options import site_option
from generator.cli.reporting import choose_site, report
from generator.content.settings import read_settings
from generator.engine import scoring
from generator.engine.folding import Alphabet
from generator.engine.tiles import LENGTHS, is_tile, length_of, tiles_of
from generator.problems import Problems, RefusalError, suggest
from generator.words.folder.settings import read_list_settings


@click.command()
@click.argument("guess")
@click.argument("answer")
@click.option("--list", "list_id", metavar="ID", help="Read the letters as this word list does.")
@site_option
def score(guess: str, answer: str, list_id: str | None, site_folder: Path | None) -> None:
    """Print the colours of GUESS against ANSWER: G green, Y yellow, - grey.

    Without --list, the letters are read as by the first published list that spells both words.
    """
    alphabets = _alphabets(choose_site(site_folder), list_id)
    fitting = (each for each in alphabets if each.fold(guess) and each.fold(answer))
    alphabet = alphabets[0] if list_id else next(fitting, None)
    words = _tiles(guess, alphabet), _tiles(answer, alphabet)
    guessed, wanted = map(length_of, words)
    if guessed != wanted:
        raise RefusalError(
            f'"{guess}" has {guessed} letters, and "{answer}" has {wanted}. '
            "A guess must be as long as the answer."
        )
    click.echo(scoring.score(*words))


def _alphabets(root: Path, list_id: str | None) -> list[Alphabet]:
    folder, site = root / "wordlists", read_settings(root, Problems())
    names = sorted(path.parent.name for path in folder.glob("*/list.toml"))
    if list_id and list_id not in names:
        raise RefusalError(f'There is no word list "{list_id}". {suggest(list_id, names)}')
    problems = Problems()
    chosen = [list_id] if list_id else sorted(site.lists) if site else names
    lists = [read_list_settings(folder / name, problems) for name in chosen]
    report(problems)
    return [settings.alphabet for settings in lists if settings]


def _tiles(word: str, alphabet: Alphabet | None) -> str:
    tiles = alphabet.fold(word) if alphabet else unicodedata.normalize("NFC", word).lower()
    if tiles is None or not (alphabet or all(map(is_tile, tiles_of(tiles)))):
        raise RefusalError(f'"{word}" has a character that is not a letter of the game.')
    if length_of(tiles) not in LENGTHS:
        raise RefusalError(
            f'"{word}" has {length_of(tiles)} letters. '
            f"A word needs from {LENGTHS[0]} to {LENGTHS[-1]}."
        )
    return tiles
