from collections import defaultdict
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.engine.clues import hard_mode_violation
from generator.engine.patterns import Lexicon
from generator.engine.scoring import score
from generator.engine.solver import LOSS, WIDTH, Solver
from generator.engine.tiles import TRIES
from generator.locations import BUNDLED
from generator.problems import Problems
from generator.site import read_site
from tests.vectors.coach import ACCEPTED, ANSWERS, VULGAR

FAMILY = [f"{letter}atch" for letter in "bcfhlmpw"]


def games(solver, opener=None):
    guess = solver.lexicon.numbers[opener] if opener else solver.opening().guess
    return [[solver.lexicon.words[n] for n in game] for game in solver.games(solver.start, guess)]


def least_cost(answers, words, hard):
    """Try every allowed guess at every step, with nothing but the rules of the game."""

    @cache
    def cost(possible, earlier):
        if len(earlier) == TRIES:
            return LOSS * len(possible)
        totals = []
        for guess in words:
            groups = defaultdict(list)
            for answer in possible:
                if answer != guess:
                    groups[score(guess, answer)].append(answer)
            is_refused = hard and hard_mode_violation(guess, earlier, possible[0])
            if not is_refused and list(possible) not in groups.values():
                totals.append(sum(cost(tuple(g), (*earlier, guess)) for g in groups.values()))
        return len(possible) + min(totals)

    return cost(tuple(answers), ())


WORDS = st.from_regex("[a-f][ab][a-c]c[a-d]", fullmatch=True)


@settings(max_examples=25)
@given(st.lists(WORDS, min_size=8, max_size=WIDTH, unique=True), st.booleans())
def test_the_search_is_optimal_when_every_word_fits_its_shortlist(words, hard):
    answers = sorted(words[:-3])
    solver = Solver(Lexicon(answers, words), hard=hard)
    best = solver.best(solver.start)
    assert best.cost == least_cost(answers, words, hard)
    assert best.cost == sum(map(len, solver.games(solver.start, best.guess)))


def test_hard_mode_games_keep_to_the_rules_and_find_every_answer_without_a_vulgar_word():
    played = games(Solver(Lexicon(ANSWERS, ACCEPTED, VULGAR), hard=True))
    assert sorted(game[-1] for game in played) == ANSWERS
    for game in played:
        assert not set(game) & set(VULGAR)
        assert not any(hard_mode_violation(word, game[:i], game[-1]) for i, word in enumerate(game))


def test_with_two_tries_left_a_sure_win_beats_a_chance_of_a_quicker_one():
    solver = Solver(Lexicon(["batch", "latch", "match"], ["blxxx"]))
    for tries, word in ((3, "batch"), (2, "blxxx"), (1, "batch")):
        assert solver.lexicon.words[solver.best(solver.start._replace(tries=tries)).guess] == word


def test_a_lost_round_is_played_to_its_end():
    played = games(Solver(Lexicon(FAMILY, []), hard=True), "batch")
    assert sorted(map(len, played)) == [1, 2, 3, 4, 5, 6, 7, 8]


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("list_id", ["en", "fr", "nb"])
def test_every_answer_of_the_bundled_lists_is_won(list_id, hard):
    site = read_site(BUNDLED, Problems())
    words, analysis = site.lists[list_id], site.analyses[list_id]
    solver = Solver(Lexicon(words.answers, words.familiar), hard=hard)
    played = games(solver, (analysis.hard_opening if hard else analysis.opening).word)
    assert sorted(game[-1] for game in played) == list(words.answers)
    assert max(map(len, played)) <= TRIES
    assert hard or sum(map(len, played)) == analysis.total
