"""The server while it runs: it follows the window from game to game."""

import socket
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from territoires_gui.phones import pairing as pairings
from territoires_gui.phones.hub import Hub
from territoires_gui.phones.pairing import Pairing
from territoires_gui.phones.server import Farewell, Server
from territoires_gui.phones.site import Site
from territoires_gui.storage import disk
from territoires_gui.storage.errors import StorageError
from territoires_gui.ui.display.broadcast import Invitation
from territoires_gui.ui.looks import Look
from territoires_gui.ui.phones import artwork
from territoires_gui.ui.phones.camera import Camera
from territoires_gui.ui.phones.code import draw_code
from territoires_gui.ui.phones.desk import pairing_path
from territoires_gui.ui.window import MainWindow


class Session(QObject):
    changed = Signal()
    stopping = Signal()

    def __init__(self, window: MainWindow, listener: socket.socket, pairing: Pairing) -> None:
        super().__init__(window)
        self.save_error: StorageError | None = None
        self._window = window
        self._inviting = False
        self._kept: tuple[Path, Pairing] | None = None
        self._kept_for: object = None
        self.camera = Camera(window.broadcast)
        server = Server(listener, pairing, Site(artwork.files()))
        self.hub = Hub(
            server, pairing, artwork.portrait, lambda: window.settings.current.uses_real_coins
        )
        # Owned by Qt, or the collector could destroy them from the server's thread.
        for part in (self.camera, server, self.hub):
            part.setParent(self)
        self.hub.watched.connect(self.camera.watch)
        self.hub.changed.connect(self._tell_table)
        self.hub.changed.connect(self.changed)
        self.camera.watchers_changed.connect(self.changed)
        window.refreshed.connect(self._follow)
        self._follow()

    def invite(self, prominently: bool) -> None:
        self._inviting = prominently
        self._tell_table()

    def stop(self, farewell: Farewell | None) -> None:
        self.stopping.emit()
        self._window.refreshed.disconnect(self._follow)
        self.hub.stop(farewell)
        self.camera.stop()
        self._window.broadcast.invite(None)
        self._seat_phones(frozenset())
        self.deleteLater()

    def forget(self) -> None:
        """Once stopped: the last game that it served will not start it again."""
        if self._kept:
            disk.remove(self._kept[0])

    def _follow(self) -> None:
        game = self._window.game
        self.hub.follow(game.referee if game else None)
        self._tell_table()

    def _tell_table(self) -> None:
        self._keep()
        self._seat_phones(self.hub.live)
        pairing, game = self.hub.pairing, self._window.game
        invitation = None
        if self._inviting or not game or len(pairing.seats) < len(game.state.setup.players):
            url = pairing.join_url
            invitation = Invitation(Look(draw_code, url), url, self._inviting)
        if invitation != self._window.broadcast.invitation:
            self._window.broadcast.invite(invitation)

    def _seat_phones(self, seats: frozenset[int]) -> None:
        if (game := self._window.game) and game.view.bidding.remote != seats:
            game.view.bidding.remote = seats
            game.view.redraw()

    def _keep(self) -> None:
        path, pairing = pairing_path(self._window), self.hub.pairing
        if path is None or (path, pairing) == self._kept:
            return
        try:
            pairings.save(path, pairing)
        except StorageError as error:
            self.save_error = error
            return
        if self._kept and self._kept_for is self._window.file and self._kept[0] != path:
            disk.remove(self._kept[0])  # the save has moved
        self._kept, self._kept_for, self.save_error = (path, pairing), self._window.file, None
