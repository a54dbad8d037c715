"""What a language needs, beyond a check with no warning, to come with the package for everyone.

Its files are compared with the package's own messages and pages. A site may have reworded those,
left some out, or filled the language's gaps from the package.
"""

from pathlib import Path

from generator.content.folders import STANDARD_PAGES, language_folders
from generator.content.meanings import in_language
from generator.content.messages.declarations import read_messages
from generator.content.messages.po_file import read_po
from generator.content.messages.translations import CATALOG_FILE, read_translations
from generator.content.pages.markup.parser import read_page_file
from generator.content.pages.sections import page_progress, source_copy_path
from generator.locations import BUNDLED
from generator.problems import Problems, RefusalError, first_few, suggest
from generator.site import Site
from generator.words.folder.curation import CURATION_FILE, read_curation
from generator.words.folder.meanings_table import meanings_file
from generator.words.folder.settings import LIST_FILE
from generator.words.folder.word_files import ANSWERS_FILE
from generator.words.remedies import words_command
from generator.words.word_list import WordList

FEWEST_ANSWERS = 600

_SOURCE = "en"


def check_readiness(site: Site, code: str, problems: Problems) -> None:
    """Warn of all that a language lacks, and its list if the site has one with the code as ID."""
    folders = language_folders(site.root, site.settings, Problems())
    if code not in folders:
        raise RefusalError(f'The site has no language "{code}". {suggest(code, folders)}')
    if code != _SOURCE:
        _check_messages(folders[code] / CATALOG_FILE, code, problems)
        for name in STANDARD_PAGES:
            _check_page(folders[code] / f"{name}.md", code, problems)
    if word_list := site.lists.get(code):
        _check_answers(word_list, problems)
        _check_credits(word_list, problems)
        meanings = in_language(site.meanings[code], code)
        explained = meanings.texts.keys() - meanings.bundled if meanings else set()
        if missing := [word for word in word_list.answers if word not in explained]:
            cause = f"{len(missing)} answers have no meaning, such as {first_few(missing)}."
            remedy = "Add their rows, which `ordspill status --html FILE` gives."
            problems.warning(word_list.folder / meanings_file(code), 1, "not-ready", cause, remedy)


def _check_messages(path: Path, code: str, problems: Problems) -> None:
    po = read_po(path, Problems())  # Reading the site reports a missing or damaged catalog.
    messages = read_messages(BUNDLED, _SOURCE, Problems())
    found = read_translations(po, code, messages, problems) if po else {}
    if missing := [key for key, each in found.items() if not each.wording]:
        cause = f"A ready language needs every message, and this lacks {first_few(missing)}."
        remedy = (
            "In a site that leaves no feature out and rewords no message, run "
            "`ordspill translations update`. Then translate what `ordspill status` lists."
        )
        entry = found[missing[0]].entry
        problems.warning(path, entry.line if entry else 1, "not-ready", cause, remedy)


def _check_page(path: Path, code: str, problems: Problems) -> None:
    source = read_page_file(BUNDLED / "content" / _SOURCE / path.name, _SOURCE, Problems())
    page = read_page_file(path, code, problems) if path.exists() else None
    states = {each.state for each in page_progress(source, path.parent, page, Problems())}
    if states == {"untracked"}:
        cause = "Nothing records which text this page was translated from."
        remedy = f"If it is up to date, run `ordspill translations done {code} {path.stem}`."
        problems.warning(path, 1, "not-ready", cause, remedy)
    elif states != {"translated"}:
        cause = "This is not a whole translation of Ordspill's page as it is today."
        copy = source_copy_path(path).as_posix()
        remedy = f"Translate all of {source.path.as_posix()}, and then copy that file to {copy}."
        problems.warning(path, 1, "not-ready", cause, remedy)


def _check_answers(word_list: WordList, problems: Problems) -> None:
    folder, settings, answers = word_list.folder, word_list.settings, word_list.answers
    if len(answers) < FEWEST_ANSWERS:
        cause = f"A ready list needs {FEWEST_ANSWERS} answers, and this has {len(answers)}."
        remedy = f"Add more with {words_command(folder, 'add', 'WORD')}."
        problems.warning(folder / ANSWERS_FILE, 1, "not-ready", cause, remedy)
    if word_list.is_secret:
        cause = "A list from a sheet is secret, so it has no coach, charts or several boards."
        remedy = 'Write chosen_by = "rules", and delete any [sheet] section.'
        problems.warning(folder / LIST_FILE, 1, "not-ready", cause, remedy)
    elif settings.chosen_by != "model":
        decisions = read_curation(folder / CURATION_FILE, settings.alphabet, Problems()).decisions
        if unread := set(answers) - {word for word, row in decisions.items() if row.is_review}:
            cause = f"Nobody has read {len(unread)} of the answers."
            remedy = f"Run {words_command(folder, 'review')}."
            problems.warning(folder / ANSWERS_FILE, 1, "not-ready", cause, remedy)


def _check_credits(word_list: WordList, problems: Problems) -> None:
    settings = word_list.settings
    has_notices = settings.sources and all(each.notice.strip() for each in settings.sources)
    if not (settings.licence and has_notices):
        cause = "A ready list states its licence, and credits each source with its licence's text."
        remedy = 'Write licence = "…" at the top, and [[sources]] that each name a notice.'
        problems.warning(word_list.folder / LIST_FILE, 1, "not-ready", cause, remedy)
