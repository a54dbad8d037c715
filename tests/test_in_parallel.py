"""Each runs in a Python of its own, since a process that has threads is never copied."""

import subprocess
import sys

from generator.locations import BUNDLED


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
