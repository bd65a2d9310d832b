"""The real page in Debian's Chromium, tapped with a finger."""

import json
import shutil
import time
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.phones.rig import LOOPBACK, until

PHONE, SIDEWAYS, TELEVISION = (320, 568), (844, 390), (1920, 1080)
UPRIGHT, TABLET = (820, 1180), (1180, 820)
SMALL = PHONE, (568, 320), (1024, 600)
SIZES = (*SMALL, SIDEWAYS, UPRIGHT, TABLET, TELEVISION)

# The address bar's own pages cost each device over a second. This list replaces Playwright's.
_UNUSED = "--disable-features=" + ",".join(
    """WebUIOmniboxPopup WebUIOmniboxAimPopup WebUIOmniboxFullPopup PreloadTopChromeWebUI
    InitialWebUI WebUIReloadButton AimEnabled AvoidUnnecessaryBeforeUnloadCheckSync
    AvoidCorsURLLoaderRestartOnRedirect DestroyProfileOnBrowserClose HttpsUpgrades
    HttpsFirstBalancedModeAutoEnable LensOverlay MediaRouter NetworkTimeServiceQuerying
    OptimizationHints PaintHolding PreconnectToSearch SuppressFullscreenFromUnfocusedView
    ThirdPartyStoragePartitioning""".split()  # noqa: SIM905
)
_FAULTS = Path(__file__).with_name("layout_faults.js").read_text(encoding="utf-8")
# Where a control is, once it is live, at rest, uncovered and past its guard.
_AIM = """async ([name, patient]) => {
    const main = document.querySelector("[type=module]").src;
    const {controlOf, isBounce, isGuarded} = await import(new URL("kit/guards.js", main));
    const all = [...document.querySelectorAll(`[data-name="${name}"]`)];
    // The last of its name, but in a list the first.
    if (name !== "game") all.reverse();
    const element = all.find((each) => !each.closest("[inert]"));
    const control = element && controlOf(element);
    if (!control) return null;
    element.scrollIntoView({block: "nearest", inline: "nearest"});
    const {x, y, width, height} = element.getBoundingClientRect();
    const at = [x + width / 2, y + height / 2];
    const now = performance.now() - 20;  // a tap is stamped by another clock
    const early = now - control.since < 280 || isGuarded(element, now);
    if (patient && (early || isBounce(element, now, {x: at[0], y: at[1]}))) return null;
    if (element.contains(document.elementFromPoint(...at))) return at;
    element.scrollIntoView({block: "center", inline: "center"});  // from under a sticky heading
    return null;
}"""


_SINCE = """async (name) => {
    const main = document.querySelector("[type=module]").src;
    const {controlOf} = await import(new URL("kit/guards.js", main));
    const element = document.querySelector(`[data-name="${name}"]`);
    return (Date.now() - performance.now() + controlOf(element).steady) / 1000;
}"""

_DOWN = """async (name) => {
    const down = () => [...document.querySelectorAll("[data-down]")].map((it) => it.dataset.name);
    if (!down().includes(name)) await new Promise(requestAnimationFrame);
    return down().includes(name);
}"""
_IDLE = """() => !Object.entries(sessionStorage).some(
    ([key, text]) => key.startsWith("outbox:") && JSON.parse(text).waiting.length)"""


@contextmanager
def chromium():
    program = shutil.which("chromium")
    assert program, "Chromium is not installed"
    # No name resolves, so that nothing can leave this machine.
    rules = f"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE {LOOPBACK}"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=program, args=[rules, "--no-proxy-server", _UNUSED]
        )
        yield browser
        browser.close()


