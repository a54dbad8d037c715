"""A real nginx on loopback, set up and published to with the files in docs/deploy/."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from generator.locations import BUNDLED

DEPLOY = BUNDLED / "docs" / "deploy"

_PATH = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"], "/usr/sbin"])

# Many servers have a rule for scripts and pictures, which must not take the site's.
_CONFIGURATION = """
daemon off;
pid nginx.pid;
events {{}}
http {{
    include /etc/nginx/mime.types;
    access_log off;
    client_body_temp_path temp;
    fastcgi_temp_path temp;
    proxy_temp_path temp;
    scgi_temp_path temp;
    uwsgi_temp_path temp;
    server {{
        listen 127.0.0.1:{port};
        location ~* \\.(js|css|png)$ {{ expires 30d; }}
        include ordspill.conf;
        location /broken/ {{ return 503; }}
    }}
}}
"""


@dataclass(frozen=True)
class Host:
    origin: str
    out: Path

    @property
    def url(self):
        return f"{self.origin}/ordspill/"

    def deploy(self, site, url=None, *, first=False):
        flags = ["--first-deploy"] if first else []
        command = ["sh", DEPLOY / "deploy.sh", *flags, site, url or self.url, self.out]
        environment = os.environ | {"PATH": _PATH, "no_proxy": "127.0.0.1"}
        return subprocess.run(command, env=environment, capture_output=True, encoding="utf-8")


def program(name):
    path = shutil.which(name, path=_PATH)
    assert path, f"{name} is missing. `python run.py test-system` installs it."
    return path


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_until(condition, seconds=30):
    """Return the condition's value as soon as it is true."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "Waited in vain."
        time.sleep(0.05)
    return value


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def nginx():
    # Not below pytest's folder, which nginx's workers may not enter when root starts them.
    with tempfile.TemporaryDirectory() as name:
        folder, port = Path(name), free_port()
        folder.chmod(0o755)
        ready_file = (DEPLOY / "nginx.conf").read_text()
        (folder / "ordspill.conf").write_text(ready_file.replace("/srv/www", f"{folder}/www"))
        (folder / "nginx.conf").write_text(_CONFIGURATION.format(port=port))
        with running(program("nginx"), "-p", folder, "-c", "nginx.conf", "-e", "stderr"):
            wait_until((folder / "nginx.pid").exists)
            yield Host(f"http://127.0.0.1:{port}", folder / "www" / "ordspill")
