from contextlib import ExitStack

import pytest

from tests.offline.site import Host, Tablet
from tests.web.browser import chromium


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def host():
    with Host() as serving:
        yield serving


@pytest.fixture
def visit(qapp, browser, host):
    """Opens the site in a browser that has never seen it."""
    tablets = []
    with ExitStack() as closing:

        def opened(url=None, **options):
            tablets.append(Tablet(browser, url or host.url, **options))
            closing.callback(tablets[-1].context.close)
            return tablets[-1]

        yield opened
        assert [error for each in tablets for error in each.errors] == []


@pytest.fixture
def tablet(visit, host):
    """At Home, with the host gone after one visit."""
    made = visit()
    made.on("home")
    host.stop()
    yield made
    assert all(url.startswith((host.url, "blob:")) for url in made.requests)
