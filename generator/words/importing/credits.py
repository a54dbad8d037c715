"""Whom a new list must credit, and the licence texts that go with it."""

import re
from dataclasses import replace
from pathlib import Path

from generator.locations import BUNDLED
from generator.words.word_list import ListSettings, Source


def with_wordfreq(settings: ListSettings) -> ListSettings:
    """Credit the word frequencies by which answers were chosen."""
    if any(source.name.startswith("wordfreq") for source in settings.sources):
        return settings
    notice = (BUNDLED / "wordlists/nb/licences/wordfreq.txt").read_text("utf-8")
    url = "https://github.com/rspeer/wordfreq"
    source = Source("wordfreq", "Robyn Speer", url, "CC BY-SA 4.0", notice)
    return replace(settings, sources=(*settings.sources, source))


def dictionary_notice(dictionary: Path) -> str:
    """Return the licence that came with a dictionary, or else a line that asks for it."""
    name = dictionary.resolve().stem
    beside = re.compile(rf"(readme_{re.escape(name)}|licen[cs]e|copying)(\.txt|\.md)?", re.I)
    found = [path for path in sorted(dictionary.parent.glob("*")) if beside.fullmatch(path.name)]
    if dictionary.resolve().is_relative_to("/usr/share/hunspell"):
        code = name.lower().replace("_", "-")
        found += [Path(f"/usr/share/doc/hunspell-{each}/copyright") for each in (code, code[:2])]
    is_pair = dictionary.suffix.lower() == ".dic"
    for path in found if is_pair else ():
        if path.is_file() and path.stat().st_size < 1_000_000:
            return path.read_bytes().decode(errors="ignore").replace("\0", "")
    return f"Replace this line with the licence of {dictionary.name}.\n"
