"""The translation status as one HTML file that needs nothing else."""

from collections.abc import Sequence

from generator.content.settings import Settings
from generator.content.status import Coverage, LanguageStatus, next_stage, next_step, stages_of
from generator.problems import Problem
from generator.publish.render.jinja import report_environment


def render_status(
    settings: Settings,
    languages: Sequence[LanguageStatus],
    errors: Sequence[Problem],
    meanings: Sequence[Coverage] = (),
) -> str:
    """Return the report, with the errors that stop the site from building on top."""
    stages = {status.language.code: stages_of(status, meanings) for status in languages}
    listed = {file.file for each in stages.values() for stage in each for file in stage.meanings}
    template = report_environment().get_template("status/report.html")
    return template.render(
        settings=settings,
        languages=languages,
        errors=errors,
        stages=stages,
        other_meanings=[each for each in meanings if each.file not in listed],
        next_stage=next_stage,
        next_step=next_step,
    )
