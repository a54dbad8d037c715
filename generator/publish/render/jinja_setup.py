"""Finding the templates, where a site's own replace the bundled ones, and setting up Jinja."""

import json
import traceback
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import jinja2
from jinja2.bccache import Bucket

from generator.content.messages.declarations import UnknownMessageError
from generator.content.templates import own_templates, templates_in
from generator.files.text import read_text
from generator.locations import BUNDLED
from generator.problems import Problems


def template_files(root: Path) -> dict[str, Path]:
    """Return every file of `templates/` by its name there."""
    files = templates_in(BUNDLED) | own_templates(root)
    return dict(sorted(files.items()))


def to_json(value: object, **_options: object) -> str:
    """Return compact JSON, which is a JavaScript expression too."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def create_environment(root: Path) -> jinja2.Environment:
    """Return a site's Jinja environment. It is cached, so previews reuse compiled templates."""
    files = template_files(root)
    return _environment(tuple((name, files[name]) for name in files if name.endswith(".html")))


def report_environment() -> jinja2.Environment:
    """Return the environment for the translators' pages, which a site cannot replace."""
    return jinja2.Environment(
        loader=jinja2.FileSystemLoader(BUNDLED / "templates"),
        bytecode_cache=_COMPILED,
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
    )


def compile_templates(root: Path) -> dict[str, bytes]:
    """Compile the templates of the site's pages, for `use_compiled` in another process."""
    environment = create_environment(root)
    for name in template_files(root):
        if name.endswith(".html") and not name.startswith(("preview/", "status/")):
            with suppress(jinja2.TemplateError):
                environment.get_template(name)
    return _COMPILED.by_key


def use_compiled(templates: Mapping[str, bytes]) -> None:
    """Spare this process from compiling these templates, as long as their text is the same."""
    _COMPILED.by_key.update(templates)


class _Compiled(jinja2.BytecodeCache):
    def __init__(self) -> None:
        self.by_key: dict[str, bytes] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(self.by_key.get(bucket.key, b""))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self.by_key[bucket.key] = bucket.bytecode_to_string()


_COMPILED = _Compiled()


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
    environment.policies["json.dumps_function"] = to_json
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
    places = [
        (frame.filename, frame.lineno) for frame in frames if frame.filename.endswith(".html")
    ]
    if isinstance(error, jinja2.TemplateSyntaxError) and error.filename:
        places.append((error.filename, error.lineno))
    if not places:
        return False
    if isinstance(error, UnknownMessageError):
        cause = f'There is no message "{error.args[0]}".'
        remedy = "Correct the key, or declare it in a file in templates/messages/."
    else:
        reason = error.message if isinstance(error, jinja2.TemplateError) else str(error)
        cause = f"This template fails: {str(reason).rstrip('.')}."
        remedy = "Compare it with the bundled template of the same name."
    filename, line = places[-1]
    problems.error(Path(filename), line or 1, "template", cause, remedy)
    return True
