"""A real nginx with the settings of docs/deploy/, which speaks HTTP/1.1 and HTTP/2 over TLS."""

import subprocess
import tempfile
from base64 import b64encode
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from tests.system.hosting import DEPLOY, free_port, program, running, wait_until

_CONFIGURATION = """
daemon off;
pid nginx.pid;
events {{}}
http {{
    include /etc/nginx/mime.types;
    log_format paths $request_uri;
    access_log requests.log paths;
    client_body_temp_path temp;
    fastcgi_temp_path temp;
    proxy_temp_path temp;
    scgi_temp_path temp;
    uwsgi_temp_path temp;
    server {{
        listen 127.0.0.1:{ports[0]} ssl;
        listen 127.0.0.1:{ports[1]} ssl http2;
        ssl_certificate certificate.pem;
        ssl_certificate_key key.pem;
        {sites}
    }}
}}
"""

_NEW_CERTIFICATE = (
    "req -x509 -newkey rsa:2048 -nodes -days 1 -keyout key.pem -out certificate.pem "
    "-subj /CN=127.0.0.1 -addext subjectAltName=IP:127.0.0.1"
)


@dataclass(frozen=True)
class WebServer:
    """`origins` has an address for each protocol. Chromium trusts them if given `trust_flag`."""

    folder: Path
    origins: dict[str, str]
    trust_flag: str

    def folder_of(self, site: str) -> Path:
        """Return the folder that is served at `/SITE/`."""
        return self.folder / "www" / site

    def requests(self) -> list[str]:
        """Return the path of every request so far."""
        return (self.folder / "requests.log").read_text().splitlines()


@contextmanager
def web_server(sites: Iterable[str]) -> Iterator[WebServer]:
    """Serve a folder for each of these names."""
    with tempfile.TemporaryDirectory() as name:
        folder, ports = Path(name), (free_port(), free_port())
        folder.chmod(0o755)

        def openssl(arguments: str) -> bytes:
            command = [program("openssl"), *arguments.split()]
            return subprocess.run(command, cwd=folder, capture_output=True, check=True).stdout

        openssl(_NEW_CERTIFICATE)
        key = b64encode(sha256(openssl("pkey -in key.pem -pubout -outform der")).digest()).decode()
        settings = (DEPLOY / "nginx.conf").read_text()
        blocks = "".join(settings.replace("/ordspill", f"/{site}") for site in sites)
        blocks = blocks.replace("/srv/www", f"{folder}/www")
        (folder / "nginx.conf").write_text(_CONFIGURATION.format(ports=ports, sites=blocks))
        origins = {
            protocol: f"https://127.0.0.1:{port}"
            for protocol, port in zip(("http/1.1", "h2"), ports, strict=True)
        }
        with running(program("nginx"), "-p", folder, "-c", "nginx.conf", "-e", "stderr"):
            wait_until((folder / "nginx.pid").exists)
            yield WebServer(folder, origins, f"--ignore-certificate-errors-spki-list={key}")
