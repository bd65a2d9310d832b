"""The rules on screen: at a glance, the total, each rule with its rulings, and the house rules."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLayout, QWidget

from territoires_gui.model.state import State, Verdict
from territoires_gui.rules import rulebook
from territoires_gui.rules.example import example
from territoires_gui.ui import art, theme
from territoires_gui.ui.board.atlas import Atlas
from territoires_gui.ui.evening import illustrations
from territoires_gui.ui.evening.folio import Folio
from territoires_gui.ui.evening.rows import Row, RowList, Rows
from territoires_gui.ui.looks import Look
from territoires_gui.ui.text import LEFT, draw_text
from territoires_gui.ui.widgets.page import Part
from territoires_gui.ui.widgets.sheet import Card
from territoires_gui.wording import rules, terms, translate, verdicts


class ManualSheet(Folio):
    def __init__(
        self, state: State | None, verdict: Verdict | None, show_hints: Callable[[], None] | None
    ) -> None:
        """With a verdict of this game, it opens at the rule that decided it."""
        super().__init__()
        self._state, self._verdict, self._show_hints = state, verdict, show_hints
        self.tab = "rulings" if verdict else "glance"
        self.rule = rules.deciding(verdict)[0] if verdict else "R1"
        self._example = example()
        self._list: RowList | None = None

    def build(self) -> QWidget:
        tabs = {
            "glance": translate("library", "At a glance"),
            "total": translate("library", "The total"),
            "rulings": translate("library", "Rule by rule"),
            "house": translate("library", "House rules"),
        }
        if self.tab != "rulings":
            self._list = None
        body = {
            "glance": self._glance,
            "total": self._total,
            "rulings": self._rulings,
            "house": self._house,
        }[self.tab]()
        return self.spread(translate("library", "Rules"), tabs, body)

    def _glance(self) -> QLayout:
        player = self._example.setup.players[1]
        steps = [
            self.row(
                self.picture(Look(illustrations.draw_step, index, player), "", 64, 64),
                self.column(1, self._heading(title), self.label(text, 17), 1, gap=0),
                gap=12,
            )
            for index, (title, text) in enumerate(rules.steps())
        ]
        tribute = ". ".join(
            terms.labelled(terms.continent(land), terms.gain(*due))
            for land, due in rulebook.TRIBUTE.items()
        )
        world = self.picture(
            Look(illustrations.draw_world, Atlas(), self._example),
            ". ".join((translate("library", "Tribute"), tribute)),
            height=420 if self.portrait else 490,
        )
        again = None
        if self._show_hints:
            text = translate("library", "Show the hints on the board again")
            again = self.button("hints", text, self.closing(self._show_hints))
        words = self.column(*steps, gap=10)
        if self.portrait:
            return self.column(world, words, again, 1, gap=14)
        both = self.row(self.column(world, again), words, gap=20)
        both.setStretch(0, 6)
        both.setStretch(1, 5)
        return self.column(1, both, 1, gap=0)

    def _total(self) -> QLayout:
        state, verdict = self._example, self._example.verdict
        assert verdict
        holder, rival = verdict.terms
        parts = [
            self.picture(
                Look(
                    illustrations.draw_term, figure, worth, name, state.setup.players[holder.seat]
                ),
                f"{worth} {name}",
                height=112,
            )
            for figure, worth, name in illustrations.formula()
        ]
        story = translate(
            "library",
            "For example, {holder} holds {land} and {rival} challenges. {rival} bids {high} and "
            "{holder} only {low}, but her city is the stronger.",
        ).format(
            holder=terms.player(state, holder.seat),
            rival=terms.player(state, rival.seat),
            land=terms.the(verdict.continent),
            high=rival.bid,
            low=holder.bid,
        )
        sums = (verdicts.sum_up(state, each) for each in verdict.terms)
        said = ". ".join((*sums, verdicts.told(state, verdict)))
        worked = self.picture(Look(illustrations.draw_verdict, state), said, height=326)
        return self.column(self.row(*parts), self.label(story, 19), worked, 1, gap=12)

    def _rulings(self) -> QLayout:
        book = rules.book(self._state.setup if self._state else None)
        keys = [key for key in book if key not in rules.HOUSE_RULES]

        def row(index: int) -> Row:
            title = book[keys[index]].title
            return Row(Look(_draw_title, title, keys[index] == self.rule), title)

        rows = Rows(len(keys), row, theme.TARGET, lambda index: self._open(keys[index]))
        fresh, self._list = self._list is None, self._list or RowList(self, "rules")
        self._list.filled(translate("library", "Rule by rule"), rows)
        if fresh or self._list.currentIndex().row() != keys.index(self.rule):
            self._list.reveal(keys.index(self.rule))
        self._list.setFixedWidth(self.px(210 if self.portrait else 270))
        rule = book[self.rule]
        rulings = [
            self.column(self.label(ruling, 18), self.label(reason, 17, theme.MIST), gap=0)
            for ruling, reason in rule.rulings
        ]
        if rulings:
            heading = translate("library", "Where the authors leave it open, and why")
            rulings.insert(0, self.column(self._heading(heading)))
        page = self.column(self._rule_card(rule), *rulings, self._this_verdict(book), 1, gap=10)
        both = self.row(self._list, page, gap=14)
        both.setStretch(1, 1)
        return both

    def _this_verdict(self, book: dict[str, rules.Rule]) -> QWidget | None:
        state, verdict = self._state, self._verdict
        if not (state and verdict):
            return None
        keys = rules.deciding(verdict)
        if state.setup.bonus_anywhere and "R10" in keys:
            keys.append("H2")
        if self.rule not in keys:
            return None
        see = translate("library", "See also")
        links = [
            self.button(
                f"see.{key}", terms.labelled(see, book[key].title), partial(self._open, key)
            )
            for key in keys
            if key != self.rule
        ]
        column = self.column(
            self._heading(translate("library", "This verdict")),
            self.label(verdicts.told(state, verdict), 18),
            (self.column if self.portrait else self.row)(*links),
        )
        return self._card(column, Look(art.draw_card, theme.PANEL))

    def _house(self) -> QLayout:
        book, cards = rules.book(), []
        for key, option in rules.HOUSE_RULES.items():
            badge = None
            if self._state:
                on = getattr(self._state.setup, option)
                said = (
                    translate("library", "On in this game")
                    if on
                    else translate("library", "Off in this game")
                )
                name = terms.labelled(book[key].title, said)
                badge = self.picture(Look(_draw_badge, said, on), name, 230, 40)
            cards.append(self._rule_card(book[key], badge))
        note = translate(
            "library", "Two other readings of the rules, chosen when a game is set up."
        )
        return self.column(self.label(note, 19, theme.MIST), *cards, 1, gap=14)

    def _rule_card(self, rule: rules.Rule, badge: Part = None) -> QWidget:
        title = self.row(self.label(rule.title, 28, theme.INK, title=True), badge)
        column = self.column(title, self.label(rule.text, 19, theme.INK), gap=4)
        return self._card(column, Look(art.draw_card, theme.PAPER))

    def _heading(self, text: str) -> QWidget:
        return self.label(text, 21 * theme.text_scale(), theme.PALE_GOLD, title=True)

    def _card(self, layout: QLayout, look: Look) -> QWidget:
        layout.setContentsMargins(self.px(18), self.px(10), self.px(18), self.px(14))
        return Card(self, layout, look, 2000)

    def _open(self, key: str) -> None:
        if key in rules.HOUSE_RULES:
            self.turn_to("house")
        else:
            self.rule = key
            self.turn_to("rulings")


def _draw_title(painter: QPainter, box: QRectF, title: str, chosen: bool) -> None:
    fill, ink = (theme.PAPER, theme.INK) if chosen else (theme.PANEL, theme.PAPER)
    art.draw_card(painter, box, fill)
    draw_text(painter, art.inset(box, 14, 2), title, 18, ink, LEFT, bold=chosen, wrap=True)


def _draw_badge(painter: QPainter, box: QRectF, text: str, on: bool) -> None:
    fill, ink = (theme.NIGHT, theme.PALE_GOLD) if on else (theme.PAPER_SHADE, theme.SEPIA)
    art.draw_card(painter, box, fill, radius=box.height() / 2)
    draw_text(painter, art.inset(box, 12, 0), text, 18, ink, bold=on)
