"""Naming a row that the table adds to the pad."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from territoires_gui.model import names
from territoires_gui.ui import theme
from territoires_gui.ui.looks import Tone
from territoires_gui.ui.widgets.sheet import Sheet
from territoires_gui.wording import faults, translate


class RowSheet(Sheet):
    def __init__(self, taken: Sequence[str], add: Callable[[str], None]) -> None:
        super().__init__()
        self._taken, self._add = taken, add
        self._text = ""

    def build(self) -> QWidget:
        self._field = self.field("row_name", self._text, translate("score", "Name of the row"))
        self._field.setPlaceholderText(self._field.accessibleName())
        self._field.textEdited.connect(self._edit)
        self._field.returnPressed.connect(self._confirm)
        self._warning = self.label("", 18, theme.ALERT)
        usual = (
            "Calamités & Fortune",
            translate("score", "Commerce (expansion)"),
            translate("score", "Other"),
        )
        offers = [
            self.button(f"usual.{index}", name, self.closing(partial(self._add, name)))
            for index, name in enumerate(usual)
            if not names.fault(name, self._taken)
        ]
        advice = translate(
            "score", "For another expansion, or anything else that gives or costs points."
        )
        add = self.button("confirm", translate("score", "Add"), self._confirm, Tone.GOLD, 160)
        return self.card(
            translate("score", "Add a row"),
            self.label(advice, 18, theme.MIST),
            self.row(*offers),
            self.row(self._field, add),
            self._warning,
        )

    def refresh(self) -> None:
        """A phone's entry must not disturb the name being typed."""

    def first_focus(self) -> QWidget:
        return self._field

    def _edit(self, text: str) -> None:
        self._text = text
        fault = names.fault(text)
        self._warning.setText(faults.name_fault(fault) if fault is names.NameFault.TOO_LONG else "")

    def _confirm(self) -> None:
        if fault := names.fault(self._text, self._taken):
            self._warning.setText(faults.name_fault(fault))
        else:
            self.dismiss()
            self._add(self._text)
