"""The page's own security policy, as Chromium reads it."""

import shutil
import socket

import pytest
from playwright.sync_api import sync_playwright

from tests.phones.rig import LOOPBACK, until

pytestmark = pytest.mark.system
# No name resolves, so that nothing can leave this machine.
OFFLINE = [
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE ::1",
    "--no-proxy-server",
]


@pytest.mark.parametrize("host", [LOOPBACK, "::1"])
def test_it_blocks_nothing_of_the_page_in_any_role(rig, host):
    if host != LOOPBACK:
        try:
            socket.create_server((host, 0), family=socket.AF_INET6).close()
        except OSError:
            pytest.skip("this machine has no IPv6 loopback")
    rig.start(serve=False).phone_service.serve(host, 0)
    complaints = []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=OFFLINE)
        device = browser.new_context()
        for role in ("seat", "table", "watcher"):
            page = device.new_page()
            page.on("console", lambda said: said.type == "error" and complaints.append(said.text))
            page.goto(rig.url(role))
            until(lambda page=page: "Marc" in page.inner_text("body"))
            page.close()
        browser.close()
    assert complaints == []
