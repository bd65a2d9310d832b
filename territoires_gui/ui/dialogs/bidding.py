"""Passing the screen round: each bidder's private dialog in turn, then the reveal."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QKeyEvent

from territoires_gui.referee import Referee
from territoires_gui.ui.board.layout import Layout
from territoires_gui.ui.dialogs.bid import PrivateBid
from territoires_gui.ui.dialogs.seals import lay_seals
from territoires_gui.ui.looks import Tone
from territoires_gui.ui.scene.layer import Layer
from territoires_gui.wording import terms, translate


class Bidding:
    def __init__(
        self, referee: Referee, changed: Callable[[], None], say: Callable[[str], None]
    ) -> None:
        self.remote: frozenset[int] = frozenset()  # seats that bid from a phone, unless they ask
        self.angle: float | None = None  # if set, every private dialog is turned this way
        self._referee, self._changed, self._say = referee, changed, say
        self._dialog: PrivateBid | None = None
        self._auction = ""
        self._skipped = 0  # how far down the list of those awaited the buttons have gone
        self._paused = ""  # the auction in which the table stepped back from a cover
        self._asked_for = False  # the open dialog was called up, rather than offered in turn

    def lay_private(self, layer: Layer, plan: Layout, flat: bool) -> bool:
        """Whether a private dialog now hides everything else."""
        referee = self._referee
        awaited = referee.awaited if referee.bidding_open else []
        if self._dialog and (
            self._auction != referee.auction_id or self._dialog.seat not in awaited
        ):
            self._dialog = None
        dialog = self._dialog
        if dialog and dialog.covered and dialog.seat in self.remote and not self._asked_for:
            self._dialog = None  # its phone has woken up
        here = [seat for seat in awaited if seat not in self.remote]
        if here and not self._dialog and self._paused != referee.auction_id:
            self._open(here[0])
        if self._dialog:
            mat = plan.mats[self._dialog.seat]
            angle = mat.angle if self.angle is None else self.angle
            self._dialog.lay(
                layer, plan.whole, referee.state, angle, mat.box.center() if flat else None
            )
        return self._dialog is not None

    def lay_public(self, layer: Layer, area: QRectF, flat: bool) -> None:
        referee = self._referee
        state, awaited = referee.state, referee.awaited
        if awaited:
            note = translate("game", "Waiting for {names}").format(
                names=terms.players(state, awaited)
            )
        elif flat or referee.sealed <= self.remote:
            note = translate("game", "All bids are sealed.")
        else:
            note = translate("game", "All bids are sealed. Put the screen back in the middle.")
        strip = lay_seals(layer, area, state, referee.sealed, note, spare=66)
        back = QRectF(strip.x(), strip.y(), 150, strip.height())
        again = translate("game", "Bid again") if referee.sealed else translate("game", "Back")
        layer.button("rebid", back, again, referee.restart_bidding)
        strip.setLeft(back.right() + 8)
        if not awaited:
            layer.button(
                "reveal", strip, translate("game", "Reveal the bids"), referee.reveal, Tone.GOLD
            )
            return
        offered = awaited
        if len(awaited) > 3:
            offered = (awaited * 2)[self._skipped % len(awaited) :][:2]
            others = QRectF(strip.right() - 130, strip.y(), 130, strip.height())
            layer.button("others", others, translate("game", "Someone else"), self._offer_others)
            strip.setRight(others.x() - 8)
        width = (strip.width() + 8) / len(offered)
        for index, seat in enumerate(offered):
            box = QRectF(strip.x() + index * width, strip.y(), width - 8, strip.height())
            text = translate("game", "{name} bids here").format(name=terms.player(state, seat))
            tone = Tone.KEY if index or seat in self.remote else Tone.GOLD
            layer.button(f"here.{index}", box, text, partial(self._take_over, seat), tone)

    def key(self, event: QKeyEvent, pressed: bool) -> bool:
        return self._dialog is not None and self._dialog.key(event, pressed)

    def stop_peeking(self) -> None:
        if self._dialog:
            self._dialog.peek(False)

    def cover(self) -> None:
        """Someone else is about to look: an unsealed choice is forgotten."""
        if self._dialog:
            self._dialog.cover()

    def _open(self, seat: int) -> None:
        self._auction, self._asked_for = self._referee.auction_id, False
        seal = partial(self._referee.seal, auction_id=self._auction)
        self._dialog = PrivateBid(
            seat, changed=self._changed, seal=seal, back=self._back, say=self._say
        )

    def _offer_others(self) -> None:
        self._skipped += 2
        self._changed()

    def _take_over(self, seat: int) -> None:
        self._open(seat)
        self._asked_for, self._paused = True, ""
        self._changed()

    def _back(self) -> None:
        """To the figures, unless that would discard a bid, or stop a phone from making one."""
        if self._referee.sealed or self.remote:
            self._dialog, self._paused = None, self._auction
            self._changed()
        else:
            self._referee.restart_bidding()
