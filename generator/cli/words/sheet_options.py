"""The options of a command that reads a sheet, and the prompts for those that it needs."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

import click

from generator.cli.options import Command, field_option, with_options
from generator.cli.words.lists import can_ask
from generator.problems import RefusalError
from generator.words.sheet_choices import COLUMN_ROLES, DATE_ORDERS, SheetChoices

_Result = TypeVar("_Result")

_ROW = click.IntRange(min=1)
_ORDER = click.Choice(DATE_ORDERS)

_option = partial(field_option, "sheet", SheetChoices())


def sheet_options(command: Command) -> Command:
    """Give a command the parameter `sheet`, a `SheetChoices`, with an option for each field."""
    options = [
        *(
            _option(f"--{role}-column", f"The {role}s' heading or letter.", metavar="COLUMN")
            for role in COLUMN_ROLES
        ),
        _option("--first-row", "The row of the sheet's first word.", type=_ROW, metavar="N"),
        _option("--dates", "How to read a date such as 01/02/2027.", type=_ORDER),
        _option("--encoding", "That of the files, if guessed wrongly.", metavar="NAME"),
    ]
    return with_options(command, options)


def with_answers(read: Callable[[SheetChoices], _Result], choices: SheetChoices) -> _Result:
    """Call `read`, and each time that it raises `QuestionError`, ask the user and call it again.

    With no terminal to ask in, the command is refused with the options that would answer.
    """
    from generator.importing.questions import QuestionError

    while True:
        try:
            return read(choices)
        except QuestionError as question:
            if not can_ask():
                raise RefusalError(f"{question}\nNothing was written.") from None
            click.echo(question.explanation)
            choices = replace(choices, **{each: _ask(each) for each in question.settings})


def _ask(setting: str) -> Any:
    if setting == "dates":
        return click.prompt("How are the dates written?", type=_ORDER)
    if setting == "first_row":
        return click.prompt("In which row is the first word?", type=_ROW)
    role = setting.removesuffix("_column")
    other = "several, as in A,B,C" if role == "word" else "none"
    return click.prompt(f"Which column has the {role}s? Give its letter, or {other}").strip()
