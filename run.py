#!/usr/bin/env python3
"""Work on Ordspill with nothing but Python. All set-up goes into .venv.

  python run.py serve        build the site and serve it
  python run.py bundle       make templates/bundle/ anew, after a change to the client or its styles
  python run.py derive       make the bundled word lists again from their sources
  python run.py test         run the tests, in Python, JavaScript and Chromium
  python run.py test-system  run the slow, broad tests, and those that need nginx or other browsers
  python run.py lint         check style, types, loops of imports, and what old browsers lack

Further arguments go to `ordspill serve`, to the derivation (try --help) or to pytest.
"""

# Lets an older Python run far enough to print the version error.
from __future__ import annotations

import hashlib
import importlib.util
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
TOOLS = VENV / ("Scripts" if os.name == "nt" else "bin")

OLDEST_PYTHON = (3, 11)
DOWNLOAD_SECONDS = 180

# The programs that the tests marked `system` run, and the Debian package of each.
SYSTEM_PROGRAMS = {
    "chromium": "chromium",  # Playwright's download is only a shell, which cannot install an app.
    "chromium-headless-shell": "chromium-headless-shell",
    "nginx": "nginx-light",
    "curl": "curl",
    "msgfmt": "gettext",
    "firefox-esr": "firefox-esr",
    "WebKitWebDriver": "webkit2gtk-driver",
    "Xvfb": "xvfb",
    "/usr/bin/python3": "python3",  # Debian's own, for the lowest versions of the dependencies.
    "hunspell": "hunspell",
}

# The font that those tests measure text in, and the dictionaries that they import.
SYSTEM_FILES = {
    "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf": "fonts-dejavu-core",
    "/usr/share/hunspell/sv_SE.dic": "hunspell-sv",
    "/usr/share/hunspell/de_DE.dic": "hunspell-de-de",
}


def serve(arguments: list[str]) -> None:
    install("bundle")
    command = [str(TOOLS / "ordspill"), "serve", *arguments]
    os.chdir(ROOT)
    if os.name == "posix":  # The server takes this process's place, so that signals reach it.
        os.execv(command[0], command)
    run(*command)


def bundle(_arguments: list[str]) -> None:
    install("bundle")
    run(TOOLS / "python", "-m", "generator.publish.bundle")


def derive(arguments: list[str]) -> None:
    install("derive")
    run(TOOLS / "python", "-m", "generator.derive", *arguments)


def test(arguments: list[str]) -> None:
    install("test")
    provide_chromium()
    provide_programs({"git": "git"})
    options = ("--quiet", "--no-check", "--parallel", "--allow-read")
    run(TOOLS / "deno", "test", *options, "tests/client")
    run(TOOLS / "pytest", "--numprocesses=auto", "--dist=worksteal", *arguments)


def test_system(arguments: list[str]) -> None:
    install("test", "system")
    provide_programs(SYSTEM_PROGRAMS)
    if missing := [package for path, package in SYSTEM_FILES.items() if not Path(path).exists()]:
        install_packages(*missing)
    run(TOOLS / "pytest", "-m", "system", "--numprocesses=auto", "--dist=worksteal", *arguments)


def lint(_arguments: list[str]) -> None:
    install("test")
    run(TOOLS / "ruff", "check")
    run(TOOLS / "ruff", "format", "--check")
    run(TOOLS / "mypy")
    run(TOOLS / "lint-imports", "--no-cache")
    run(TOOLS / "deno", "lint")
    run(TOOLS / "deno", "fmt", "--check")
    run(TOOLS / "deno", "check", "--quiet", "templates")
    run(TOOLS / "deno", "check", "--quiet", "generator")  # Apart, as it has the types of Node.
    run(TOOLS / "deno", "test", "--quiet", "--no-check", "--allow-all", "tests/oldest_browsers")


