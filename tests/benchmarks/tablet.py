"""The built site in Chromium: its download, its start beside a bare Pyodide, and its taps."""

import json
import shutil
import subprocess
import sys
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from PySide6.QtCore import QCoreApplication

from tests.offline.site import BUILT, Host, Tablet
from tests.phones.rig import Rig
from tests.web import evening
from tests.web.browser import TABLET, Device, chromium

ROUNDS = 9
PYODIDE = BUILT.parents[1] / "packaging" / "web" / "node_modules" / "pyodide"
_BARE = {
    "index.html": """<!doctype html><script>
        window.ready = new Promise((resolve) => {
            new Worker("bare.js", {type: "module"}).onmessage = () => resolve(performance.now());
        });</script>""",
    "bare.js": """import {loadPyodide} from "./pyodide.mjs";
        loadPyodide().then((pyodide) => postMessage(pyodide.runPython("1")));""",
}
# A frame has been drawn by the time of the task that follows its callbacks.
_TIMING = """
    const drawn = (ready) => new Promise((resolve) => {
        const look = () => ready() ? setTimeout(() => resolve(performance.now())) : again();
        const again = () => requestAnimationFrame(look);
        again();
    });
    const idle = () => !Object.entries(sessionStorage).some(
        ([key, text]) => key.startsWith("outbox:") && JSON.parse(text).waiting.length);
    window.ready = new Promise((resolve) => {
        const watching = new MutationObserver(() => {
            if (!document.querySelector("[data-name='pawn.0']")) return;
            watching.disconnect();
            resolve(drawn(() => true));
        });
        watching.observe(document, {childList: true, subtree: true});
    });
    window.taps = [];
    addEventListener("pointerup", async () => {
        const lifted = performance.now();
        const frames = await Promise.all([drawn(() => true), drawn(idle)]);
        taps.push(frames.map((time) => time - lifted));
    }, true);"""


def percentiles(tablet):
    """To the first frame, and to the one that shows the referee's answer."""
    evening.play(tablet)
    return [quantiles(each, n=20)[-1] for each in zip(*tablet.page.evaluate("taps"), strict=True)]


def beside_a_computer(browser, folder):
    command = [sys.executable, "-m", __spec__.name, folder]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as computer:
        try:
            tablet = Device(browser, computer.stdout.readline(), TABLET, script=_TIMING)
            with tablet.context:
                return percentiles(tablet)
        finally:
            computer.terminate()


def started(device):
    device.page.reload()
    return device.page.evaluate("ready")


def measure(folder):
    bare = Path(shutil.copytree(PYODIDE, folder / "bare"))
    for name, text in _BARE.items():
        (bare / name).write_text(text)
    with chromium() as browser, Host(compresses=True) as host, Host(bare) as bare_host:
        tablet = Tablet(browser, host.url, script=_TIMING)
        tablet.on("home")
        host.stop()
        taps = percentiles(tablet), beside_a_computer(browser, folder / "computer")
        while tablet.screen() != "board":
            tablet.tap("undo")
            tablet.answered()
        yardstick = Device(browser, bare_host.url)
        yardstick.page.evaluate("ready")
        starts = [(started(tablet), started(yardstick)) for _ in range(ROUNDS)]
    return {
        "download": sum(size for _, size in host.sent) / 1e6,
        "start": [median(each) for each in zip(*starts, strict=True)],
        "taps": list(zip(*taps, strict=True)),
    }


if __name__ == "__main__":
    application = QCoreApplication([])
    if sys.argv[1:]:
        with Rig(Path(sys.argv[1])) as rig:
            rig.play(rig.view().evening.launch)
            print(rig.url("table"), flush=True)
            application.exec()
    else:
        with TemporaryDirectory() as scratch:
            print(json.dumps(measure(Path(scratch))))
