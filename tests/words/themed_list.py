"""A site in one language, with a small list of clues. The words are model-written."""

import shutil
from datetime import date

from generator.locations import BUNDLED
from generator.problems import Problems
from tests.words.small_list import relock, write

SITE = """\
title = "Space"
id = "space"
seed = "space"
first_day = 2026-01-01
source_language = "en"
lists = ["{0}"]

[languages]
{0} = {{ list = "{0}" }}
"""

LIST = """\
language = "{}"
length = [3, 12]
alphabet = "abcdefghijklmnopqrstuvwxyz"
keyboard = ["qwertyuiop", "asdfghjkl", "zxcvbnm"]
"""

LONG_CLUE = ("The study of how everything began, and of where it may all end. " * 4)[:200]
CLUES = {
    "sun": "Our own star",
    "mars": '<img src=x onerror="alert(1)"> & <b>red</b></script>',
    "comet": "Ice with a tail",
    "orbit": "The path around a planet",
    "venus": "",
    "constructor": "",
    "cosmology": LONG_CLUE,
}
THEMED = 'any_letters = [3, 4, 9, 11]\nchosen_by = "maintainer"\n'


def themed_site(root, language="en", clues=CLUES, settings=THEMED):
    """Write a site that publishes one language and one list, and return its folder."""
    folder = root / "wordlists" / language
    folder.mkdir(parents=True)
    for code in {"en", language} & {"en", "fr", "nb"}:
        shutil.copytree(BUNDLED / "content" / code, root / "content" / code)
    write(root / "content/site.toml", SITE.format(language))
    write(folder / "list.toml", LIST.format(language) + settings)
    write(folder / "answers.txt", "\n".join(clues))
    write(folder / "guesses.txt", "crane\nslate\n")
    if any(clues.values()):
        write(folder / "clues.tsv", "word\tclue\n" + "\n".join(map("\t".join, clues.items())))
    problems = Problems()
    relock(folder, "space", date(2026, 1, 1), problems)
    assert list(problems) == []
    return root
