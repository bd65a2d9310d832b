"""The practice round: an unsaved game in which a guide plays the newcomer's rivals."""

from contextlib import suppress
from pathlib import Path

from territoires_gui.model.history import History
from territoires_gui.referee import intents as to
from territoires_gui.referee.game import GameReferee
from territoires_gui.referee.intents.evening import GoTo, ShowMe
from territoires_gui.referee.open_games import OpenGame, OpenGames
from territoires_gui.referee.parties import COMPUTER
from territoires_gui.referee.replies import Declined, Offer
from territoires_gui.referee.views.evening import Guide
from territoires_gui.referee.views.game import GameView
from territoires_gui.rules import lessons
from territoires_gui.rules.commands import Announce
from territoires_gui.rules.lessons import BIDS, OFF_SCRIPT, YOU, Lesson
from territoires_gui.storage.errors import StorageError
from territoires_gui.storage.settings import SettingsFile
from territoires_gui.wording import practice as words

_CHAPTERS = (Lesson.CLAIM, Lesson.TRIBUTE, Lesson.DEFEND, Lesson.RIVALS, Lesson.DONE)  # open each
_RIVALS_MOVE = (Lesson.TRIBUTE, Lesson.RIVALS)
_TARGETS = {
    Lesson.CLAIM: "land.africa",
    Lesson.DEFEND: f"defend.{YOU}",
    Lesson.BID: f"bid.{YOU}",
    **dict.fromkeys((*_RIVALS_MOVE, Lesson.DONE, *OFF_SCRIPT), ""),
}


class Practice:
    def __init__(self, referee: GameReferee, games: OpenGames, settings: SettingsFile) -> None:
        self._referee, self._games, self._settings = referee, games, settings
        self.game: OpenGame | None = None
        self._interrupted: Path | None = None
        self._from_home = False

    def start(self) -> None:
        if self._history is None:
            game = self._games.current or self._games.last
            self._interrupted = game.path if game else None
            self._from_home = self._games.current is None
        self._games.start(lessons.first_turn(), saved=False)
        self.game = self._games.current

    def leave(self) -> None:
        """Back to the game that it interrupted, or to the home screen that offered that game."""
        if self._history is None:
            return
        self._games.leave()
        if self._interrupted:
            # If it has gone, the home screen is the place to be.
            with suppress(StorageError):
                self._games.open(self._interrupted)
            if self._from_home:
                self._games.leave()

    def guide(self, moment: str) -> Guide | None:
        history = self._history
        if history is None:
            return None
        lesson, chapter = self._lesson(history), _chapter(history)
        in_the_fist = lesson is Lesson.BID and self._settings.current.uses_real_coins
        done = lesson is Lesson.DONE
        act = GoTo(moment=moment, place="setup") if done else ShowMe(moment=moment, lesson=lesson)
        return Guide(
            lesson=lesson,
            chapter=chapter,
            chapters=len(_CHAPTERS),
            title=words.chapter(chapter),
            text=words.advice(lesson, history.state),
            action=Offer(label=words.action(lesson), intent=act),
            leave=GoTo(moment=moment, place="after_practice"),
            target=f"fist.{YOU}.3" if in_the_fist else _TARGETS.get(lesson, "goOn"),
            source=f"pawn.{YOU}" if lesson is Lesson.CLAIM else "",
        )

    def show_me(self, lesson: str) -> bool:
        """False if that lesson is over."""
        history = self._history
        if history is None or self._lesson(history) != lesson:
            return False
        self._make_the_move(history)
        return True

    def play_the_rivals(self) -> None:
        if (history := self._history) is None:
            return
        lesson = lessons.lesson(history)
        if lesson in _RIVALS_MOVE and _passed_over(history, lesson):
            self._make_the_move(history)
        for seat, coins in BIDS.get(lesson, {}).items():
            if seat != YOU and seat in self._awaited():
                self._seal(seat, coins)

    def _make_the_move(self, history: History) -> None:
        """The one that the lesson waits for; or it undoes those that left the script."""
        lesson = self._lesson(history)
        if lesson in OFF_SCRIPT:
            for _ in range(history.cursor - _on_script(history).cursor):
                self._take(self._view.undo)
        elif lesson is Lesson.BID:
            self._seal(YOU, BIDS[lesson][YOU])
        else:
            for move in lessons.moves(lesson, history.state):
                view = self._view
                announces = (
                    isinstance(move, Announce) and view.seats[move.seat].announce[move.continent]
                )
                self._take(announces or view.go_on)

    @property
    def _history(self) -> History | None:
        return self.game.history if self.game and self.game is self._games.current else None

    @property
    def _view(self) -> GameView:
        return self._referee.view(COMPUTER)

    def _lesson(self, history: History) -> Lesson:
        lesson = lessons.lesson(history)
        return Lesson.REVEAL if lesson is Lesson.BID and YOU not in self._awaited() else lesson

    def _awaited(self) -> tuple[int, ...]:
        auction = self._view.auction
        return auction.awaited if auction else ()

    def _take(self, offer: Offer | None) -> None:
        if offer:
            self._send(offer.intent)

    def _send(self, intent: to.Intent) -> None:
        """The guide says yes to every question."""
        try:
            self._referee.take(COMPUTER, intent)
        except Declined as declined:
            if question := declined.reply.question:
                self._send(question.yes.intent)

    def _seal(self, seat: int, coins: int) -> None:
        auction = self._view.auction
        pad = next((row.pad for row in auction.rows if row.seat == seat), None) if auction else None
        if pad and isinstance(pad.seal, to.Seal):
            self._send(pad.seal.but(coins=coins))


def _passed_over(history: History, lesson: Lesson) -> bool:
    """The newcomer went on to another turn, rather than press the guide's button."""
    before = history.moved(-1)
    went_on = before.state.turn != history.state.turn and not history.can_redo
    return went_on and lessons.lesson(before) is lesson


def _on_script(history: History) -> History:
    while lessons.lesson(history) in OFF_SCRIPT:
        history = history.moved(-1)
    return history


def _chapter(history: History) -> int:
    order = list(Lesson)
    reached = order.index(lessons.lesson(_on_script(history)))
    return sum(order.index(first) <= reached for first in _CHAPTERS) - 1
