"""Arguments that name a language: its code, and its name if Unicode's CLDR does not have one."""

import sys

import click

from generator.content.languages import code_remedy, is_in_cldr, language_code, language_name
from generator.problems import RefusalError

language_name_option = click.option(
    "--language-name",
    metavar="NAME",
    help="What its speakers call the language, if Unicode's CLDR lacks it.",
)


def known_language(text: str) -> str:
    """Return the standard form of a language's code, or refuse it."""
    if code := language_code(text):
        return code
    raise RefusalError(f'"{text}" is not a known language. {code_remedy(text)}')


def needed_name(code: str, given: str | None) -> str | None:
    """Return the name that was given, or ask for one if CLDR has no name for the language."""
    name = " ".join((given or "").split())
    if name or is_in_cldr(code):
        return name or None
    english = language_name(code, "en")
    language = f'"{code}"' if english == code else f'"{code}" ({english})'
    if not sys.stdin.isatty():
        raise RefusalError(
            f"It is not known what the speakers of {language} call their language. If that is "
            "the right code, give the name with --language-name NAME. Nothing was written."
        )
    return needed_name(code, click.prompt(f"What do the speakers of {language} call it?"))
