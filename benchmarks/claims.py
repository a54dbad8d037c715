"""Whether every sentence of the client's coach is true of its round.

    python -m benchmarks.claims [--rounds N] [--outside N] [LIST ...]

The rounds are seeded. Outside rounds are from another game, with guesses and answers that the list
lacks. tests/engine/claims.py says what each sentence means.
"""

import argparse
import sys

from generator.locations import BUNDLED, ready_folders
from generator.problems import Problems
from generator.site import read_site
from tests.engine import both_coaches, claims


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=2000)
    parser.add_argument("--outside", type=int, default=500)
    parser.add_argument("lists", nargs="*")
    options, is_met = parser.parse_args(), True
    print("| List | Played | Rounds | Claims checked | Kinds | Untrue |\n" + "|---" * 6 + "|")
    for list_id in options.lists or ready_folders("wordlists"):
        site = read_site(BUNDLED, Problems(), ready=list_id) or sys.exit("The site has errors.")
        word_list, analysis = site.lists[list_id], site.analyses[list_id]
        words = both_coaches.words_of(word_list)
        played = {
            "here": claims.seeded_rounds(word_list.answers, word_list.accepted, options.rounds),
            "outside": claims.outside_rounds(
                word_list.answers, word_list.accepted, options.outside
            ),
        }
        for where, rounds in played.items():
            for each in rounds:
                opening = both_coaches.opening_of(analysis, hard=each["hard"])
                each["opening"] = both_coaches.opening_for(each, opening)
            said, untrue = claims.check(words, rounds, both_coaches.client_reports(words, rounds))
            cells = (list_id, where, len(rounds), said.total(), len(said), len(untrue))
            print("|", " | ".join(map(str, cells)), "|", flush=True)
            for name, each in untrue:
                print(name, each, file=sys.stderr)
            is_met &= not untrue
    sys.exit(0 if is_met else "The coach said something untrue.")


if __name__ == "__main__":
    main()
