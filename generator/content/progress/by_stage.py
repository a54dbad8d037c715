"""A language's status in stages: which are done, and what to do next."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from generator.content.languages import base_language
from generator.content.meanings.coverage import Coverage
from generator.content.messages.stages import STAGES, Stage
from generator.content.progress.status import FileStatus, LanguageStatus


@dataclass(frozen=True)
class StageStatus:
    """The part of each file that belongs to one stage. The last stage has `meanings` instead."""

    stage: Stage
    files: Sequence[FileStatus]
    meanings: Sequence[Coverage]

    @property
    def total(self) -> int:
        answers = sum(each.answers for each in self.meanings)
        return answers + sum(len(file.items) for file in self.files)

    @property
    def left(self) -> int:
        """How many messages, sections or meanings are missing or stale."""
        answers = sum(len(each.missing) for each in self.meanings)
        return answers + sum(len(file.unfinished) for file in self.files)

    @property
    def is_done(self) -> bool:
        return not self.left and all(file.is_done for file in self.files)

    @property
    def summary(self) -> str:
        """What is left, as in "3 messages and 1 section left, 52 words"."""
        if self.is_done:
            return "done"
        if self.meanings:
            return f"{_counted(self.left, 'answers')} left"
        counts = {
            unit: sum(len(file.unfinished) for file in self.files if file.unit == unit)
            for unit in ("messages", "sections")
        }
        parts = " and ".join(_counted(count, unit) for unit, count in counts.items() if count)
        words = sum(item.words for file in self.files for item in file.unfinished)
        return f"{parts} left, {_counted(words, 'words')}" if parts else "a page has a mistake"


def stages_of(status: LanguageStatus, meanings: Sequence[Coverage]) -> list[StageStatus]:
    """Return the stages that have anything in them for this language, in order."""
    code = status.language.code
    own = [each for each in meanings if each.language in (code, base_language(code))]
    stages = []
    for name, stage in STAGES.items():
        pages = [file for file in status.files if file.unit == "sections" and name == "pages"]
        catalogs = [
            replace(file, items=items)
            for file in status.files
            if file.unit == "messages" and (items := [i for i in file.items if i.stage == name])
        ]
        stages.append(StageStatus(stage, [*catalogs, *pages], own if name == "meanings" else []))
    return [each for each in stages if each.files or each.meanings]


def next_stage(stages: Sequence[StageStatus]) -> StageStatus | None:
    """Return the first stage that is not done."""
    return next((each for each in stages if not each.is_done), None)


def next_step(stage: StageStatus, status: LanguageStatus) -> str:
    """Return the first thing to do in a stage that is not done."""
    if stage.meanings:
        file = next(each.file for each in stage.meanings if each.missing)
        return f"Give each answer a short meaning in {file}."
    page = next(each for each in stage.files if not each.is_done)
    path = f"{status.folder}/{page.name}"
    if not page.items:
        return f"Mend the mistake in {path}."
    if page.unit == "sections":
        is_new = all(item.state == "missing" for item in page.items)
        task = f"Create {path} and translate it" if is_new else f"Bring {path} up to date"
        return f"{task}. Then copy the source page to {status.folder}/translated-from/{page.name}."
    if any(item.entry for item in page.unfinished):
        return (
            f"Some messages are not in {path} yet. Run `ordspill translations update`, or paste "
            "their entries from the HTML report at the end of the file. Then fill in their msgstr."
        )
    line = min(item.line for item in page.unfinished)
    mark = f"Stage {stage.stage.number}"
    return f'In {path}, fill in msgstr wherever it says "{mark}", from line {line}.'


def _counted(count: int, plural: str) -> str:
    return f"{count} {plural[:-1] if count == 1 else plural}"
