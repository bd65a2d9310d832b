"""Short sounds, mixed and played through miniaudio, which is loaded only for the first one."""

import logging
import wave
from array import array
from collections.abc import Generator, Iterator
from functools import cache
from itertools import islice, zip_longest
from queue import SimpleQueue
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Slot
from PySide6.QtQml import QmlElement

from territoires_gui import paths

if TYPE_CHECKING:
    from miniaudio import PlaybackDevice

    from territoires_gui.storage.settings import SettingsFile

QML_IMPORT_NAME = "Territoires"
QML_IMPORT_MAJOR_VERSION = 1

RATE = 22050
_LOUDEST = 32767
_PERIOD_MS = 30
_REST_MS = 4000  # after the last sound, the device is let go, so that the computer can idle

log = logging.getLogger(__name__)


@cache
def samples(name: str) -> "array[int]":
    with wave.open(str(paths.resource(f"sounds/{name}.wav"))) as file:
        return array("h", file.readframes(file.getnframes()))


def mix(waiting: SimpleQueue[Iterator[int]]) -> Generator["array[int]", int, None]:
    """Sent a number of frames by the audio thread, gives that much of all the sounds playing."""
    playing: list[Iterator[int]] = []
    frames = yield array("h")
    while True:
        while not waiting.empty():
            playing.append(waiting.get())
        parts = [list(islice(sound, frames)) for sound in playing]
        playing = [sound for sound, part in zip(playing, parts, strict=True) if len(part) == frames]
        sums = map(sum, zip_longest([0] * frames, *parts, fillvalue=0))
        frames = yield array("h", (max(-_LOUDEST, min(_LOUDEST, level)) for level in sums))


@QmlElement
class Sound(QObject):
    def __init__(self, settings: "SettingsFile") -> None:
        super().__init__()
        self._settings = settings
        self._device: PlaybackDevice | None = None
        self._waiting: SimpleQueue[Iterator[int]] = SimpleQueue()
        self._rest = QTimer(self, singleShot=True, interval=_REST_MS)
        self._rest.timeout.connect(self.close)

    @Slot(str)
    def play(self, name: str) -> None:
        if not self._settings.current.sound:
            return
        # One attempt for each burst of sounds: a speaker plugged in later is found.
        if not self._rest.isActive():
            self._open()
        self._rest.start()
        if self._device:
            self._waiting.put(iter(samples(name)))

    @Slot()
    def close(self) -> None:
        self._rest.stop()
        if self._device:
            self._device.close()
        self._device, self._waiting = None, SimpleQueue()

    def _open(self) -> None:
        import miniaudio

        mixer = mix(self._waiting)
        next(mixer)
        try:
            device = miniaudio.PlaybackDevice(
                nchannels=1, sample_rate=RATE, buffersize_msec=_PERIOD_MS, app_name="Territoires"
            )
            device.start(mixer)
        except miniaudio.MiniaudioError as error:
            log.info("No sound: %s", error)
        else:
            self._device = device
