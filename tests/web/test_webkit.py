"""Safari's engine, as Debian builds it (webkit2gtk-driver), through WebDriver."""

import json
import shutil
import socket
import subprocess
from contextlib import ExitStack, closing, suppress
from http.client import HTTPConnection

import pytest

from tests.phones.rig import LOOPBACK, until
from tests.web.party import bids, duel, row
from tests.xserver import xvfb

pytestmark = pytest.mark.system

_READY = """const [name, done] = arguments;
    import(new URL("web/kit/guards.js", document.baseURI)).then((page) => {
        const all = [...document.querySelectorAll(`[data-name="${name}"]`)];
        const element = all.reverse().find((each) => !each.closest("[inert]"));
        if (!element || !page.controlOf(element)) return done(null);
        const {x, y, width, height} = element.getBoundingClientRect();
        const at = {x: x + width / 2, y: y + height / 2}, now = performance.now() - 50;
        done(page.isGuarded(element, now) || page.isBounce(element, now, at) ? null : element);
    });"""


class WebKit(ExitStack):
    def __enter__(self):
        program = shutil.which("WebKitWebDriver")
        assert program, "webkit2gtk-driver is not installed"
        with socket.create_server((LOOPBACK, 0)) as free:
            self.port = free.getsockname()[1]
        env = self.enter_context(xvfb(900, 900))
        env = {name: value for name, value in env.items() if "proxy" not in name.lower()}
        command = [program, f"--host={LOOPBACK}", f"--port={self.port}"]
        driver = self.enter_context(subprocess.Popen(command, env=env, stderr=subprocess.DEVNULL))
        self.callback(driver.terminate)
        self.session = ""
        until(self._listening)
        self.session = "/session/" + self.call("/session", capabilities={})["sessionId"]
        self.callback(self.call, "", "DELETE")
        return self

    def _listening(self):
        with suppress(ConnectionError):
            return self.call("/status", "GET")

    def call(self, path, method="POST", **body):
        with closing(HTTPConnection(LOOPBACK, self.port, timeout=120)) as connection:
            sent = json.dumps(body) if method == "POST" else None
            connection.request(method, self.session + path, sent)
            answer = connection.getresponse()
            value = json.load(answer)["value"]
        assert answer.status == 200, value
        return value

    def click(self, *names):
        for name in names:
            found = until(lambda it=name: self.call("/execute/async", script=_READY, args=[it]), 60)
            self.call(f"/element/{next(iter(found.values()))}/click")

    def says(self, words):
        script = "return document.body.innerText"
        until(lambda: words in self.call("/execute/sync", script=script, args=[]), 60)


def test_a_phone_joins_and_bids_and_a_tablet_plays_the_whole_game_in_webkit(rig):
    rig.start()
    with WebKit() as page:
        page.call("/url", url=rig.url())
        page.click("seat.0", "land.africa", "announce")
        rig.wait(lambda: rig.state.announcements == {0: "africa"})
        duel(rig, [1], continent="africa")
        page.click("coin.3", "seal")
        rig.wait(lambda: row(rig, 0).status == "sealed")

        page.call("/url", url=rig.url("table"))
        page.click("coin.2", "seal")
        page.says("Chloé pays 3 coins")
        assert bids(rig) == {0: 3, 1: 2}
        page.click("toConflicts", "shields.1.plus")
        page.says("counted")
        page.click("goOn", "yes", "continue")
        page.says("Age II")
        page.call("/refresh")
        page.click("nextAge")
        page.says("Age III")
        page.click("nextAge", "box.wonder.0", "pad.7", "next", "pad.9", "done")
        rig.wait(lambda: rig.state.pad[1])
        page.click("goOn", "yes")
        page.says("Chloé wins")
        # Chloé: 17 turns of Africa, a Defeat, her wonder. Marc: 2 victories, 9 coins, his wonder.
        totals = [(each.seat, each.total) for each in rig.state.standings]
        assert totals == [(0, 17 + 17 // 3 - 1 + 7), (1, 2 + 3 + 9), (2, 1 - 1)]
