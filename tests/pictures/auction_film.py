"""docs/images/auction.gif: a duel, filmed in slow motion. It needs ImageMagick's `convert`."""

import subprocess
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from territoires_gui.referee.evening.hints import NAMES as HINTS
from tests.pictures.auction import FIGURES
from tests.ui.auction.contests import Backstage

GIF = Path(__file__).parents[2] / "docs" / "images" / "auction.gif"
SIZE = (1024, 576)
SLOWER = 12
FRAME = 4  # hundredths of a second


class Film:
    def __init__(self, app, folder):
        self.app, self.folder, self.arguments = app, folder, []

    def still(self, hundredths):
        path = self.folder / f"{len(self.arguments):04}.bmp"
        self.app.screenshot(path)
        self.arguments += ["-delay", str(hundredths), path]

    def hold(self, seconds):
        self.app.finish()
        self.app.wait_for_images()
        self.still(round(seconds * 100))

    def motion(self, tap):
        self.app.theme.setProperty("pace", SLOWER)
        self.app.tap(tap)
        due = time.monotonic()
        while self.app.animations():
            self.still(FRAME)
            due += FRAME / 100 * SLOWER
            self.app.wait_until(lambda due=due: time.monotonic() >= due)
        self.app.motion(False)


def take(app, shoot):
    if not app.says("New game"):
        return  # the README is in English
    app.resize(*SIZE)
    app.settings.change(hints_dismissed=HINTS)
    table = Backstage(app.start(5))
    table.give("europe", 0)
    table.give("africa", 3)
    for figure in (*FIGURES, (0, "coins", 6), (1, "coins", 9)):
        table.write(*figure)
    table.announce(1, "europe")
    table.announce(0, "europe")
    with TemporaryDirectory() as folder:
        film = Film(app, Path(folder))
        film.hold(1.6)
        app.taps_on("goOn", "coin.4", "seal")
        film.hold(0.8)
        app.pass_time()
        film.hold(1.3)
        app.taps_on("coin.6", "seal", "stop")
        film.motion("goOn")
        film.hold(3)
        # One palette and no dithering, so that only what moves is stored.
        palette = Path(folder) / "palette.png"
        frames = film.arguments[2::3]
        sample = [
            *frames[:: len(frames) // 8],
            *frames[:3],
            frames[-1],
            "-append",
            "+dither",
            "-colors",
            "255",
        ]
        subprocess.run(["convert", *sample, "-unique-colors", palette], check=True)
        squeeze = ["+dither", "-remap", palette, "-layers", "Optimize", "-loop", "0"]
        subprocess.run(["convert", *film.arguments, *squeeze, GIF], check=True)
    assert GIF.stat().st_size < 2_000_000
