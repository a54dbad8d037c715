"""Seeded rounds on a word list, and their reviews by either engine, with camelCase keys."""

import json
import random
import subprocess
from dataclasses import asdict

from deno import find_deno_bin

from generator.engine.clues import contradiction, hard_mode_violation
from generator.engine.coach import review
from generator.engine.tiles import TRIES
from generator.locations import BUNDLED
from tests.vectors.coach import in_client_terms


def seeded_round(word_list, number, *, hard):
    """Return a round in which one to all of the first guesses pay no heed to the clues."""
    chance, careless = random.Random(number), (1, 1, 2, 3, TRIES)[number % 5]
    answer, guesses = chance.choice(word_list.answers), []
    while len(guesses) < TRIES and answer not in guesses:
        words = [word for word in word_list.accepted if word not in guesses]
        chance.shuffle(words)
        if careless == TRIES:
            words.sort(key=lambda word: len(set(word)))
        rule = hard_mode_violation if len(guesses) < careless else contradiction
        heeded = guesses if hard or rule is contradiction else []
        guesses.append(next(word for word in words if not rule(word, heeded, answer)))
    return {"answer": answer, "guesses": guesses, "hard": hard}


def words_of(word_list):
    """Return the words that the game hands to its coach."""
    vulgar = sorted(word_list.vulgar)
    return {"answers": word_list.answers, "accepted": word_list.familiar, "vulgar": vulgar}


def opening_of(analysis, *, hard):
    return asdict(analysis.hard_opening if hard else analysis.opening)


def opening_for(round_, opening):
    """Return the opening as the game hands it over: its cost is known only for the usual tries."""
    return opening if round_.get("tries", TRIES) == TRIES else {"word": opening["word"]}


def python_reviews(words, rounds):
    def one(opening, **question):
        found = review(**words, **question, opener=opening["word"])
        return asdict(found, dict_factory=in_client_terms)

    return [one(**each) for each in rounds]


def client_reviews(words, rounds):
    return json.loads(_ask_client("review-rounds.js", words, rounds))


def client_reports(words, rounds):
    """Return the client's reviews, each with every sentence that its report says."""
    return list(map(json.loads, _ask_client("report-rounds.js", words, rounds).splitlines()))


def _ask_client(script, words, rounds):
    command = [find_deno_bin(), "run", "--no-check", BUNDLED / "tests/client" / script]
    question = json.dumps({"list": words, "rounds": rounds}).encode()
    return subprocess.run(command, input=question, stdout=subprocess.PIPE, check=True).stdout


def suggested_words(found):
    """Return every word that a review recommends or plays."""
    advice = [found["advice"]["guess"]] if found["advice"] else []
    return {*(turn["best"] for turn in found["turns"]), *found["coachGuesses"], *advice}
