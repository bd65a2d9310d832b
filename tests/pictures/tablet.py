from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtGui import QImage, QPainter

from territoires_gui.wording import language
from tests.offline.site import Host, Tablet
from tests.phones.rig import Rig
from tests.web.browser import chromium
from tests.web.party import Party
from tests.web.tablet_tour import flat
from tests.web.tour import tour

PHONE, GAP = (360, 720), 16
ON_PHONES = ("board", "bid", "verdict", "scores")
ALONE = {("board", "table"): "tablet-board.jpg", ("podium", "watcher"): "tablet-television.jpg"}


def picture(device):
    device.settle()
    return QImage.fromData(device.page.screenshot(animations="disabled"))


def take(_, shoot):
    with (
        TemporaryDirectory() as folder,
        Rig(Path(folder)) as rig,
        chromium() as browser,
        Party(browser, rig) as party,
    ):
        rig.start(5)
        phone = party.phone(size=PHONE, locale=language())
        tablet = party.tablet(locale=language())
        television = party.television((1280, 720), locale=language())
        row = QImage((PHONE[0] + GAP) * len(ON_PHONES) - GAP, PHONE[1], QImage.Format.Format_RGB32)
        row.fill("white")
        for scene, showing in tour(rig, phone, tablet, television, contenders=3):
            for role, device in showing.items():
                if (scene, role) in ALONE:
                    shoot(ALONE[scene, role], picture(device))
                elif role == "seat" and scene in ON_PHONES:
                    with QPainter(row) as painter:
                        left = ON_PHONES.index(scene) * (PHONE[0] + GAP)
                        painter.drawImage(left, 0, picture(device))
        shoot("tablet-phones.jpg", row)

        rig.start(6, leaders=True)
        for scene in flat(rig, tablet):
            if scene == "threat":
                shoot("tablet-flat.jpg", picture(tablet))
                break
        with Host() as host:
            alone = Tablet(browser, host.url, locale=language())
            alone.on("home")
            shoot("tablet-home.jpg", picture(alone))
