"""What a build can make ready on a second core while it reads the site: scripts and templates."""

from dataclasses import dataclass
from pathlib import Path

from generator.problems import Problems
from generator.publish.render.client_code import ClientCode, client_code
from generator.publish.render.jinja_setup import compile_templates, template_files


@dataclass(frozen=True)
class HeadStart:
    """What has a mistake is left out. The build then comes upon it by itself, and reports it."""

    code: ClientCode | None
    templates: dict[str, bytes]


def make_ready(root: Path) -> HeadStart:
    """Do all that needs only a site's `templates/`."""
    problems = Problems()
    code = client_code(template_files(root), problems)
    return HeadStart(None if list(problems) else code, compile_templates(root))
