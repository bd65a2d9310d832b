"""The real page in Debian's Chromium, tapped with a finger."""

import shutil
import time
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from tests.phones.party import until

_GUARD_SECONDS = 0.32


@contextmanager
def chromium():
    program = shutil.which("chromium")
    assert program, "Chromium is not installed"
    # No name resolves, so that nothing can leave this machine.
    rules = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=program, args=[rules, "--no-proxy-server"]
        )
        yield browser
        browser.close()


class Handset:
    def __init__(self, browser, url, locale="en-GB", size=(360, 640), scale=1):
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            locale=locale,
            is_mobile=True,
            has_touch=True,
            device_scale_factor=scale,
        )
        self.taps = 0
        self.errors, self.requests = [], []
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._log)
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.goto(url)

    def _log(self, message):
        # A table that is away is no fault of the page.
        away = "WebSocket connection" in message.text or "net::ERR_" in message.text
        if message.type == "error" and not away:
            self.errors.append(message.text)

    def key(self, key):
        return self.page.locator(f'button[data-key="{key}"]')

    def offers(self, key):
        return self.page.locator(f'button[data-key="{key}"]:enabled').count() > 0

    def tap(self, *keys):
        for key in keys:
            until(lambda key=key: self.offers(key))
            time.sleep(_GUARD_SECONDS)
            self.key(key).tap()
            self.taps += 1

    def text(self):
        return self.page.inner_text("body")

    def says(self, words):
        return until(lambda: words in self.text())

    def on(self, screen):
        return until(lambda: self.page.locator(f'[data-screen="{screen}"]').count())

    def box(self, selector):
        return self.page.evaluate(
            "(it) => document.querySelector(it).getBoundingClientRect().toJSON()", selector
        )

    def hidden_below(self):
        return self.page.eval_on_selector("main", "(it) => it.scrollHeight - it.clientHeight")

    def faults(self):
        """Targets under 48 px, and whatever sticks out at the side."""
        return self.page.evaluate(
            """() => [...document.querySelectorAll('#app *')].filter((each) => {
                const box = each.getBoundingClientRect();
                const small = each.tagName === 'BUTTON' && Math.min(box.width, box.height) < 47.9;
                return box.width && (small || box.left < 0 || box.right > innerWidth + 0.5);
            }).map((each) => each.outerHTML.slice(0, 100))"""
        )
