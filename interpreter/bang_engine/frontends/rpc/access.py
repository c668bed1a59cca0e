"""Who may connect over a network, and what they may do there."""

from __future__ import annotations

import ipaddress
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import quote, unquote, urlsplit

_USUAL_PORTS = {"http": 80, "https": 443}
_PROXY_HEADERS = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-forwarded-proto", "x-real-ip")
_IPV6_HOUSEHOLD_BITS = 64


@dataclass(frozen=True)
class PublicUrl:
    """The address under which friends reach the server, as a browser spells it."""

    origin: str
    path: str  # unquoted, and with a slash at each end

    def __str__(self) -> str:
        return self.origin + quote(self.path)

    @classmethod
    def read(cls, text: str) -> PublicUrl:
        """Raises `ValueError`."""
        parts = urlsplit(text.strip())
        if parts.scheme not in _USUAL_PORTS or not parts.hostname:
            raise ValueError("it must start with https:// or http:// and a host's name")
        if parts.query or parts.fragment or parts.username:
            raise ValueError("it cannot have a `?`, a `#` or a user's name")
        host = f"[{parts.hostname}]" if ":" in parts.hostname else parts.hostname.encode("idna").decode()
        origin = f"{parts.scheme}://{host}"
        if parts.port not in (None, _USUAL_PORTS[parts.scheme]):
            origin += f":{parts.port}"
        folders = [each for each in unquote(parts.path).split("/") if each]
        if any(each in (".", "..") or "{" in each or "}" in each for each in folders):
            raise ValueError("its path cannot have `.`, `..` or braces")
        return cls(origin, "/".join(["", *folders, ""]))


@dataclass(frozen=True)
class Access:
    origins: Sequence[str] = ()  # of other sites' pages that may connect
    public_url: PublicUrl | None = None
    is_public: bool = False  # whether other machines can reach the server, as far as we know
    trusts: bool = False  # whether this machine's own clients are trusted

    def allows_page(self, origin: str | None, host: str) -> bool:
        public = [self.public_url.origin] if self.public_url else []
        return is_allowed(origin, host, [*self.origins, *public])

    def is_hosts_own(self, peer: str, headers: Mapping[str, str]) -> bool:
        """Says whether a client must be on this machine. A proxy that we were not told of shows in the headers."""
        if self.is_public or any(each in headers for each in _PROXY_HEADERS):
            return False
        with suppress(ValueError):
            asked_for = urlsplit("//" + headers.get("host", "")).hostname or ""
            return is_loopback(peer) and is_loopback(asked_for)
        return False


def is_allowed(origin: str | None, host: str, origins: Sequence[str]) -> bool:
    """A page that we served is let in only under an address or `localhost`: anybody can point a name at us."""
    if origin is None:  # it is a program, and no page
        return True
    if _normalised(origin) in [_normalised(each) for each in origins]:
        return True
    try:
        page = urlsplit(origin)
    except ValueError:
        return False
    return page.netloc == host and (page.hostname == "localhost" or _is_ip_address(page.hostname or ""))


def _normalised(origin: str) -> str:
    return origin.lower().rstrip("/")


def _is_ip_address(host: str) -> bool:
    try:
        ipaddress.ip_address(host)
    except ValueError:
        return False
    return True


def is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return host == "localhost" or ipaddress.ip_address(host).is_loopback
    return False


def address_of(peer: str) -> str:
    """Gives what counts as one client's address. With IPv6, one household has a whole network of them."""
    try:
        address = ipaddress.ip_address(peer)
    except ValueError:
        return "unknown"
    if isinstance(address, ipaddress.IPv4Address) or address.is_loopback:
        return str(address)
    if address.ipv4_mapped:
        return str(address.ipv4_mapped)
    return str(ipaddress.IPv6Network((int(address), _IPV6_HOUSEHOLD_BITS), strict=False))
