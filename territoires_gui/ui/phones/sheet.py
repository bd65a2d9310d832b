"""The code to scan, who has joined, and what to check when nobody does."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from territoires_gui.model.state import State
from territoires_gui.phones.addresses import Address
from territoires_gui.ui import art, theme
from territoires_gui.ui.looks import Icon, Look, Tone, draw_city, draw_icon
from territoires_gui.ui.phones.code import draw_code
from territoires_gui.ui.phones.session import Session
from territoires_gui.ui.text import CENTRE, RIGHT, draw_text
from territoires_gui.ui.widgets.page import Part
from territoires_gui.ui.widgets.sheet import Sheet
from territoires_gui.wording import faults, terms, translate

_CODE = 300
_MOST_ADDRESSES = 6


class PhonesSheet(Sheet):
    def __init__(
        self,
        session: Session,
        state: State | None,
        addresses: Sequence[Address],
        moved: bool,
        move: Callable[[str], None],
        stop: Callable[[], None],
    ) -> None:
        super().__init__()
        self._session, self._state, self._addresses = session, state, addresses
        self._moved, self._move, self._stop = moved, move, stop
        self._tab = "players"
        session.invite(prominently=True)
        session.changed.connect(self.rebuild)
        session.stopping.connect(self.dismiss)
        self.closed.connect(self._withdraw)

    def build(self) -> QWidget:
        pairing = self._session.hub.pairing
        tabs = {
            "players": (translate("phones", "Players"), self._players),
            "watch": (translate("phones", "TV or tablet"), self._watching),
            "help": (translate("phones", "No phone arrives?"), self._help),
        }
        options = [
            self.option(key, text, key == self._tab, partial(self._turn_to, key))
            for key, (text, _) in tabs.items()
        ]
        url = pairing.watch_url if self._tab == "watch" else pairing.join_url
        code = self.picture(Look(draw_code, url), translate("phones", "QR code"), 0, _CODE)
        code.setObjectName("code")
        address = self.picture(Look(draw_text, url, 20, bold=True), url, 0, 34)
        address.setObjectName("address")
        invitation = self.boxed(self.column(code, address, self._caption(), 1, gap=4))
        side = self.boxed(self.column(*tabs[self._tab][1](), 1, gap=3))
        # As tall on every tab, so that the tabs stay under the finger.
        side.setMinimumHeight(self.px(408))
        if self.portrait:
            body = self.column(invitation, side)
        else:
            invitation.setFixedWidth(self.px(370))
            body = self.row(invitation, side, gap=20)
        stop = self.button("stop", translate("phones", "Stop using phones"), self._stop, width=250)
        done = self.button("done", translate("phones", "Done"), self.dismiss, Tone.GOLD, 220)
        title = translate("phones", "Phones")
        return self.card(title, self.row(*options), body, self.row(stop, 1, done), width=980)

    def _caption(self) -> QWidget:
        warning = ""
        if error := self._session.save_error:
            warning = translate("phones", "{cause} After a restart, phones must scan again.")
            warning = warning.format(cause=faults.storage_cause(error))
        elif self._moved:
            warning = translate("phones", "The address has changed: everyone scans this new code.")
        if warning:
            return self.label(warning, 16, theme.ALERT, CENTRE)
        if self._tab == "watch":
            said = translate("phones", "This address only shows the board.")
        else:
            said = translate("phones", "Join the same Wi-Fi, scan, and tap your name.")
        return self.label(said, 16, theme.MIST, CENTRE)

    def _players(self) -> list[Part]:
        if self._state is None:
            said = translate("phones", "Phones can scan now, and pick a name once a game starts.")
            return [1, self.label(said, 22, align=CENTRE)]
        return [self._seat(self._state, seat) for seat in self._state.setup.seats]

    def _seat(self, state: State, seat: int) -> Part:
        hub, name = self._session.hub, state.setup.players[seat].name
        taken, live = hub.pairing.taken(name), seat in hub.live
        status = translate("phones", "shared screen")
        if taken:
            status = translate("phones", "connected") if live else translate("phones", "asleep")
        row = self.picture(
            Look(_draw_seat, state, seat, status, live), terms.labelled(name, status)
        )
        said = translate("phones", "Free the seat")
        free = self.button(
            f"free.{seat}", said, partial(hub.free, name) if taken else None, width=150
        )
        free.setAccessibleName(terms.labelled(said, name))
        return self.row(row, free, gap=4)

    def _watching(self) -> list[Part]:
        said = translate(
            "phones",
            "Open this address in the browser of a television or a tablet: it shows the board, "
            "live. No bid appears there before the reveal.",
        )
        watchers = self._session.camera.watchers
        count = translate("phones", "No screen is watching yet.")
        if watchers:
            count = translate("phones", "%n screen(s) watching.", "", watchers)
        url = self._session.hub.pairing.watch_url
        typed = self.picture(Look(draw_text, url, 36, theme.PALE_GOLD, bold=True), url, 0, 96)
        return [
            1,
            self.label(said, 20, align=CENTRE),
            typed,
            self.label(count, 18, theme.MIST, CENTRE),
        ]

    def _help(self) -> list[Part]:
        pairing = self._session.hub.pairing
        checks = (
            translate("phones", "The phone is on this computer’s Wi-Fi, with no VPN."),
            translate("phones", "This computer’s firewall lets Territoires in, on port {port}."),
            translate(
                "phones",
                "It is not a guest or hotel network, which keeps devices apart. A phone’s hotspot "
                "will do instead.",
            ),
        )
        parts: list[Part] = [
            self.row(
                self.picture(Look(art.draw_coin, str(number)), "", 36, 52),
                self.label(check.format(port=pairing.port), 17),
                gap=12,
            )
            for number, check in enumerate(checks, 1)
        ]
        if any(each.host != pairing.address for each in self._addresses):
            said = translate("phones", "Or try another of this computer’s addresses:")
            options = [self._address(each) for each in self._addresses[:_MOST_ADDRESSES]]
            parts += [1, self.label(said, 17, theme.MIST)]
            parts += [self.row(*options[i : i + 2], gap=4) for i in range(0, len(options), 2)]
        return parts

    def _address(self, address: Address) -> QWidget:
        chosen = address.host == self._session.hub.pairing.address
        action = self.rebuild if chosen else partial(self._move, address.host)
        text = f"{address.host} · {address.network}"
        return self.option(f"address.{address.host}", text, chosen, action)

    def _turn_to(self, tab: str) -> None:
        self._tab = tab
        # A television that has just been set up should show the board, not a code over it.
        self._session.invite(prominently=tab != "watch")
        self.rebuild()

    def _withdraw(self) -> None:
        self._session.invite(prominently=False)


def _draw_seat(
    painter: QPainter, box: QRectF, state: State, seat: int, status: str, live: bool
) -> None:
    art.draw_card(painter, box, theme.PANEL, theme.LAUREL if live else None)
    draw_city(painter, box.adjusted(6, 0, -160, 0), state, seat, 20)
    words = QRectF(box.right() - 156, box.y(), 144 - 26 * live, box.height())
    draw_text(painter, words, status, 17, theme.PAPER if live else theme.MIST, RIGHT)
    if live:
        draw_icon(painter, QRectF(box.right() - 40, box.y(), 36, box.height()), Icon.PHONE)
