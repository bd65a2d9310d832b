from contextlib import ExitStack
from unittest.mock import patch

from territoires_gui.phones import addresses
from territoires_gui.phones.pairing import Role
from tests.phones.rig import LOOPBACK
from tests.phones.sockets import Socket


def take(app, shoot):
    with ExitStack() as stack:
        only_loopback = [addresses.Address(LOOPBACK, "Wi-Fi")]
        stack.enter_context(patch.object(addresses, "of_this_machine", lambda: only_loopback))
        app.resize(1280, 720)
        app.demo().menu("phones")
        for player in app.state.setup.players[:3]:
            phone = Socket(stack, app.phone_service.hub.pairing.url(Role.SEAT)).greet()
            phone.claim(player.name)
        shoot("phones-join.png")
