"""In set-up, the players of past games: a tap seats one."""

import re
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from territoires_gui.model.careers import known_players
from territoires_gui.model.names import person
from territoires_gui.model.setup import Player
from territoires_gui.ui import art, theme
from territoires_gui.ui.evening.catalogue import Catalogue
from territoires_gui.ui.evening.folio import Folio
from territoires_gui.ui.evening.players import draw_player
from territoires_gui.ui.evening.rows import Row, RowList, Rows
from territoires_gui.ui.looks import TONES, Look, Tone
from territoires_gui.ui.text import width_of
from territoires_gui.ui.widgets.controls import Button
from territoires_gui.ui.widgets.page import Page
from territoires_gui.wording import translate

_GAP, _MORE = 6, 96
# "Player 1", in either language, is nobody.
_UNNAMED = re.compile(r"(player|joueur)\d+")


class Guests(NamedTuple):
    seated: Callable[[Player], bool]
    has_room: Callable[[], bool]
    toggle: Callable[[Player], None]

    def look(self, player: Player) -> Look:
        free = Tone.KEY if self.has_room() else Tone.OFF
        return Look(_draw_guest, player, Tone.CHOSEN if self.seated(player) else free)


class KnownPlayers(QWidget):
    """The latest players, as many as fit. As games are read, more are added and none moves."""

    def __init__(
        self, page: Page, games: Catalogue, guests: Guests, open_sheet: Callable[[Page], None]
    ) -> None:
        super().__init__()
        self._page, self._games, self._guests, self._open_sheet = page, games, guests, open_sheet
        self._room: float = (600 if page.portrait else 710) - _MORE
        self._chips: list[tuple[Player, Button]] = []
        self._full = False
        self._row = page.row(1, gap=_GAP)
        self._row.setContentsMargins(0, 0, 0, 0)
        self.setLayout(self._row)
        self.setFixedHeight(page.px(theme.TARGET))
        self._extend()
        games.progressed.connect(self._extend)
        games.read_on()

    def redress(self) -> None:
        for player, chip in self._chips:
            chip.dress(self._guests.look(player), player.name)
            chip.setChecked(self._guests.seated(player))

    def _extend(self) -> None:
        if self._full:
            return
        for player in _known(self._games)[len(self._chips) :]:
            width = min(width_of(player.name, 19, True) + 60, 230)
            self._room -= width + _GAP
            if self._room < 0:
                self._full = True
                more = translate("library", "Others…")
                self._add(self._page.button("known.more", more, self._show_all, width=_MORE))
                break
            key, seat = f"known.{len(self._chips)}", partial(self._guests.toggle, player)
            chip = self._page.control(key, self._guests.look(player), player.name, seat, width)
            chip.setCheckable(True)
            chip.setAccessibleDescription(translate("library", "Known players"))
            self._chips.append((player, chip))
            self._add(chip)
        self.redress()

    def _add(self, button: Button) -> None:
        self._row.insertWidget(self._row.count() - 1, button)

    def _show_all(self) -> None:
        self._open_sheet(KnownSheet(self._games, self._guests))


class KnownSheet(Folio):
    def __init__(self, games: Catalogue, guests: Guests) -> None:
        super().__init__()
        self._games, self._guests = games, guests
        self._list = RowList(self, "known")
        games.completed.connect(self.rebuild)

    def build(self) -> QWidget:
        known, title = _known(self._games), translate("library", "Known players")

        def row(index: int) -> Row:
            player, seated = known[index], translate("library", "{name}, at the table")
            name = seated.format(name=player.name) if self._guests.seated(player) else player.name
            return Row(self._guests.look(player), name)

        def choose(index: int) -> None:
            self._guests.toggle(known[index])
            self._list.viewport().update()

        tip = translate("library", "Tap the players in seating order. A table seats eight.")
        done = self.button("done", translate("library", "Done"), self.dismiss, Tone.GOLD, 200)
        rows = self._list.filled(title, Rows(len(known), row, 52, choose))
        return self.spread(title, {}, rows, self.row(self.label(tip, 17, theme.MIST), done))


def _known(games: Catalogue) -> list[Player]:
    return [p for p in known_players(games.summaries()) if not _UNNAMED.fullmatch(person(p.name))]


def _draw_guest(painter: QPainter, box: QRectF, player: Player, tone: Tone) -> None:
    fill, edge, ink = TONES[tone]
    art.draw_card(painter, box, fill, edge, 24)
    draw_player(painter, box, player, ink)
