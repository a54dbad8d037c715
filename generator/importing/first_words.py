"""A new list's first words as a player meets them, so that a misread sheet is seen at once."""

from itertools import islice

from generator.engine.folding import Alphabet
from generator.engine.phrases import breaks_in
from generator.engine.schedule import Schedule
from generator.importing.new_list import NewList
from generator.words.word_list import Card

_WORDS_SHOWN = 5


def first_words(new: NewList, schedule: Schedule) -> str:
    """Return a small table: the clue, solved board and result of each of the first days."""
    alphabet, rows = new.settings.alphabet, [["Clue", "Board", "Result"]]
    for _, word in islice(schedule.timetable.puzzles(), min(_WORDS_SHOWN, len(new.answers))):
        card = new.cards.get(word, Card())
        entry = card.entry or card.phrase or new.answers[word][0]
        result = ": ".join(filter(None, (entry, new.meanings.get(word))))
        rows.append([card.clue or "(none)", _board(word, card, alphabet), result])
    widths = [min(40, max(map(len, column))) for column in zip(*rows, strict=True)]
    lines = ("  " + "   ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
    return "\n".join(["The first words, as a player meets them:", *lines])


def _board(word: str, card: Card, alphabet: Alphabet) -> str:
    """Return a solved row, with each tile of several characters in brackets."""
    breaks = breaks_in(card.phrase, alphabet)
    faces = (f"[{tile}]" if tile[1:] else alphabet.face(tile) for tile in alphabet.drawn(word))
    return alphabet.upper("".join(breaks.get(index, "") + face for index, face in enumerate(faces)))
