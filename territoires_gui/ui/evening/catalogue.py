"""What a folder of games holds, read one game at a time between the window's other events."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from territoires_gui.storage.errors import StorageError
from territoires_gui.storage.format import Save

if TYPE_CHECKING:
    from territoires_gui.model.careers import Summary

Stamped = tuple[Path, int]


class Catalogue(QObject):
    progressed = Signal(int)  # the game at this index has been read, or another version of it
    completed = Signal()

    def __init__(
        self, scan: Callable[[], list[Stamped]], peek: Callable[[Path], Save], parent: QObject
    ) -> None:
        super().__init__(parent)
        self._scan, self._peek = scan, peek
        self._files: list[Stamped] = []
        self._read: dict[Stamped, Summary | StorageError] = {}
        self._unread: dict[int, None] = {}  # an ordered set of indexes; the last is read next
        self._ids: list[str | None] = []  # by index
        self._timer = QTimer(self, interval=0)
        self._timer.timeout.connect(self._read_one)

    def __len__(self) -> int:
        return len(self._files)

    @property
    def paths(self) -> list[Path]:
        return [path for path, _ in self._files]

    @property
    def complete(self) -> bool:
        return not self._unread

    @property
    def read_count(self) -> int:
        return len(self._files) - len(self._unread)

    def rescan(self) -> None:
        """Reads no game. Those that have not changed stay known; a failure is tried again."""
        self._files, known = self._scan(), self._read
        self._read = {
            file: known[file]
            for file in self._files
            if file in known and not isinstance(known[file], StorageError)
        }
        self._ids = [self._id_of(file) for file in self._files]
        unread = [index for index, file in enumerate(self._files) if file not in self._read]
        self._unread = dict.fromkeys(reversed(unread))

    def read_on(self) -> None:
        if self._unread and not self._timer.isActive():
            self._timer.start()

    def pause(self) -> None:
        self._timer.stop()

    def entry(self, index: int) -> "Summary | StorageError | None":
        """None while it is unread, and then it is read next."""
        if index in self._unread:
            self._unread[index] = self._unread.pop(index)
        self.read_on()
        return self._read.get(self._files[index])

    def version(self, index: int) -> int | None:
        """Its number, if the game has several. By file name, which playing does not change."""
        files = sorted(self._files[each] for each in self._versions(index))
        return files.index(self._files[index]) + 1 if len(files) > 1 else None

    def summaries(self) -> "list[Summary]":
        """Newest first, up to the first unread game: more reading only adds to the end."""
        found = []
        for file in self._files:
            if file not in self._read:
                break
            if not isinstance(entry := self._read[file], StorageError):
                found.append(entry)
        return found

    def _versions(self, index: int) -> list[int]:
        """Of those read so far, this game's, itself included."""
        game_id = self._ids[index]
        return [i for i, each in enumerate(self._ids) if each == game_id] if game_id else [index]

    def _id_of(self, file: Stamped) -> str | None:
        entry = self._read.get(file)
        return None if entry is None or isinstance(entry, StorageError) else entry.game_id

    def _read_one(self) -> None:
        from territoires_gui.model.careers import summarise

        if self._unread:
            index, _ = self._unread.popitem()
            file = self._files[index]
            try:
                save = self._peek(file[0])
                self._read[file] = summarise(save.game_id, save.created, save.saved, save.history)
            except StorageError as error:
                # A copy without the traceback, which holds on to the whole file.
                self._read[file] = StorageError(error.fault, file[0], error.detail)
            self._ids[index] = self._id_of(file)
            for each in self._versions(index):
                self.progressed.emit(each)
        if self.complete:
            self.pause()
            self.completed.emit()
