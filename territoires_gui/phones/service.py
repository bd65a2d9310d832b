"""Starting, moving and stopping the server. Nothing of it is imported until it starts."""

from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from territoires_gui.phones import pairing_file
from territoires_gui.phones.pairing import Role, new_code
from territoires_gui.phones.pairing_file import PairingFile, Table
from territoires_gui.referee.claims import Claims
from territoires_gui.referee.parties import COMPUTER
from territoires_gui.referee.referee import Referee
from territoires_gui.storage import disk
from territoires_gui.storage.errors import StorageError
from territoires_gui.storage.listeners import Watched

if TYPE_CHECKING:
    from territoires_gui.phones.hub import Hub
    from territoires_gui.phones.link import Farewell

Trouble = Literal["", "moved", "address_gone", "no_network", "cannot_listen"]
# What became of the table that was last started from the menu.
Comeback = Literal["", "listening", "another_evening", "address_gone"]


class PhoneService(Watched):
    def __init__(self, referee: Referee, data_dir: Path) -> None:
        super().__init__()
        self.hub: Hub | None = None
        self.save_error: StorageError | None = None
        self.trouble: Trouble = ""  # until the table has seen it
        self.comeback: Comeback = ""  # until it is answered
        self._refusal = {"address": "", "cause": ""}  # the system's, when it cannot listen
        self._referee = referee
        self._file = PairingFile(data_dir)
        self._table: Table | None = None  # the one that is served, or asked about
        self._kept: Table | None = None
        self._resuming = False
        self.moves = 0  # how often it has followed this machine to another address

    def resume(self) -> None:
        """At launch, or after a demo: the menu's table listens again tonight, or else asks."""
        self._resuming = not self.hub
        self._referee.games.subscribe(self._resume)
        self._resume()

    def serve(self, host: str, port: int) -> str:
        """For this run only. Gives the join URL. Raises `OSError` if it cannot listen there."""
        before = self._last()
        began = before.began if before and before.is_tonight else pairing_file.now()
        return self._listen(host, port, began, comes_back=False, launching=True)

    def start(self) -> None:
        """From the menu. A table that listens stays where it is, until it is told to `move`."""
        hosts, last = self._hosts(), self._last()
        if not (self.hub and last):
            self._start([last.pairing.host] if last and last.pairing.host in hosts else hosts)
        elif last.comes_back and last.pairing.host not in hosts:
            self.trouble = "address_gone"
            self._changed()
        elif self.trouble != "moved":
            self.dismiss_trouble()

    def move(self, host: str) -> None:
        self._start([host])

    def decline(self) -> None:
        """No launch asks again, and the menu still finds the codes and the seats."""
        if self._table and not self.hub:
            self._keep(self._table.but(comes_back=False))
            self._put_away()

    def stop(self) -> None:
        """For good: every code ends, and no launch starts the server again."""
        from territoires_gui.phones.link import Farewell

        self._hang_up(Farewell.STOPPED)
        self._keep(None)
        if not self._file.foreign:
            disk.remove(self._file.receipts)
        self._put_away()

    def close(self) -> None:
        """Browsers keep looking for the table."""
        self._resuming = False
        self._hang_up(None)
        self._file.release()

    def invite(self, prominently: bool) -> None:
        if self.hub:
            self.hub.invite(prominently)

    def make_table_code(self) -> None:
        if self.hub and not self.hub.pairing.table_code:
            self.hub.set_table_code(new_code())

    def withdraw_table_code(self) -> None:
        if self.hub:
            self.hub.set_table_code(None)

    def dismiss_trouble(self) -> None:
        self.trouble = ""
        self._changed()

    def addresses(self) -> list[dict[str, str]]:
        from territoires_gui.phones import addresses

        return [{"host": it.host, "network": it.network} for it in addresses.of_this_machine()]

    @property
    def serving(self) -> bool:
        return self.hub is not None

    @property
    def second_window(self) -> bool:
        """Another has the pairing file, so this table ends with its window."""
        return self._file.foreign

    @property
    def address(self) -> str:
        return self._table.pairing.place if self._table else ""

    def invitation(self) -> dict[str, object] | None:
        """What any screen may show."""
        return self.hub.invitation() if self.hub else None

    def overview(self) -> dict[str, object]:
        """For the computer's own screen only: it holds the table code."""
        from territoires_gui.phones import qr_code

        hub, last = self.hub, self._last()
        doors = {}
        for role in Role:
            url = hub.pairing.url(role) if hub else ""
            doors[role.value] = {
                "url": url,
                "rows": qr_code.rows(url) if url else [],
                "connected": hub.connected(role) if hub else 0,
            }
        return {
            "paired": last is not None,
            "address": last.pairing.address if last else "",
            "port": last.pairing.port if last else 0,
            "doors": doors,
            "refusal": self._refusal,
        }

    def _hosts(self) -> list[str]:
        return [each["host"] for each in self.addresses()]

    def _last(self) -> Table | None:
        if self._table is None and self._file.claim():
            self._table = self._kept = self._file.load()
        return self._table

    def _resume(self) -> None:
        if not self._resuming or self._demonstrating():
            return
        self._resuming = False
        # Read before it is claimed: a window with no use for it leaves it to another.
        if not ((seen := self._file.load()) and seen.comes_back and (table := self._last())):
            return
        host, port = table.pairing.host, table.pairing.port
        listed = host in self._hosts()
        self.comeback = "another_evening" if listed and not table.is_tonight else "address_gone"
        if listed and table.is_tonight:
            with suppress(OSError):
                self._listen(host, port, table.began, comes_back=True, launching=True)
                self.comeback = "listening"
        self._changed()

    def _start(self, hosts: list[str]) -> None:
        """On the first of these addresses that can be listened on."""
        before, listed = self._last(), self._hosts()
        trouble: Trouble = "no_network"
        for host in hosts:
            try:
                url = self._listen(host, 0, pairing_file.now(), comes_back=True)
            except OSError as error:
                if host in listed:
                    trouble = "cannot_listen"
                    self._refusal = {"address": host, "cause": error.strerror or str(error)}
            else:
                trouble = "moved" if before and before.pairing.url(Role.SEAT) != url else ""
                break
        self.trouble, self.comeback = trouble, ""
        self._changed()

    def _follow_address(self) -> None:
        """Wi-Fi that drops may come back: it waits for a network that phones could be on."""
        from territoires_gui.phones import addresses

        table, listed = self._table, addresses.of_this_machine()
        likely = [each.host for each in listed if each.likely]
        if not (table and likely) or table.pairing.address in (each.host for each in listed):
            return
        host, port = table.pairing.host, table.pairing.port
        if host not in addresses.EVERYWHERE:
            if not table.comes_back:  # the command line named this address, and no other
                return
            if not table.is_tonight:  # a laptop that wakes elsewhere opens no port unasked
                self._hang_up(None)
                self.comeback = "address_gone"
                self._changed()
                return
            host, port = likely[0], 0
        try:
            self._listen(host, port, table.began, table.comes_back)
        except OSError:
            self.comeback = "address_gone"
        else:
            self.trouble, self.moves = "moved", self.moves + 1
        self._changed()

    def _listen(
        self, host: str, port: int, began: datetime, comes_back: bool, launching: bool = False
    ) -> str:
        from territoires_gui.phones import addresses
        from territoires_gui.phones.hub import Hub
        from territoires_gui.phones.link import Farewell
        from territoires_gui.phones.receipts import Receipts

        before, claims = self._last(), Claims()
        self._hang_up(Farewell.WRONG_CODE if before and before.pairing.host != host else None)
        listener, pairing = addresses.listen(host, port, before.pairing if before else None)
        receipts = Receipts(None if self._file.foreign else self._file.receipts)
        self._resuming = False
        if before and before.pairing.code == pairing.code:
            claims = before.claims if before.is_tonight else before.claims.on_another_evening()
            if launching and before.is_tonight:
                self._back_to_the_podium(receipts.game)
        self._table = Table(pairing=pairing, claims=claims, began=began, comes_back=comes_back)
        self.hub = Hub(self._referee, listener, pairing, claims, receipts)
        self.hub.changed.connect(self._changed)
        self.hub.stranded.connect(self._follow_address)
        self._changed()
        return pairing.url(Role.SEAT)

    def _back_to_the_podium(self, game: str) -> None:
        """A launch leaves a finished game shut, but these browsers were looking at it."""
        referee = self._referee
        if game and not referee.games.current and not referee.alerts.view(COMPUTER):
            with suppress(StorageError):
                referee.games.resume(even_if_over=game)

    def _put_away(self) -> None:
        self._table, self.trouble, self.comeback = None, "", ""
        self._changed()
        self._file.release()

    def _hang_up(self, farewell: "Farewell | None") -> None:
        if hub := self.hub:
            self.hub = None
            hub.changed.disconnect(self._changed)
            hub.stop(farewell)

    def _demonstrating(self) -> bool:
        """A game that is not meant to be saved starts no server, and keeps no new pairing."""
        game = self._referee.games.current
        return bool(game and game.path is None)

    def _changed(self) -> None:
        if self.hub and self._table:
            pairing = self.hub.pairing
            self._table = self._table.but(pairing=pairing, claims=self._referee.seats.claims)
            # A code withdrawn during the practice round must stay withdrawn.
            lasting = self._kept and self._kept.pairing.code == pairing.code
            if self._table != self._kept and (lasting or not self._demonstrating()):
                self._keep(self._table)
        self._notify()

    def _keep(self, table: Table | None) -> None:
        try:
            self._file.save(table)
        except StorageError as error:
            self._kept, self.save_error = None, error
        else:
            self._kept, self.save_error = table, None
