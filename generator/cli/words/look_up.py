"""`ordspill word`, `words coming` and `words why`: the words of dates, and the dates of a word."""

from datetime import date
from itertools import takewhile
from pathlib import Path

import click

from generator import clock
from generator.cli.options import list_option, parse_date, site_option
from generator.cli.reporting import describe, stop
from generator.cli.words.days import column_width, day_name, print_outline, speller
from generator.cli.words.lists import find_list
from generator.editing.days import days
from generator.editing.explain import explain
from generator.engine.boards import BOARD_COUNTS, FEWEST_ANSWERS, boards_on
from generator.engine.tiles import without_separators
from generator.problems import Problems, RefusalError
from generator.words.folder.corrections import corrections
from generator.words.folder.curation import CURATION_FILE, read_curation, read_notes
from generator.words.folder.word_files import WordError, fold_word


@click.command()
@site_option
@list_option
@click.option(
    "--date",
    "first",
    type=parse_date,
    metavar="YYYY-MM-DD",
    help="The first date. By default, today's on this computer.",
)
@click.option(
    "--days",
    "count",
    type=click.IntRange(min=1),
    default=1,
    metavar="N",
    help="How many days to print. By default, one.",
)
@click.option("--spelled", is_flag=True, help="Print proper spellings, such as pêche for peche.")
@click.option(
    "--boards",
    type=click.Choice(BOARD_COUNTS),
    help="Print the words of the game with this many boards, in their order.",
)
def word(
    site_folder: Path | None,
    list_id: str | None,
    first: date | None,
    count: int,
    spelled: bool,
    boards: int | None,
) -> None:
    """Print the word of a date, as it is typed, or "-" if it has none."""
    first = first or clock.today()
    if count - 1 > (date.max - first).days:
        raise click.BadParameter(f"The calendar ends on {date.max}.", param_hint="--days")
    location = find_list(site_folder, list_id, to_edit=False)
    problems = Problems()
    word_list = location.read(problems) or stop(problems)
    if boards and not word_list.has_boards:
        raise RefusalError(
            f'The list "{word_list.id}" has no games of several boards. They need '
            f"{FEWEST_ANSWERS} answers of one length, which are not from a sheet of your own."
        )

    def shown(answer: str) -> str:
        proper = word_list.spellings.get(answer, [word_list.settings.alphabet.written(answer)])
        return ", ".join(map(without_separators, proper if spelled else [answer]))

    schedule = word_list.schedule
    for day in days(first, date.fromordinal(first.toordinal() + count - 1)):
        answers = boards_on(schedule, day).get(boards, []) if boards else [schedule.word_on(day)]
        click.echo(f"{day} {' '.join(map(shown, filter(None, answers))) or '-'}")


@click.command()
@site_option
@list_option
def coming(site_folder: Path | None, list_id: str | None) -> None:
    """List the puzzles from today on, until the words only repeat."""
    location = find_list(site_folder, list_id, to_edit=False)
    problems = Problems()
    word_list = location.read(problems) or stop(problems)
    schedule = word_list.schedule
    written = speller(word_list.settings.alphabet, word_list.spellings, word_list.cards)
    width = column_width(map(written, schedule.answers))
    today = clock.today()
    table = schedule.timetable
    last = table.end if today <= table.end else table.horizon(today)
    puzzles = takewhile(lambda puzzle: puzzle[0] <= last, table.puzzles())
    for number, (day, answer) in enumerate(puzzles, 1):
        if day >= today:
            mark = "dated" if schedule.pins.get(day) == answer else ""
            if schedule.calendar_or_default.is_day_off(day):
                mark = "off"
            clue = word_list.clues.get(answer, "")
            line = f"{day_name(day)}  {number:>4}  {written(answer):<{width}}  {mark:<5}  {clue}"
            click.echo(line.rstrip())
    print_outline(schedule, written)


@click.command()
@click.argument("text", metavar="WORD")
@site_option
@list_option
def why(text: str, site_folder: Path | None, list_id: str | None) -> None:
    """Say if a word is accepted or an answer, why, and on which dates."""
    location = find_list(site_folder, list_id, to_edit=False)
    problems = Problems()
    word_list = location.read(problems) or stop(problems)
    alphabet = word_list.settings.alphabet
    try:
        word = fold_word(text.strip(), alphabet)
    except WordError as error:
        click.echo(f"{error} So it is not accepted as a guess, and is not an answer.")
        return
    row = read_curation(location.folder / CURATION_FILE, alphabet, problems).decisions.get(word)
    later = corrections(location.folder, word_list.settings).get(word)
    note = read_notes(location.folder, alphabet, problems).get(word)
    for problem in problems:
        click.echo(describe(problem), err=True)
    today = clock.today()
    for sentence in explain(word, word_list, later or row, note, today):
        click.echo(sentence)
    if later:
        click.echo(
            "The decision is in Ordspill's own list, whose updates leave your answers alone."
        )
