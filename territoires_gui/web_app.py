"""What the site's worker calls, as the command line calls app.py."""

from territoires_gui.export.tables import Tables
from territoires_gui.offline.host import Browser, Host


def start(browser: Browser) -> Host:
    return Host(browser, Tables(lambda: browser.separator))
