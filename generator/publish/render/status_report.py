"""The translation status as one HTML file that needs nothing else."""

from collections.abc import Sequence

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from generator.content.meanings.coverage import Coverage
from generator.content.progress.status import STATES, LanguageStatus, tally
from generator.content.settings import Settings
from generator.locations import BUNDLED
from generator.problems import Problem


def render_status(
    settings: Settings,
    languages: Sequence[LanguageStatus],
    errors: Sequence[Problem],
    meanings: Sequence[Coverage] = (),
) -> str:
    """Return the report, with the errors that stop the site from building on top."""
    templates = Environment(
        loader=FileSystemLoader(BUNDLED / "templates" / "status"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
    )
    return templates.get_template("report.html").render(
        settings=settings,
        languages=languages,
        errors=errors,
        meanings=meanings,
        states=STATES,
        tally=tally,
    )
