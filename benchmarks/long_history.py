"""The saves of a player who has played a list every day for ten years."""

from datetime import date, timedelta

from generator.words.word_list import WordList
from tests.browser.harness import saved_game

DAYS = 3653


def misses(word_list: WordList, count: int) -> list[str]:
    """Return accepted words that win on no date."""
    answers = word_list.schedule.every_word
    return [word for word in word_list.accepted if word not in answers][:count]


def ten_years(word_list: WordList, site_id: str) -> dict[str, str]:
    """Return what localStorage holds: a game won in four tries on each day until yesterday."""
    saves: dict[str, str] = {}
    wrong, answers = misses(word_list, 3), word_list.answers
    for age in range(1, DAYS + 1):
        day, answer = date.today() - timedelta(age), answers[age % len(answers)]
        saves |= saved_game(day, answer, [*wrong, answer], list_id=word_list.id)
    return {f"ordspill:{site_id}:{key}": text for key, text in saves.items()}
