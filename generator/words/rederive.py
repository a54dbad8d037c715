"""Finding out whether a list's files are what its derivation makes, without touching them."""

import shutil
from itertools import zip_longest
from pathlib import Path
from tempfile import TemporaryDirectory

from generator.problems import Problems
from generator.words.commands import site_of, words_command
from generator.words.derive import derive_list, site_cache


def check_derived(folder: Path, problems: Problems) -> None:
    """Derive a copy of the list, and report each file that differs, at the first line that does."""
    with TemporaryDirectory() as scratch:
        copy, found = Path(scratch, "wordlists", folder.name), Problems()
        shutil.copytree(folder, copy)
        derive_list(copy, found, site_cache(site_of(folder)))
        for problem in found:
            note = problems.error if problem.severity == "error" else problems.warning
            path = folder / problem.path.relative_to(copy)
            note(path, problem.line, problem.kind, problem.cause, problem.remedy)
        for derived in filter(Path.is_file, copy.rglob("*")):
            path = folder / derived.relative_to(copy)
            if line := _first_difference(path, derived):
                remedy = f"Run {words_command(folder, 'derive')}, and review what it changes."
                cause = "A new derivation would change this file."
                problems.error(path, line, "not-derived", cause, remedy)


def _first_difference(path: Path, derived: Path) -> int | None:
    if not path.exists():
        return 1
    pairs = zip_longest(path.read_bytes().split(b"\n"), derived.read_bytes().split(b"\n"))
    return next((number for number, (old, new) in enumerate(pairs, 1) if old != new), None)
