"""A first visit, on good Wi-Fi and on bad; an old browser; an upgrade."""

import pytest

from territoires_gui.phones import site
from tests.phones.rig import LOOPBACK, until

pytestmark = pytest.mark.system

MAP = """() => [...document.querySelectorAll(".ground")].some(
    (it) => it.src.endsWith("world.jpg") && it.complete && it.naturalWidth > 0)"""
WHOLE_MAP = """async () => {
    const source = document.querySelector(".ground").src;
    return (await (await fetch(source)).arrayBuffer()).byteLength;
}"""


def test_a_first_visit_takes_eight_connections_at_most_and_a_reload_fetches_only_the_page(
    party, rig
):
    rig.start(8, cities=True)
    tablet = party.tablet(delay=0.05, device_scale_factor=2)
    tablet.settle()
    assert len(tablet.requests) > 60 and tablet.relay.connections <= 8
    tablet.page.reload()
    tablet.shows("menu")
    fetched = """performance.getEntriesByType("resource")
        .filter((it) => it.transferSize).map((it) => it.name)"""
    assert [url for url in tablet.page.evaluate(fetched) if "/icons/" not in url] == []


@pytest.mark.parametrize("rate", [pytest.param(None, marks=pytest.mark.thorough), 60_000])
def test_ten_visits_at_once_from_one_address_all_load_with_the_whole_map(party, rig, rate):
    rig.start()
    phones = [
        party.phone(rate=rate, source=LOOPBACK, wait="commit", size=(320, 480)) for _ in range(10)
    ]
    for phone in phones:
        until(lambda phone=phone: phone.has("seat.0") and phone.page.evaluate(MAP), 180)
        assert phone.page.evaluate(WHOLE_MAP) == site.resource("map/world.jpg").stat().st_size
        # No second try was needed.
        assert phone.requests.count(phone.page.url) == 1


@pytest.mark.parametrize("lost", ["main.js", "outbox.js", "dock.css", "words.json", "world.jpg"])
def test_a_page_that_lost_a_file_on_the_way_gets_it_again(party, rig, lost):
    rig.start()
    phone = party.phone(0, delay=0.02)
    tries = []

    def once(route):
        tries.append(route)
        route.abort() if len(tries) == 1 else route.continue_()

    phone.page.route(f"**/{lost}", once)
    phone.page.reload()
    phone.wait(lambda: phone.page.wait_for_timeout(50) or len(tries) > 1, "second try")
    phone.shows("me")
    phone.page.wait_for_function(MAP)


def test_a_page_that_lost_its_scripts_waits_for_the_table_before_it_reloads(party, rig):
    rig.start()
    phone = party.phone(0)
    phone.page.route("**/main.js", lambda route: route.abort(), times=1)
    phone.page.reload()
    phone.relay.cut(stay_down=True)
    with phone.page.expect_event("requestfailed", lambda it: it.url == phone.page.url):
        pass
    phone.relay.resume()
    phone.shows("me")


@pytest.mark.parametrize("lacks", ["PointerEvent", "queueMicrotask"])
def test_an_old_browser_is_told_which_are_needed_in_its_language(party, rig, lacks):
    rig.start()
    phone = party.phone(locale="fr-FR", script=f"delete window.{lacks};")
    said = phone.page.inner_text("body")
    assert said.startswith("Ce navigateur est trop ancien") and "too old" not in said
    assert "Safari 13" in said and phone.received == []


def test_a_browser_with_no_scripts_is_told_too_and_a_fit_one_is_not(party, rig):
    rig.start()
    assert "too old" in party.phone(java_script_enabled=False).page.inner_text("body")
    assert "too old" not in party.phone(0).page.inner_text("body")


def test_a_tab_left_open_over_an_upgrade_reloads_itself_and_keeps_its_number(
    party, rig, monkeypatch
):
    rig.start()
    phone, television = party.phone(0, delay=0.05), party.television((640, 360))
    phone.tap("figure.coins", "pad.7")
    old = phone.page.evaluate("document.baseURI")
    monkeypatch.setattr(site, "__version__", "99.0")
    with phone.page.expect_event("load"):
        rig.restart()
    phone.tap("done")
    television.says("Coins from 3 to 7")
    edition = phone.page.evaluate("new URL(document.baseURI).pathname")
    assert edition not in old and edition in television.page.evaluate("document.baseURI")
