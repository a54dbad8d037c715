"""`ordspill words why`: what a word is to a list."""

from pathlib import Path

import click

from generator.cli.options import list_option, site_option
from generator.cli.reporting import describe, stop
from generator.cli.words import edit
from generator.cli.words.find_lists import find_list
from generator.problems import Problems
from generator.words.curation import CURATION_FILE, read_curation
from generator.words.explain import explain
from generator.words.notes import read_notes
from generator.words.word_files import WordError, fold_word


@click.command()
@click.argument("text", metavar="WORD")
@site_option
@list_option
def why(text: str, site_folder: Path | None, list_id: str | None) -> None:
    """Say if a word is accepted or an answer, why, and on which dates."""
    place = find_list(site_folder, list_id, to_edit=False)
    problems = Problems()
    word_list = place.read(problems) or stop(problems)
    alphabet = word_list.settings.alphabet
    try:
        word = fold_word(text.strip(), alphabet)
    except WordError as error:
        click.echo(f"{error} So it is not accepted as a guess, and is not an answer.")
        return
    row = read_curation(place.folder / CURATION_FILE, alphabet, problems).get(word)
    note = read_notes(place.folder, alphabet, problems).get(word)
    for problem in problems:
        click.echo(describe(problem), err=True)
    for sentence in explain(word, word_list, row, note, edit.current_time().astimezone().date()):
        click.echo(sentence)
