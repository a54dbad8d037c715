"""Setting up Jinja, with a site's custom templates replacing the bundled ones."""

import json
import re
import traceback
from collections.abc import Callable, Hashable, Mapping
from functools import lru_cache
from pathlib import Path

import jinja2
from markupsafe import Markup

from generator.content.messages.declarations import UnknownMessageError
from generator.content.templates import custom_templates, templates_in
from generator.files.text import read_text
from generator.locations import BUNDLED
from generator.problems import Problems


def template_files(root: Path) -> dict[str, Path]:
    """Return every file of `templates/` by its name there."""
    files = templates_in(BUNDLED) | custom_templates(root)
    return dict(sorted(files.items()))


def to_json(value: object) -> str:
    """Return compact JSON."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def json_script(name: str, value: object) -> Markup:
    """Return an element with data for the client. Jinja's `tojson` would escape far more."""
    text = re.sub(r"<(?=[/!]|script)", r"\\u003c", to_json(value), flags=re.IGNORECASE)
    return Markup('<script type="application/json" id="{}">{}</script>').format(name, Markup(text))


@lru_cache(maxsize=512)
def cached(macro: Callable[..., Markup], *arguments: Hashable) -> Markup:
    """Call an imported macro, or return what it gave for the same arguments before."""
    return macro(*arguments)


def create_environment(root: Path) -> jinja2.Environment:
    """Return a site's Jinja environment. It is cached, so previews reuse compiled templates."""
    files = template_files(root)
    return _environment(tuple((name, files[name]) for name in files if name.endswith(".html")))


def report_environment() -> jinja2.Environment:
    """Return the environment for the translators' pages, which a site cannot replace."""
    return jinja2.Environment(
        loader=jinja2.FileSystemLoader(BUNDLED / "templates"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
    )


@lru_cache(maxsize=1)
def _environment(files: tuple[tuple[str, Path], ...]) -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=_Loader(dict(files)),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        optimized=False,  # Jinja's optimizer takes more time than it saves.
    )
    environment.globals.update(json_script=json_script, cached=cached)
    return environment


class _Loader(jinja2.BaseLoader):
    """Loads templates with `read_text`, which copes with any editor's encoding and line ends."""

    def __init__(self, files: Mapping[str, Path]) -> None:
        self._files = files

    def get_source(
        self, _environment: jinja2.Environment, template: str
    ) -> tuple[str, str, Callable[[], bool]]:
        if template not in self._files:
            raise jinja2.TemplateNotFound(template, f'There is no template "{template}"')
        path, problems = self._files[template], Problems()
        version = _version(path)
        source = read_text(path, problems)
        if source is None:
            problem = next(iter(problems))
            raise jinja2.TemplateSyntaxError(problem.cause, problem.line, template, str(path))
        return source, str(path), lambda: _version(path) == version


def _version(path: Path) -> tuple[int, int]:
    status = path.stat()
    return status.st_mtime_ns, status.st_size


def report_template_error(error: Exception, problems: Problems) -> bool:
    """Report an error at the template line that raised it. Return False if no template did."""
    frames = traceback.extract_tb(error.__traceback__)
    locations = [
        (frame.filename, frame.lineno) for frame in frames if frame.filename.endswith(".html")
    ]
    if isinstance(error, jinja2.TemplateSyntaxError) and error.filename:
        locations.append((error.filename, error.lineno))
    if not locations:
        return False
    if isinstance(error, UnknownMessageError):
        cause = f'There is no message "{error.args[0]}".'
        remedy = "Correct the key, or declare it in a file in templates/messages/."
    else:
        reason = error.message if isinstance(error, jinja2.TemplateError) else str(error)
        cause = f"This template fails: {str(reason).rstrip('.')}."
        remedy = "Compare it with the bundled template of the same name."
    filename, line = locations[-1]
    problems.error(Path(filename), line or 1, "template", cause, remedy)
    return True
