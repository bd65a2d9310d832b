"""The app's coin count goes stale, so it asks rather than refuses."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from territoires_gui.model.state import Figure
from territoires_gui.referee import Referee
from territoires_gui.ui.dialogs.draft import Draft
from territoires_gui.ui.dialogs.figures import FigureSheet
from territoires_gui.ui.looks import Tone
from territoires_gui.wording import terms, translate


class PurseSheet(FigureSheet):
    def __init__(self, referee: Referee, seat: int, answered: Callable[[int], None]) -> None:
        super().__init__(referee, Draft())
        self._seat, self._answered = seat, answered

    def build(self) -> QWidget:
        title = translate("game", "{name}, how many coins do you have?")
        title = title.format(name=terms.player(self.referee.state, self._seat))
        gold = self.button("confirm", translate("game", "Done"), self.confirm, Tone.GOLD)
        return self.card(title, self.beside_pad(self.grid([self._seat], [Figure.COINS]), gold))

    def advice(self) -> str:
        return translate(
            "game", "Announcing takes 2 coins. Coins from this turn’s trades do not count."
        )

    def confirm(self) -> None:
        coins = self.table.cities[self._seat].coins
        self.dismiss()
        self._answered(coins)
