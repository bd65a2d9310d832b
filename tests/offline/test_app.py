"""The site as an app: its download, its manifest, its updates, and browsers that cannot run it."""

import shutil
from base64 import b64encode
from hashlib import sha256

import pytest

from tests.offline.site import BUILT, Host
from tests.web.test_webkit import WebKit

pytestmark = pytest.mark.system

_WATCHING = """
    window.seen = {progress: [], asked: [], sounds: 0};
    new MutationObserver(() => {
        const bar = document.querySelector("[role=progressbar]");
        if (bar && document.querySelector("img.ground")) seen.progress.push(+bar.ariaValueNow);
    }).observe(document, {childList: true, subtree: true, attributes: true});
    navigator.storage.persist = async () => seen.asked.push("persist");
    navigator.wakeLock.request = async () => {
        seen.asked.push("awake");
        const lock = {release: () => [seen.asked.push("asleep"), lock.onrelease()]};
        return lock;
    };
    AudioBufferSourceNode.prototype.start = () => seen.sounds++;"""


def edition_of(tablet):
    return tablet.page.evaluate("document.baseURI").split("/")[-2]


def next_edition(folder):
    """The same site under another name, with one word changed."""
    shutil.copytree(BUILT, folder)
    [old] = (each for each in folder.iterdir() if each.is_dir())
    words = old.rename(folder / "0123456789ab") / "words.json"
    before = words.read_bytes()
    words.write_bytes(after := before.replace(b"New game", b"Fresh game"))
    digests = [b64encode(sha256(each).digest()).decode() for each in (before, after)]
    for path in (folder / "index.html", folder / "service_worker.js"):
        text = path.read_text("utf-8").replace(old.name, "0123456789ab").replace(*digests)
        path.write_text(text, "utf-8")
    return folder


def test_a_first_visit_is_small_shows_its_progress_and_makes_an_app(visit):
    with Host(compresses=True) as host:
        tablet = visit(host.url, script=_WATCHING)
        tablet.on("home")
    assert sum(size for _, size in host.sent) <= 12_000_000
    progress = tablet.page.evaluate("seen.progress")
    assert progress == sorted(progress) and len(set(progress)) > 5
    assert tablet.command("Page.getAppManifest")["errors"] == []
    errors = tablet.command("Page.getInstallabilityErrors")["installabilityErrors"]
    assert [each["errorId"] for each in errors if each["errorId"] != "in-incognito"] == []
    tablet.tap("thisDevice")
    tablet.says("opens with no network")
    assert not tablet.has("fleeting") and tablet.page.evaluate("seen.asked") == []
    with tablet.context.expect_page() as opened:
        tablet.tap("licences")
    assert "Mozilla Public License" in opened.value.inner_text("body")
    opened.value.close()

    tablet.tap("close")
    tablet.set_up()
    assert sorted(tablet.page.evaluate("seen.asked")) == ["awake", "persist"]
    tablet.tap("nextAge")
    tablet.says("Age II")
    assert tablet.page.evaluate("seen.sounds") == 0
    tablet.tap("menu", "settings", "sound", "close", "close", "nextAge")
    tablet.wait(lambda: tablet.page.evaluate("seen.sounds") == 1, "sound")
    tablet.tap("menu", "home")
    tablet.wait(lambda: tablet.page.evaluate("seen.asked")[-1] == "asleep", "sleep")


def test_a_new_version_is_taken_whole_and_only_between_games(visit, host, tmp_path):
    tablet = visit()
    tablet.set_up()
    first = edition_of(tablet)
    update = """async () => {
        const registration = await navigator.serviceWorker.ready;
        await registration.update();
        const worker = registration.installing;
        await new Promise((done) => worker.addEventListener(
            "statechange", () => /activated|redundant/.test(worker.state) && done()));
        return worker.state;
    }"""
    host.folder, host.withheld = next_edition(tmp_path / "next"), ("app.zip",)
    assert tablet.page.evaluate(update) == "redundant"
    host.withheld = ()
    assert tablet.page.evaluate(update) == "activated"
    host.stop()
    assert tablet.kill()["screen"] == "board" and edition_of(tablet) == first
    tablet.tap("menu", "home")
    tablet.says("Back to the game")
    assert "New game" in tablet.text()
    tablet.tap("resume", "nextAge", "nextAge", "nextAge", "rows", "skip", "yes", "menu")
    assert edition_of(tablet) == first
    tablet.reloads_at("home")
    tablet.requests.clear()
    tablet.says("Fresh game")
    tablet.shows("latest")
    assert not [url for url in tablet.requests if first in url]
    assert len(tablet.page.evaluate("caches.keys()")) == 1


def test_safari_is_led_to_install_it_or_keep_a_copy(visit):
    tablet = visit(script="Object.defineProperty(navigator, 'vendor', {value: 'Apple Computer'});")
    tablet.says("Safari may erase your games after a week")
    for size in ((320, 568), (568, 320), (1024, 600)):
        tablet.resize(size)
        assert tablet.faults(may_scroll=False) == []
    tablet.tap("keepThem")
    tablet.says("Add to Home Screen")
    assert tablet.offers("backUp")


@pytest.mark.parametrize(
    ("lack", "words"),
    [
        ("delete window.WebAssembly", "WebAssembly est désactivé"),
        ("delete Navigator.prototype.locks", "Safari 16.4"),
        ("Object.defineProperty(window, 'isSecureContext', {value: false})", "https://"),
    ],
)
def test_a_browser_that_cannot_run_it_says_why(visit, lack, words):
    said = visit(script=lack, locale="fr-FR").page.inner_text("body")
    assert words in said and "\n" not in said.strip()


def test_opened_as_a_file_it_says_why(visit):
    tablet = visit((BUILT / "index.html").as_uri())
    assert "It cannot be opened as a file." in tablet.page.inner_text("body")
    tablet.errors.clear()  # the browser refuses its scripts


def test_python_that_does_not_start_says_why_and_can_be_tried_again(visit, host):
    host.withheld = (".wasm",)
    tablet = visit()
    tablet.says("Territoires could not start in this browser.")
    assert "status code" in tablet.text()
    host.withheld = ()
    tablet.errors.clear()  # of the file that was not there
    tablet.reloads_at("again")
    tablet.on("home")


def test_it_starts_and_keeps_a_step_in_webkit(qapp, host):
    with WebKit() as page:
        page.call("/url", url=host.url)
        page.says("New game")
        page.click("newGame", "startGame", "nextAge")
        page.says("Age II")
        page.call("/refresh")
        page.says("Age II")
