"""Every file of the preview: the built site, made to run from disk, and its start pages."""

import json
import re
from collections.abc import Mapping
from dataclasses import replace

from generator.locations import BUNDLED
from generator.problems import Problems
from generator.publish.from_disk.mark_untranslated import with_marks
from generator.publish.from_disk.relink_scripts import relinked
from generator.publish.from_disk.start_pages import start_pages
from generator.publish.render.whole_site import render_site
from generator.site import Site

_SOURCES = BUNDLED / "templates" / "from-disk"
_SCRIPTS = ("loader.js", "marks.js", "screens.js")
_ONLY_FOR_HOSTS = ("sw.js", "schedule.lock.json", "robots.txt", "sitemap.xml")
_READ_BY_SCRIPTS = re.compile(r".*\.(?:js|json)|assets/.*\.txt")

_INLINE_SCRIPT = re.compile(rb'(<script(?: type="module")?>)(.*?)(?=</script>)', re.DOTALL)
_NEEDS_A_HOST = re.compile(
    rb'<link rel="(?:modulepreload|preload|manifest)"[^>]*>'
    rb'|<meta http-equiv="Content-Security-Policy"[^>]*>'
)
_FROM_THE_TOP = re.compile(rb'((?:href=|src=|"root":)")/(?!/)')
_FIRST_SCRIPT = re.compile(rb"(?=<script|</head>)")


def render_preview(site: Site, problems: Problems) -> dict[str, bytes] | None:
    """Return the files by their paths, or report the errors and return None."""
    # The preview erases its saved games. With an id of its own, those are never a player's.
    settings = replace(site.settings, id=f"{site.settings.id}-preview", base_url="/")
    site = with_marks(replace(site, settings=settings))
    built = render_site(site, problems)
    if built is None:
        return None
    files, texts = {}, {}
    for path, data in built.items():
        if path in _ONLY_FOR_HOSTS or path.endswith(".webmanifest"):
            continue
        if path.endswith(".html"):
            files[path] = _page(data, path)
        elif _READ_BY_SCRIPTS.fullmatch(path):
            text = relinked(data, path) if path.endswith(".js") else data
            texts[path] = text.decode(errors="replace")
        else:
            files[path] = data
    files["from-disk.js"] = _one_script(texts).encode()
    files["from-disk.css"] = (_SOURCES / "marks.css").read_bytes()
    return files | start_pages(site)


def _page(html: bytes, path: str) -> bytes:
    root = "../" * path.count("/") or "./"
    html = _FROM_THE_TOP.sub(rb"\1" + root.encode(), _NEEDS_A_HOST.sub(b"", html))
    html = _INLINE_SCRIPT.sub(lambda found: found[1] + relinked(found[2], path), html)
    tags = (
        '<meta http-equiv="Content-Security-Policy" '
        "content=\"default-src 'self' 'unsafe-inline' file: blob:\">\n"
        f'<script src="{root}from-disk.js"></script>\n'
        f'<link rel="stylesheet" href="{root}from-disk.css">\n'
    )
    return _FIRST_SCRIPT.sub(tags.encode(), html, count=1)


def _one_script(texts: Mapping[str, str]) -> str:
    """Return a classic script, the only kind that a browser loads from disk."""
    parts = [f"{{\n{(_SOURCES / name).read_text(encoding='utf-8')}}}\n" for name in _SCRIPTS]
    return "".join([f'"use strict";\nglobalThis.siteTexts = {json.dumps(texts)};\n', *parts])
