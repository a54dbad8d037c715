"""A shuffle that gives the same order on every machine, and in the client."""

from functools import lru_cache

_MASK = 0xFFFFFFFF


@lru_cache(maxsize=24)
def shuffled(words: frozenset[str], salt: str) -> tuple[str, ...]:
    """Return the words sorted by the hash of the salt followed by the word."""
    return tuple(sorted(words, key=lambda word: (seeded_hash(salt + word), word)))


def seeded_hash(text: str) -> int:
    """Return 32 well-mixed bits: FNV-1a over the code points, then MurmurHash3's finalizer."""
    value = 0x811C9DC5
    for character in text:
        value = ((value ^ ord(character)) * 0x01000193) & _MASK
    value = ((value ^ value >> 16) * 0x85EBCA6B) & _MASK
    value = ((value ^ value >> 13) * 0xC2B2AE35) & _MASK
    return value ^ value >> 16
