"""The words of the daily games with several boards.

Each game goes through the list's first answers in a different order, so a word seldom returns
to it before all have been used. Adding answers changes nothing, and removing one changes only the
boards on which it was due.
"""

from datetime import date
from functools import lru_cache

from generator.engine.schedule import Schedule
from generator.engine.shuffle import seeded_hash, shuffled
from generator.engine.tiles import by_length

BOARD_COUNTS = (2, 4)
FEWEST_ANSWERS = 200

_DAY_ZERO = date(2020, 1, 1)


def has_boards(schedule: Schedule) -> bool:
    """Tell whether a list began with enough answers, all of one length. No edit changes that."""
    return _are_enough_for_boards(schedule.initial)


@lru_cache(maxsize=8)
def _are_enough_for_boards(answers: frozenset[str]) -> bool:
    return len(answers) >= FEWEST_ANSWERS and len(by_length(answers)) == 1


def boards_on(schedule: Schedule, day: date) -> dict[int, list[str]]:
    """Return each game's words, by its number of boards. A date with no word has no games."""
    daily = schedule.word_on(day)
    if not daily or not has_boards(schedule):
        return {}
    latest_actions = {edit.word: edit.action for edit in schedule.as_of(day).answer_edits}
    removed = (word for word, action in latest_actions.items() if action == "remove")
    unavailable = {daily, *removed}
    games = {}
    for count in BOARD_COUNTS:
        salt = f"{schedule.seed}:{schedule.list_id}:boards{count}:"
        order, words = shuffled(schedule.initial, salt), []
        for board in range(count):
            index = (day - _DAY_ZERO).days * count + board
            if order[index % len(order)] in unavailable:
                # The next words in the order are due on the next boards, so look somewhere else.
                index = seeded_hash(f"{salt}{index}")
            candidates = (order[(index + step) % len(order)] for step in range(len(order)))
            if word := next((each for each in candidates if each not in unavailable), None):
                words.append(word)
                unavailable.add(word)
        if len(words) == count:
            games[count] = words
    return games
