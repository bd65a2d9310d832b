"""Where phones can reach this machine, and listening there. Nothing is ever contacted."""

import re
import socket
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network
from typing import NamedTuple

from PySide6.QtNetwork import QAbstractSocket, QNetworkInterface

from territoires_gui.phones.pairing import Pairing, new_code

_Flag, _Kind = QNetworkInterface.InterfaceFlag, QNetworkInterface.InterfaceType
EVERYWHERE = ("0.0.0.0", "::")
# Containers, virtual machines and VPNs pass for Ethernet, and no phone is behind them.
_VIRTUAL_NAME = re.compile(
    r"^(docker|br-|bridge|veth|virbr|vmnet|vbox|u?tun|tap|wg|zt)|vpn|virtual|vmware|zerotier|hamachi",
    re.IGNORECASE,
)
# Windows calls TAP and VirtualBox adapters "Ethernet 2": only their hardware address tells.
_VIRTUAL_HARDWARE = ("00:FF:", "0A:00:27:")
_HOME = IPv4Network("192.168.0.0/16")
WATCH_SECONDS = 3.0


class Address(NamedTuple):
    host: str
    network: str
    likely: bool = True  # phones may well be on that network


def of_this_machine() -> list[Address]:
    return likeliest_first(QNetworkInterface.allInterfaces())


def likeliest_first(interfaces: Iterable[QNetworkInterface]) -> list[Address]:
    ranked = []
    for each in interfaces:
        flags = each.flags()
        if _Flag.IsUp not in flags or _Flag.IsRunning not in flags or _Flag.IsLoopBack in flags:
            continue
        for entry in each.addressEntries():
            if entry.ip().protocol() is QAbstractSocket.NetworkLayerProtocol.IPv4Protocol:
                ip = IPv4Address(entry.ip().toString())
                rank = (
                    ip.is_link_local,
                    _is_virtual(each) or entry.prefixLength() == ip.max_prefixlen,
                    not ip.is_private,
                    each.type() is not _Kind.Wifi,
                    ip not in _HOME,
                )
                ranked.append((rank, Address(str(ip), each.humanReadableName(), not any(rank[:3]))))
    return [address for _, address in sorted(ranked)]


def _is_virtual(interface: QNetworkInterface) -> bool:
    """On Windows, Qt reports a tunnel's type as unknown, and never as virtual."""
    return (
        interface.type() not in (_Kind.Wifi, _Kind.Ethernet)
        or _Flag.IsPointToPoint in interface.flags()
        or interface.hardwareAddress().startswith(_VIRTUAL_HARDWARE)
        or bool(_VIRTUAL_NAME.search(interface.humanReadableName()))
    )


def listen(host: str, port: int, before: Pairing | None) -> tuple[socket.socket, Pairing]:
    """Port 0 takes the port of `before` if it can, else any. Raises `OSError`.

    A browser keeps its token for one address and port. Anywhere else no phone could find its
    seat again, so the pairing starts afresh.
    """
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        wanted = port or (before.port if before else 0)
        listener = socket.create_server((host, wanted), family=family)
    except OSError:
        if port or not before:
            raise
        listener = socket.create_server((host, 0), family=family)
    address, port = host, listener.getsockname()[1]
    if host in EVERYWHERE:
        known = [each.host for each in of_this_machine()] or ["localhost"]
        address = before.address if before and before.address in known else known[0]
    if before and (before.address, before.port) == (address, port):
        return listener, before.but(host=host)
    fresh = Pairing(host=host, address=address, port=port, code=new_code(), watch_code=new_code())
    return listener, fresh
