"""The sheet of a short term."""

TERM = ["acorn", "maple", "frost", "cider", "apple", "leafy", "storm", "cloud"]
HEADER = "word,clue,meaning,date,link\n"


def rows(words):
    return HEADER + "".join(f"{word},Clue of {word},Sense of {word},,\n" for word in words)
