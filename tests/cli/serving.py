"""Running `ordspill serve` as a process of its own, and asking a local server for a page."""

import re
import signal
import subprocess
import sys
import threading
from contextlib import closing, contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from urllib.parse import urlsplit

PATIENCE_SECONDS = 120  # A test that waits in vain for a line fails after this long.


@dataclass
class Server:
    process: subprocess.Popen
    url: str = ""

    def wait_for(self, pattern):
        """Read what the server prints up to the first line that matches, and return the match."""
        seen = []
        patience = threading.Timer(PATIENCE_SECONDS, self.process.kill)
        patience.start()
        try:
            for line in self.process.stdout:
                if match := re.search(pattern, line):
                    return match
                seen.append(line)
        finally:
            patience.cancel()
        raise AssertionError(f"The server ended without printing {pattern}:\n{''.join(seen)}")


@contextmanager
def serving(site, *options):
    command = [sys.executable, "-m", "generator", "serve", "--site", site, "--port", "0", *options]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    # Started in the background, the tests ignore Ctrl-C, and the server would inherit that.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with subprocess.Popen(command, encoding="utf-8", **pipes) as process:
        try:
            server = Server(process)
            server.url = server.wait_for(r"Serving at (\S+)")[1]
            yield server
        finally:
            process.kill()


def fetch(url, method="GET", headers=None):
    """Return the response, with its bytes as `body`. A redirect is not followed."""
    host = urlsplit(url).netloc
    with closing(HTTPConnection(host, timeout=30)) as connection:
        connection.request(method, url.partition(host)[2], headers=headers or {})
        response = connection.getresponse()
        response.body = response.read()
    return response
