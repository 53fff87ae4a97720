"""The socket that the server listens on, and the addresses that lead to it."""

import errno
import socket
from ipaddress import IPv4Address

import ifaddr

from campaign.environment import SettingError

EVERY_INTERFACE = ("0.0.0.0", "::")
# Containers, virtual machines and VPNs: a phone on the Wi-Fi cannot reach these.
VIRTUAL = ("br-", "bridge", "docker", "hyper-v", "tailscale", "tun", "utun", "vbox", "veth",
           "virbr", "virtualbox", "vmnet", "vmware", "wg")  # fmt: skip


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, dualstack_ipv6=host == "::")
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise SettingError(
                f"Port {port} is in use, perhaps by another Brink. Stop it, or try --port "
                f"{port % 65535 + 1}."
            ) from error
        raise SettingError(f"Cannot listen on {host}, port {port}: {error.strerror}.") from error
    # asyncio sets this only on sockets that it made. Without it, a reply can stall for 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def lan_addresses() -> list[str]:
    """This computer's addresses, the likeliest for a phone first. Nothing is sent to find them."""
    found = [
        (adapter.nice_name.lower().startswith(VIRTUAL), IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    ranked = sorted(
        (virtual, address.is_link_local, not address.is_private, -int(address), str(address))
        for virtual, address in found
        if not address.is_loopback
    )
    return [address for *_, address in ranked]


def in_url(host: str) -> str:
    return f"[{host}]" if ":" in host else host
