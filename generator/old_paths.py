"""Keeps the module paths of earlier releases working, for programs that import them.

Nothing in the project uses these paths. To move a module, add a line to `_NEW_HOMES`.
"""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType

# Each old path below `generator`, and the modules that now have its names.
_NEW_HOMES: dict[str, tuple[str, ...]] = {
    "cli.common": ("cli.reporting", "cli.options"),
    "cli.lists": ("cli.options", "cli.words.find_lists", "cli.reporting"),
    "cli.word": ("cli.words.print_schedule",),
    "cli.words": ("cli.words.lock_and_analyse",),
    "cli.words_edit": ("cli.words.edit",),
    "cli.words_examples": ("cli.words.edit",),
    "content.catalog": ("content.messages.catalog",),
    "content.catalog_update": ("content.messages.update_po",),
    "content.catalogs": ("content.messages.fallbacks",),
    "content.damage": ("textfile",),
    "content.directives": ("content.pages.directives",),
    "content.folders": ("content.language_folders",),
    "content.links": ("content.pages.links_and_pictures",),
    "content.manuscripts": ("content.pages.source_files",),
    "content.markup": ("content.pages.markup",),
    "content.markup.brackets": ("content.pages.markup.fast_link_parsing",),
    "content.markup.dialect": ("content.pages.markup.markdown_setup",),
    "content.markup.document": ("content.pages.markup.parse_page",),
    "content.markup.front_matter": ("content.pages.markup.front_matter",),
    "content.markup.habits": ("content.pages.markup.github_syntax",),
    "content.markup.lists": ("content.pages.markup.lists",),
    "content.markup.model": ("content.pages.markup.document",),
    "content.markup.prepare": ("content.pages.markup.preprocess",),
    "content.markup.slips": ("content.pages.markup.typo_warnings",),
    "content.messages": ("content.messages.declarations",),
    "content.model": ("content.languages", "content.settings"),
    "content.new_language": ("content.settings",),
    "content.pages": ("content.pages.for_reader",),
    "content.pictures": ("content.pages.links_and_pictures",),
    "content.plurals": ("content.messages.gettext_to_cldr",),
    "content.po": ("content.messages.po_syntax",),
    "content.pseudo": ("content.pseudo_locale",),
    "content.staleness": ("content.progress.stale_sections",),
    "content.status": ("content.progress.status",),
    "content.strays": ("content.messages.check_placeholders_and_plurals",),
    "content.template_names": ("content.template_overrides",),
    "content.translation": ("content.messages.check_placeholders_and_plurals",),
    "memo": ("read_cache",),
    "publish.addresses": ("publish.render.addresses",),
    "publish.articles": ("publish.render.article_body",),
    "publish.assets": ("publish.render.assets",),
    "publish.charts": (
        "words.pack_for_browser",
        "content.pages.charts",
        "content.pages.figures",
        "publish.render.article_body",
    ),
    "publish.colours": ("publish.render.colours",),
    "publish.environment": ("publish.render.jinja_setup",),
    "publish.folder": ("publish.output.written_files", "locations"),
    "publish.offline": ("publish.render.offline_app",),
    "publish.pages": ("publish.render.html_pages",),
    "publish.preview": ("publish.preview.latest_build",),
    "publish.render": ("publish.render.whole_site",),
    "publish.scripts": ("old_functions",),
    "publish.security": ("publish.render.html_pages",),
    "publish.serve": ("publish.preview.server",),
    "publish.sitemap": ("publish.render.sitemap",),
    "publish.starter": ("new_site",),
    "publish.status_report": ("publish.render.status_report",),
    "publish.system": ("publish.output.os_calls", "folder_lock"),
    "publish.watch": ("publish.preview.watch_files",),
    "publish.write": ("publish.output.replace_site",),
    "words.analysis_letters": ("words.analysis",),
    "words.analysis_names": ("content.pages.figures", "content.pages.charts"),
    "words.commands": ("old_functions",),
    "words.derive": ("old_functions", "words.derive.regenerate"),
    "words.derive.hunspell": ("old_functions", "words.hunspell.files"),
    "words.edit": ("old_functions",),
    "words.files": ("words.word_files",),
    "words.folder": ("words.read",),
    "words.lock": ("old_functions", "words.lock.live_site", "words.lock.lock_file", "words.edit"),
    "words.lockformat": ("words.lock.json_format",),
    "words.model": ("words.word_list",),
    "words.pack": ("words.pack_for_browser",),
    "words.read": ("old_functions",),
    "words.rederive": ("old_functions",),
    "words.reschedule": ("words.lock.dated_edits",),
    "words.settings": ("words.list_settings",),
    "words.timing": ("words.lock.dated_edits",),
}

# The names that changed as well, by their old path.
_NEW_NAMES = {
    "content.directives": {"Reading": "ReaderContext"},
    "content.markup.habits": {"add_habits": "add_github_syntax"},
    "content.markup.slips": {"report_slips": "warn_of_typos"},
    "content.staleness": {"State": "SectionState"},
    "content.status": {"State": "ItemState"},
    "content.strays": {"report_strays": "warn_of_unknown_entries"},
    "content.translation": {"State": "MessageState"},
    "memo": {"Memo": "ReadCache", "NO_MEMO": "NO_CACHE"},
    "publish.charts": {"CHARTS": "CHART_NAMES"},
    "words.derive.hunspell": {
        "Suffix": "Affix",
        "Suffixes": "Affixes",
        "parse_suffixes": "parse_affixes",
    },
}


class _OldModule(ModuleType):
    """A module that looks in its new homes for any name that it lacks."""

    def __getattr__(self, name: str) -> object:
        new_names = _NEW_NAMES.get(self.__name__.removeprefix("generator."), {})
        if name == "__all__":
            names = (each for module in (self, *self._homes()) for each in vars(module))
            return [*new_names, *(each for each in names if not each.startswith("_"))]
        for home in () if name.startswith("__") else self._homes():
            if hasattr(home, new_names.get(name, name)):
                return getattr(home, new_names.get(name, name))
        raise AttributeError(f"module {self.__name__!r} has no attribute {name!r}")

    def __setattr__(self, name: str, value: object) -> None:
        """Set a name where it now lives, so that a program which patches it still has effect."""
        is_gone = not name.startswith("__") and "__file__" not in vars(self)
        homes = [home for home in self._homes() if hasattr(home, name)] if is_gone else []
        if homes:
            setattr(homes[0], name, value)
        else:
            super().__setattr__(name, value)

    def _homes(self) -> list[ModuleType]:
        paths = _NEW_HOMES[self.__name__.removeprefix("generator.")]
        return [import_module(f"generator.{path}") for path in paths]


class _OldPathImporter:
    """Handles the import of an old path, including one where a real module or package still is."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, _target: object = None
    ) -> ModuleSpec | None:
        if not name.startswith("generator.") or name.partition(".")[2] not in _NEW_HOMES:
            return None
        real = PathFinder.find_spec(name, path)
        # A folder with only a leftover __pycache__ does not count as a real package.
        if real is None or real.origin is None:
            return ModuleSpec(name, self, is_package=True)  # type: ignore[arg-type]
        real.loader_state, real.loader = real.loader, self  # type: ignore[assignment]
        return real

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return _OldModule(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        if module.__spec__ and (real_loader := module.__spec__.loader_state):
            real_loader.exec_module(module)


def keep_old_paths() -> None:
    """Make the old paths importable."""
    sys.meta_path.insert(0, _OldPathImporter())