def install(*extras: str) -> None:
    """Install the project into .venv, unless that was done since pyproject.toml last changed."""
    described = (ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)
    version = hashlib.sha256(described).hexdigest()[:12]
    stamps = [VENV / f"installed-{name}-{version}" for name in extras]
    if not succeeds(TOOLS / "pip", "--version"):
        create_environment()
    if not all(stamp.exists() for stamp in stamps):
        say("Installing Ordspill and what it needs into .venv.")
        target = f".[{','.join(extras)}]"
        run(TOOLS / "python", "-m", "pip", "install", "--quiet", "--editable", target)
        for stamp in stamps:
            stamp.touch()


def create_environment() -> None:
    # Debian has it in a separate package, as does Ubuntu.
    if importlib.util.find_spec("ensurepip") is None:
        install_packages(f"python3.{sys.version_info.minor}-venv")
    say("Creating .venv.")
    venv.create(VENV, clear=True, symlinks=os.name == "posix", with_pip=True)


def provide_chromium() -> None:
    """Use a Chromium that is installed, else Playwright's download, else the system's package."""
    starts = (TOOLS / "python", "tests/chromium.py")
    if succeeds(*starts):
        return
    say("No Chromium starts here. Trying Playwright's download.")
    download = (TOOLS / "playwright", "install", "--only-shell", "chromium")
    if succeeds(*download, timeout=DOWNLOAD_SECONDS) and succeeds(*starts):
        return
    say("That gave no Chromium that starts. Trying the system's package.")
    install_packages("chromium", "chromium-headless-shell", "fonts-dejavu-core")
    run(*starts)


def provide_programs(packages: dict[str, str]) -> None:
    """Install the package of each program that is missing."""
    path = os.pathsep.join([os.environ.get("PATH", ""), "/usr/sbin"])
    if missing := [packages[name] for name in packages if not shutil.which(name, path=path)]:
        install_packages(*missing)


def install_packages(*names: str) -> None:
    """Install system packages if run as root. Otherwise print the command to run, and exit."""
    command = ["apt-get", "install", "--yes", "--no-install-recommends", *names]
    if not shutil.which("apt-get"):
        sys.exit(f"Install these with your package manager, then try again: {' '.join(names)}")
    if os.geteuid() != 0:
        sys.exit(f"Something is missing. Run this, then try again:\nsudo {' '.join(command)}")
    say(f"Installing {', '.join(names)}.")
    os.environ["DEBIAN_FRONTEND"] = "noninteractive"
    succeeds("apt-get", "update")  # May fail over one unreachable source, which need not matter.
    run(*command, "-qq")


def run(*command: str | Path) -> None:
    """Run a command, and stop if it fails."""
    if status := subprocess.run(command, cwd=ROOT).returncode:
        say(f"Failed: {' '.join(map(str, command))}")
        sys.exit(status)


def succeeds(*command: str | Path, timeout: float | None = None) -> bool:
    """Run a command quietly, and return whether it worked."""
    quiet = subprocess.DEVNULL
    try:
        subprocess.run(command, cwd=ROOT, stdout=quiet, stderr=quiet, timeout=timeout, check=True)
    except (OSError, subprocess.SubprocessError):
        return False
    return True


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def main(name: str = "", *arguments: str) -> None:
    commands = {
        "serve": serve,
        "bundle": bundle,
        "derive": derive,
        "test": test,
        "test-system": test_system,
        "lint": lint,
    }
    if name not in commands:
        say(str(__doc__))
        sys.exit(0 if name in ("-h", "--help") else 2)
    # Many tests start a new Python, which cached bytecode speeds up.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ.setdefault("DENO_NO_UPDATE_CHECK", "1")
    os.environ.setdefault("PIP_DISABLE_PIP_VERSION_CHECK", "1")
    os.environ.setdefault("PLAYWRIGHT_DOWNLOAD_CONNECTION_TIMEOUT", "10000")
    try:
        commands[name](list(arguments))
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Ordspill needs Python 3.11 or later.")
    main(*sys.argv[1:])
