"""The Content-Security-Policy, which allows a page's own inline code and the site's files."""

import re
from base64 import b64encode
from hashlib import sha256

POLICY = "\0policy"
"""Stands in a rendered page for its policy. No text that is read can hold a NUL."""

_INLINE = re.compile(r'<(script|style)(?: type="module")?>(.*?)</\1>', re.DOTALL)


def with_policy(page: str) -> str:
    """Return the page with its policy filled in."""
    sources = {"script": "'self'", "style": "'self'"}
    for tag, code in _INLINE.findall(page):
        sources[tag] += f" 'sha256-{b64encode(sha256(code.encode()).digest()).decode()}'"
    policy = (
        f"default-src 'none'; script-src {sources['script']}; style-src {sources['style']}; "
        "img-src 'self'; font-src 'self'; connect-src 'self'; manifest-src 'self'; "
        "worker-src 'self'; base-uri 'none'; form-action 'none'"
    )
    return page.replace(POLICY, policy)
