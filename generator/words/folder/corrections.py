"""What the package has decided about a ready list's words since a site copied the list."""

from collections.abc import Mapping
from pathlib import Path

from generator.files.site_edits import bytes_of
from generator.language_tags import base_language
from generator.locations import BUNDLED, COPIED_FILE
from generator.problems import Problems
from generator.words.folder.curation import CURATION_FILE, Decision, read_curation
from generator.words.folder.word_files import ANSWERS_FILE
from generator.words.remedies import words_command
from generator.words.word_list import ListSettings, WordList


def original_list(folder: Path, settings: ListSettings) -> Path | None:
    """Return the package's list that a site's list is a copy of, if any.

    A copy from before `copied.sums` has its language as its ID, as the package's lists do.
    """
    original = BUNDLED / "wordlists" / base_language(settings.language)
    is_older_copy = folder.name == original.name and not settings.is_imported
    is_copy = is_older_copy or (folder / COPIED_FILE).exists()
    return original if is_copy and original.is_dir() else None


def corrections(folder: Path, settings: ListSettings) -> dict[str, Decision]:
    """Return the package's decisions that the copy's `curation.tsv` lacks, by folded word.

    None overrides a decision of the owner's, or one that blocks a word.
    """
    original, path, problems = original_list(folder, settings), folder / CURATION_FILE, Problems()
    if original is None or bytes_of(path) == bytes_of(original / CURATION_FILE):
        return {}
    in_site = read_curation(path, settings.alphabet, problems).decisions
    # A list that was made by hand may have a ready list's ID, but has none of its decisions.
    is_copy = (folder / COPIED_FILE).exists() or any(row.by == "model" for row in in_site.values())
    if problems.errors or not is_copy:
        return {}
    in_package = read_curation(original / CURATION_FILE, settings.alphabet, Problems()).decisions
    return {word: row for word, row in in_package.items() if _is_news(row, in_site.get(word))}


def check_corrections(
    word_list: WordList, rows: Mapping[str, Decision], problems: Problems
) -> None:
    """Warn of each word that a correction blocks, but that only an edit can take out."""
    folder = word_list.folder
    for word in word_list.block_rules.allowed(word for word in rows if rows[word].blocks):
        row, written = rows[word], word_list.settings.alphabet.written(word)
        is_answer = word in word_list.schedule.answers
        action = "remove" if is_answer else "accept"
        arguments = ("ban" if row.decision == "ban" else action, written, "--reason", row.reason)
        cause = f'Ordspill\'s own list now blocks "{written}" ({row.reason}), and this may show it.'
        keep = words_command(folder, "add" if is_answer else "accept", written, "--reason", "other")
        remedy = f"Run {words_command(folder, *arguments)}, or keep it with {keep}."
        problems.warning(folder / ANSWERS_FILE, 1, "blocked-since", cause, remedy)


def _is_news(row: Decision, old: Decision | None) -> bool:
    if old is None:
        return True
    is_stricter = row.decision == "ban" or (row.blocks and not old.blocks)
    return old.by == "model" and old.decision != "ban" and is_stricter
