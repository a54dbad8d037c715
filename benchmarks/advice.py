"""Which words the client's coach recommends, and whether its own play wins every answer.

    python -m benchmarks.advice [--rounds N] [--words FOLDER]

The rounds are seeded, and range from careful to hopeless. Each list plays them in both modes.
With --words, the recommended words are written to FOLDER/recommended-ID.txt.
"""

import argparse
import sys
from pathlib import Path

from generator.content.pages.figures import spelled
from generator.locations import BUNDLED, ready_folders
from generator.problems import Problems
from generator.site import read_site
from tests.engine import both_coaches


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=300)
    parser.add_argument("--words", type=Path)
    options, is_met = parser.parse_args(), True
    print("| List | Mode | Words recommended | Not familiar | Answers lost | Average tries |")
    print("|---|---|---|---|---|---|")
    for list_id in ready_folders("wordlists"):
        site = read_site(BUNDLED, Problems(), ready=list_id) or sys.exit("The site has errors.")
        word_list = site.lists[list_id]
        words, recommended = both_coaches.words_of(word_list), set[str]()
        for hard in (False, True):
            opening = both_coaches.opening_of(site.analyses[word_list.id], hard=hard)
            rounds = [
                both_coaches.seeded_round(word_list, number, hard=hard) | {"opening": opening}
                for number in range(options.rounds)
            ]
            reviews = both_coaches.client_reviews(words, rounds)
            named = {word for found in reviews for word in both_coaches.suggested_words(found)}
            unplayed = [
                {"guesses": [], "answer": answer, "hard": hard, "opening": opening}
                for answer in word_list.answers
            ]
            own = [found["coachGuesses"] for found in both_coaches.client_reviews(words, unplayed)]
            lost = sum(game[-1] != word for game, word in zip(own, word_list.answers, strict=True))
            strange = len(named.difference(word_list.familiar))
            average = f"{sum(map(len, own)) / len(own):.3f}"
            cells = (word_list.id, "hard" if hard else "normal", len(named), strange, lost, average)
            print("|", " | ".join(map(str, cells)), "|", flush=True)
            recommended |= named
            is_met &= not strange and not lost
        if options.words:
            lines = "".join(f"{spelled(word, word_list)}\n" for word in sorted(recommended))
            (options.words / f"recommended-{word_list.id}.txt").write_text(lines, "utf-8")
    sys.exit(0 if is_met else "The coach recommended an unfamiliar word, or lost a round.")


if __name__ == "__main__":
    main()
