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
            text = path.read_bytes().decode(errors="ignore").replace("\0", "")
            return _part_about(name, text)
    return f"Replace this line with the licence of {dictionary.name}.\n"


def _part_about(name: str, notice: str) -> str:
    """Cut Debian's one notice for all of LibreOffice's dictionaries down to this dictionary's."""
    header, *paragraphs = re.split(r"\n\n+", notice.strip())
    files = re.compile(rf"Files: dictionaries/({re.escape(name)}|{re.escape(name[:2])})/")
    own = "\n\n".join(filter(files.match, paragraphs))
    if not own:
        return notice
    named = " ".join(re.findall(r"(?m)^License: (.*)", own)).replace(",", " ").split()
    licences = (each for each in paragraphs if each.startswith("License: "))
    texts = (each for each in licences if each.split()[1] in named)
    return "\n\n".join((header, own, *texts)) + "\n"
