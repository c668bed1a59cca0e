"""The socket on which a web server listens, and the addresses under which it is reached."""

from __future__ import annotations

import ipaddress
import socket
from contextlib import suppress

# No machine has these addresses, which are kept for documentation. They only serve to ask the system for a route.
_OUTSIDE = {socket.AF_INET: ("192.0.2.1", 9), socket.AF_INET6: ("2001:db8::1", 9)}
_LOOPBACK = {socket.AF_INET: "127.0.0.1", socket.AF_INET6: "::1"}


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family, backlog=1024)
    # asyncio leaves this off for such a socket, and the second message of a burst then waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def url_of(host: str, port: int) -> str:
    if ":" in host:
        return f"http://[{host}]:{port}/"
    return f"http://{host}:{port}/"


def own_url(listener: socket.socket, host: str) -> str:
    """Gives the address for a browser on this machine, which may refuse to open 0.0.0.0."""
    address, port, *_ = listener.getsockname()
    if ipaddress.ip_address(address).is_unspecified:
        host = _LOOPBACK[listener.family]
    return url_of(host, port)


def is_private(listener: socket.socket) -> bool:
    host, *_ = listener.getsockname()
    return ipaddress.ip_address(host).is_loopback


def public_urls(listener: socket.socket) -> list[str]:
    """Gives the addresses under which other machines may reach it."""
    host, port, *_ = listener.getsockname()
    if ipaddress.ip_address(host).is_unspecified:
        with suppress(OSError), socket.socket(listener.family, socket.SOCK_DGRAM) as probe:
            # This sends nothing. It only asks the system which address of ours leads out.
            probe.connect(_OUTSIDE[listener.family])
            host = probe.getsockname()[0]
    address = ipaddress.ip_address(host)
    if address.is_loopback or address.is_unspecified:
        return []
    return [url_of(host, port)]
