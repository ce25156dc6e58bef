"""What the operator chooses."""

import ipaddress
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from ratz.core.errors import RatzError
from ratz.core.text import quoted
from ratz.server.limits import Limits


@dataclass(frozen=True)
class Options:
    loopback: bool = True
    """The server listens on this machine only, so a request under any other name is not meant for it."""
    public_url: str | None = None
    limits: Limits = field(default_factory=Limits)
    keep_days: float | None = None
    """How long finished games are kept; None is for ever."""


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower().rstrip(".") == "localhost"


def clean_public_url(url: str) -> str:
    """The URL as a browser writes it, ending in a slash."""
    problem = f"the public URL should look like https://example.org/games/ratz/, not {quoted(url)}"
    try:
        parts = urlsplit(url.strip())
        host = parts.netloc.lower().encode("idna").decode()
        usual_port = {"http": ":80", "https": ":443"}[parts.scheme]
        if not parts.hostname or parts.port == 0 or parts.query or parts.fragment or parts.username:
            raise ValueError(url)
    except (ValueError, KeyError):
        raise RatzError(problem) from None
    return f"{parts.scheme}://{host.removesuffix(usual_port)}{parts.path.rstrip('/')}/"
