"""Each runs in a Python of its own, since a process that has threads is never copied."""

import subprocess
import sys

from generator.locations import BUNDLED
from generator.problems import Problems
from generator.publish.render.whole_site import render_site
from generator.site import read_site
from tests.publish.sites import plant, tree


def python(*arguments):
    command = [sys.executable, *arguments]
    return subprocess.run(command, cwd=BUNDLED, capture_output=True, encoding="utf-8", check=False)


def test_a_large_result_comes_back_and_an_error_is_raised_where_it_is_waited_for():
    result = python(
        "-c",
        "from generator.in_parallel import meanwhile\n"
        "large, failing = meanwhile(lambda: 'a' * 10**6), meanwhile(lambda: 1 / 0)\n"
        "print(len(large()))\n"
        "failing()",
    )
    assert (result.stdout, result.stderr.count("ZeroDivisionError")) == ("1000000\n", 1)


def test_a_build_on_two_cores_gives_the_same_files_and_the_same_errors(site, tmp_path):
    build = ("-m", "generator", "build", "--site", site, "--out", tmp_path / "out")
    assert python(*build).returncode == 0
    files = render_site(read_site(site, Problems()), Problems())
    assert files.items() <= tree(tmp_path / "out").items()

    for name, text in (
        ("directives/example.html", b"\n{% if %}"),
        ("client/late.js", b"\nlet = ="),
    ):
        plant({f"templates/{name}": text}, site)
        errors = python(*build).stderr
        assert (errors.count(f"{name}:2: error"), "Traceback" in errors) == (1, False)
