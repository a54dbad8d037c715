"""The committed bundle of the client and its styles, and making it anew in a clone.

A site's build only reads it, and so needs neither Deno nor a network.
"""

import hashlib
import os
import sys
from pathlib import Path

from generator.locations import BUNDLED
from generator.problems import Problems

_TEMPLATES = BUNDLED / "templates"
_BUNDLER = Path(__file__).with_name("bundler.js")
_STAMP = "sources.sha256"

BUNDLE = _TEMPLATES / "bundle"


def is_stale() -> bool:
    """Tell whether the client, its styles or the bundler have changed since the bundle was made."""
    stamp = BUNDLE / _STAMP
    return not stamp.is_file() or stamp.read_text("utf-8") != _sources_hash()


def make_bundle(out: Path, problems: Problems) -> None:
    """Write the bundle to a folder. If the sources have a mistake, report it and write nothing."""
    import subprocess  # A build imports this module too, and runs no program.

    stamp = _sources_hash()
    command = [
        sys.executable,
        "-m",
        "deno",
        "run",
        "--quiet",
        "--allow-all",
    ]
    result = subprocess.run(
        [*command, _BUNDLER, _TEMPLATES, out],
        env=os.environ | {"NO_COLOR": "1", "DENO_NO_UPDATE_CHECK": "1"},
        capture_output=True,
        encoding="utf-8",
    )
    if result.returncode == 0:
        (out / _STAMP).write_text(stamp, "utf-8", newline="\n")
    elif result.stdout:
        file, line, cause = result.stdout.strip().split("\n", 2)
        problems.error(Path(file), int(line), "bundle", cause, "Mend it, and save again.")
    else:
        cause = f"The bundler did not run: {result.stderr.strip()}"
        problems.error(_BUNDLER, 1, "bundle", cause, "Run `python run.py bundle`, while online.")


def _sources_hash() -> str:
    digest = hashlib.sha256(_BUNDLER.read_bytes())
    paths = [*_TEMPLATES.glob("client/**/*.js"), *_TEMPLATES.glob("styles/*.css")]
    for name in sorted(path.relative_to(_TEMPLATES).as_posix() for path in paths):
        digest.update(f"\0{name}\0".encode() + (_TEMPLATES / name).read_bytes())
    return digest.hexdigest() + "\n"


if __name__ == "__main__":
    found = Problems()
    make_bundle(BUNDLE, found)
    sys.exit("\n".join(f"{each.path}:{each.line}: {each.cause}" for each in found) or 0)