class Device:
    """Controls are known by their `data-name`."""

    def __init__(self, browser, url, size=(360, 640), locale="en-GB", motion=False, **more):
        text_size, wait = more.pop("text_size", None), more.pop("wait", "load")
        script, self.relay = more.pop("script", ""), more.pop("relay", None)
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            locale=locale,
            has_touch=True,
            reduced_motion="no-preference" if motion else "reduce",
            **more,
        )
        self.context.add_init_script(script)
        self.taps = 0
        self.errors, self.requests, self.received = [], [], []
        self._text_size = text_size
        self.new_tab(url, wait)

    def new_tab(self, url, wait="load"):
        self._fingers = {}
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.errors.append(error.stack))
        self.page.on("console", self._log)
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.on("websocket", self._listen)
        self._input = self.context.new_cdp_session(self.page)
        if self._text_size:
            self._input.send("Page.enable")
            self._input.send("Page.setFontSizes", {"fontSizes": {"standard": self._text_size}})
        self.page.goto(url, wait_until=wait)

    def command(self, name, **arguments):
        """Of Chromium's own protocol."""
        return self._input.send(name, arguments)

    def _listen(self, socket):
        socket.on("framereceived", lambda frame: self.received.append(frame))

    def _log(self, message):
        # A table that is away is no fault of the page.
        away = "WebSocket" in message.text or "net::ERR_" in message.text
        if message.type == "error" and not away:
            self.errors.append(f"{message.text} {message.location['url']}")

    def wait(self, condition, what):
        try:
            # Each look costs the browser a round trip.
            return until(lambda: condition() or time.sleep(0.04), 40)
        except AssertionError:
            raise AssertionError(f"no {what} in:\n{self.text()}\n{self.errors}") from None

    def find(self, name):
        return self.page.locator(f'[data-name="{name}"]')

    def has(self, name):
        return self.find(name).count() > 0

    def shows(self, name):
        return self.wait(lambda: self.has(name), name)

    def offers(self, name):
        return self.page.locator(f'button[data-name="{name}"]:enabled').count() > 0

    def aim(self, name, patient=True):
        return self.wait(lambda: self.page.evaluate(_AIM, [name, patient]), name)

    def touch(self, kind, finger, at=None, when=None):
        """One finger of several comes down ("Start"), moves or lifts ("End")."""
        at = at or self._fingers[finger]
        self._fingers[finger] = at
        if kind == "Cancel":
            self._fingers.clear()
        fingers = {finger: self._fingers.pop(finger)} if kind == "End" else self._fingers
        points = [{"id": each, "x": x, "y": y} for each, (x, y) in fingers.items()]
        event = {"type": f"touch{kind}", "touchPoints": points}
        self._input.send("Input.dispatchTouchEvent", event | ({"timestamp": when} if when else {}))

    def tap_at(self, at, when=None):
        """Stamped `when`, a tap is as quick as a finger's, however slow this machine is."""
        when = when or time.time()
        self.touch("Start", 0, at, when)
        self.touch("End", 0, at, when)
        self.taps += 1

    def double_tap(self, name, gap, at=None):
        """The page has `gap` seconds to change under the finger, and no less."""
        at, first = at or self.aim(name), time.time()
        self.tap_at(at, first)
        until(lambda: time.time() >= first + gap)
        self.tap_at(at, first + gap)

    def press(self, name, again_after=None):
        """Until it goes down, however the page moves meanwhile; and perhaps a second tap."""

        def went_down():
            at = self.aim(name)
            self.touch("Start", 0, at, time.time())
            if self.page.evaluate(_DOWN, name):
                return at
            self.touch("Cancel", 0)
            return None

        at = self.wait(went_down, f"press on {name}")
        self.taps += 1
        lifted = time.time()
        self.touch("End", 0, at, lifted)
        if again_after:
            until(lambda: time.time() >= lifted + again_after)
            self.tap_at(at, lifted + again_after)

    def answered(self):
        """Until nothing of its own is on its way."""
        self.settle()
        self.wait(lambda: self.page.evaluate(_IDLE), "answer")

    def echoed_tap(self, name):
        (x, y), now = self.aim(name), time.time()
        self.tap_at((x, y), now)
        for kind in ("mousePressed", "mouseReleased"):
            click = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1}
            self._input.send("Input.dispatchMouseEvent", click | {"timestamp": now + 0.05})

    def live_since(self, name):
        """When a control took its present meaning, in seconds since the epoch."""
        return self.page.evaluate(_SINCE, name)

    def tap(self, *names, patient=True):
        for name in names:
            self.press(name) if patient else self.tap_at(self.aim(name, patient))

    def type(self, text):
        """On the number pad, with no pause between keys."""
        signs = {"+": "plus", "-": "minus", "*": "times", "<": "erase"}
        for index, key in enumerate(text):
            self.tap(f"pad.{signs.get(key, key)}", patient=index == 0)

    def drag(self, name, target):
        self.touch("Start", 0, self.aim(name))
        self.touch("Move", 0, self.middle(target))
        self.touch("End", 0)

    def set_up(self, names=(), *options):
        """From Home to the board."""
        self.tap("newGame")
        self.on("setup")
        for index, name in enumerate(names):
            if not self.has(f"name.{index}"):
                self.tap("addPlayer")
            self.fill(f"name.{index}", name)
        self.tap(*options, "startGame")
        self.on("board")

    def fill(self, name, text):
        self.tap_at(self.aim(name))
        self.wait(
            lambda: self.find(name).evaluate("(it) => it === document.activeElement"), "focus"
        )
        self.page.keyboard.press("Control+a")
        self.page.keyboard.type(text)

    def pick(self, name, *paths):
        """Files, through the browser's own picker."""
        with self.page.expect_file_chooser() as chooser:
            self.tap(name)
        chooser.value.set_files(paths)

    def save(self, folder):
        """The file that the export sheet has made."""
        self.wait(lambda: self.offers("saveFile"), "file")
        with self.page.expect_download() as download:
            self.tap("saveFile")
        download.value.save_as(path := folder / download.value.suggested_filename)
        self.tap("close")
        return path

    def middle(self, name):
        box = self.find(name).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def text(self, name=None):
        return self.find(name).inner_text() if name else self.page.inner_text("#app")

    def says(self, words):
        return self.wait(lambda: words in self.text(), repr(words))

    def last_view(self):
        self.screen()  # lets Playwright deliver what has come
        states = (each for each in map(json.loads, reversed(self.received)) if "view" in each)
        return next(states)["view"]

    def step(self):
        return self.last_view()["cause"]["serial"]

    def go_on_moment(self):
        """Of the last gold button that it was sent."""
        offer = self.last_view()["go_on"]
        return offer and offer["intent"]["moment"]

    def screen(self):
        return self.page.evaluate("document.querySelector('.screen')?.dataset.screen")

    def on(self, screen):
        return self.wait(lambda: self.screen() == screen, f"screen {screen}")

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})

    def settle(self):
        """Until its fonts and pictures have come, and it has been drawn with them."""
        self.page.evaluate(
            """async () => {
                const frame = () => new Promise(requestAnimationFrame);
                await frame();
                await document.fonts.ready;
                await Promise.all([...document.images].map((it) => it.decode().catch(() => {})));
                await frame();
            }"""
        )

    def box(self, selector):
        return self.page.eval_on_selector(selector, "(it) => it.getBoundingClientRect().toJSON()")

    def hidden_below(self):
        return self.page.eval_on_selector("main", "(it) => it.scrollHeight - it.clientHeight")

    def faults(self, may_scroll=True):
        self.settle()
        return self.page.evaluate(_FAULTS, may_scroll)
