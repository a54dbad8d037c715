"""Reporting a site's own templates that know only five plain letters and six tries."""

from pathlib import Path

from generator.content.template_overrides import how_to_renew, older_copy
from generator.problems import Problems
from generator.words.word_list import WordList

# Each file that had the shape built in at first, with a word that only a later copy has.
_SIGNS = {
    "game.html": "isUnusual",
    "client/main.js": "adapt",
    "client/game.js": "lengthOf",
    "client/rounds.js": "tries",
    "client/sharing.js": "shapeOf",
    "client/inline/keys.js": "shiftKey",
    "client/rules/challenge.js": "tries",
    "client/rules/clues.js": "lettersOf",
    "client/rules/round.js": ".tries",
    "client/rules/scoring.js": "lettersOf",
    "client/rules/statistics.js": "most",
    "client/rules/words.js": "tries",
    "client/storage/record.js": "fitsFormat1",
    "client/views/board.js": "drawing",
    "client/dialogs/challenge.js": "lengthOf",
    "client/coach/patterns.js": "lettersOf",
    "client/coach/report.js": "withCoach",
    "client/coach/review.js": "lettersOf",
    "client/coach/shortlist.js": "lengthOf",
    "client/coach/solver.js": "lettersOf",
    "client/coach/worker.js": "lengthOf",
}


def report_five_letter_templates(root: Path, word_list: WordList, problems: Problems) -> None:
    """Report each such file, if the list has another shape or tiles of several characters."""
    if word_list.settings.has_usual_shape and not word_list.settings.alphabet.long_tiles:
        return
    for name, sign in _SIGNS.items():
        if path := older_copy(root, name, sign, problems):
            cause = (
                "This older copy knows only five plain letters and six tries, "
                f'so the list "{word_list.id}" would not play properly.'
            )
            problems.error(path, 1, "older-shape", cause, how_to_renew(name))
