"""Pictures of the table display, for the browsers that watch it."""

from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field

from PySide6.QtCore import QObject, QSize, QTimer, Signal
from PySide6.QtGui import QImage

from territoires_gui.phones.messages import Watch
from territoires_gui.phones.server import Link
from territoires_gui.ui.display.broadcast import Broadcast
from territoires_gui.ui.display.view import Display
from territoires_gui.ui.phones.artwork import encoded

# Few, so that no browser can ask for a costly size, and those alike share one picture.
SHAPES = ((1920, 1080), (1728, 1200), (1600, 1200), (1200, 1600))
_GATHER_MS = 80


@dataclass
class _Feed:
    display: Display
    links: set[Link] = field(default_factory=set)
    stale: bool = True
    picture: bytes = b""


class Camera(QObject):
    """It draws only while someone watches, and only after a change."""

    watchers_changed = Signal()

    def __init__(self, broadcast: Broadcast) -> None:
        super().__init__()
        self._broadcast = broadcast
        self._feeds: dict[tuple[int, int], _Feed] = {}
        self._encoder = ThreadPoolExecutor(1, "pictures")
        self._encoding: Future[None] | None = None
        self._timer = QTimer(self, singleShot=True, interval=_GATHER_MS)
        self._timer.timeout.connect(self._shoot)
        broadcast.changed.connect(self._spoil)

    @property
    def watchers(self) -> int:
        return sum(len(feed.links) for feed in self._feeds.values())

    def watch(self, link: Link, screen: Watch | None) -> None:
        """With no screen, the browser has left."""
        before = self.watchers
        for feed in self._feeds.values():
            feed.links.discard(link)
        if screen:
            ratio = screen.width / screen.height
            shape = min(SHAPES, key=lambda each: abs(each[0] / each[1] - ratio))
            if shape not in self._feeds:
                self._feeds[shape] = _Feed(Display(self._broadcast))
                self._feeds[shape].display.resize(QSize(*shape))
            feed = self._feeds[shape]
            feed.links.add(link)
            if feed.picture:
                link.send("picture", feed.picture)
        self._drop(*(shape for shape, feed in self._feeds.items() if not feed.links))
        self._arm()
        if self.watchers != before:
            self.watchers_changed.emit()

    def stop(self) -> None:
        self._broadcast.changed.disconnect(self._spoil)
        self._timer.stop()
        self._drop(*self._feeds)
        self._encoder.shutdown()

    def _drop(self, *shapes: tuple[int, int]) -> None:
        for shape in shapes:
            self._feeds.pop(shape).display.deleteLater()

    def _spoil(self) -> None:
        for feed in self._feeds.values():
            feed.stale = True
        self._arm()

    def _arm(self) -> None:
        if any(feed.stale for feed in self._feeds.values()) and not self._timer.isActive():
            self._timer.start()

    def _shoot(self) -> None:
        """One picture at a time, so that the board is never held up for long."""
        shape = next((shape for shape, feed in self._feeds.items() if feed.stale), None)
        if shape and (self._encoding is None or self._encoding.done()):
            # To the back of the queue, or a busy game would starve the other shapes.
            feed = self._feeds[shape] = self._feeds.pop(shape)
            feed.stale = False
            image = QImage(QSize(*shape), QImage.Format.Format_RGB32)
            feed.display.render(image)
            self._encoding = self._encoder.submit(_develop, feed, image)
        self._arm()


def _develop(feed: _Feed, image: QImage) -> None:
    picture = encoded(image, "JPEG")
    if picture != feed.picture:
        feed.picture = picture
        for link in tuple(feed.links):
            link.send("picture", picture)
