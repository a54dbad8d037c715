"""The words of the daily games with several boards.

Each game goes through the list's first answers in an order of its own, so a word seldom returns
to it before all have been used. Adding answers changes nothing, and removing one changes only the
boards on which it was due.
"""

from datetime import date
from functools import lru_cache

from generator.engine.schedule import Schedule, seeded_hash
from generator.engine.tiles import by_length

BOARD_COUNTS = (2, 4)
FEWEST_ANSWERS = 200

_DAY_ZERO = date(2020, 1, 1)


def has_boards(schedule: Schedule) -> bool:
    """Tell whether a list began with enough answers, all of one length. No edit changes that."""
    return _suffice(schedule.initial)


@lru_cache(maxsize=8)
def _suffice(answers: frozenset[str]) -> bool:
    return len(answers) >= FEWEST_ANSWERS and len(by_length(answers)) == 1


def boards_on(schedule: Schedule, day: date) -> dict[int, list[str]]:
    """Return each game's words, by its number of boards. A date with no word has no games."""
    daily = schedule.word_on(day)
    if not daily or not has_boards(schedule):
        return {}
    removed = {e.word: e.action == "remove" for e in schedule.answer_edits if e.start <= day}
    taken = {daily, *filter(removed.get, removed)}
    games = {}
    for count in BOARD_COUNTS:
        prefix = f"{schedule.seed}:{schedule.list_id}:boards{count}:"
        order, words = _order(schedule.initial, prefix), []
        for board in range(count):
            place = (day - _DAY_ZERO).days * count + board
            if order[place % len(order)] in taken:  # The words that follow it are due next.
                place = seeded_hash(f"{prefix}{place}")
            others = (order[(place + step) % len(order)] for step in range(len(order)))
            if word := next((each for each in others if each not in taken), None):
                words.append(word)
                taken.add(word)
        if len(words) == count:
            games[count] = words
    return games


@lru_cache(maxsize=16)
def _order(words: frozenset[str], prefix: str) -> list[str]:
    return sorted(words, key=lambda word: (seeded_hash(prefix + word), word))
