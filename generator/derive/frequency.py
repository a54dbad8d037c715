"""How common words are, from the data of wordfreq."""

import gzip

from generator.derive.packages import Cache, Package, excerpt
from generator.problems import RefusalError

WORDFREQ = Package(
    "pypi", "wordfreq", "3.1.1", "4b1c6ecffc6198be3396d5cf871c4423ca71c907c231348d352dd54d62b97473"
)


def read_frequencies(cache: Cache, language: str) -> dict[str, int]:
    """Return each word's Zipf value in hundredths, commonest first.

    300 is once in a million words, and each 100 more is ten times as often.
    """
    try:
        import msgpack  # type: ignore[import-untyped]
    except ImportError:
        raise RefusalError(
            "Deriving word lists needs an optional extra. Install it with "
            '`pip install "ordspill[derive]"`, or `pip install ".[derive]"` in a checkout.'
        ) from None
    packed = cache.read(WORDFREQ, f"*/large_{language}.msgpack.gz")
    _header, *bands = msgpack.unpackb(gzip.decompress(packed))
    return {word: 900 - rarity for rarity, band in enumerate(bands) for word in band}


def frequency_notice(cache: Cache) -> str:
    """Return wordfreq's terms, which credit its own sources."""
    terms = excerpt(cache.read(WORDFREQ, "*/METADATA"), "`wordfreq` is freely", "## Citing")
    return f"{terms}\n{cache.read(WORDFREQ, '*/LICENSE.txt').decode()}"
