"""Finds the texts in sight that cannot be read whole."""

from dataclasses import dataclass
from math import hypot

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFontMetricsF
from PySide6.QtQml import QQmlProperty

LEAST_PIXELS = 12
SLACK = 1.5
# Laid over a screen on purpose, and gone at a tap.
PASSING = ("panel.", "notice", "toast", "hint.bubble", "stepEffects", "ageBanner", "trail")


@dataclass
class Drawn:
    box: QRectF  # in the window, as far as it is scrolled into sight
    text: str | None  # None for an opaque ground
    passing: bool


def misfits(ui, least=LEAST_PIXELS):
    """A line for each fault."""
    ui.settle()
    window = QRectF(0, 0, ui.window.width(), ui.window.height())
    faults, drawn = [], []
    across = window.width()
    for item, bounds, sight, opacity, passing in _painted(ui.window.contentItem(), window, window):
        if item.objectName() == "auction":
            faults, drawn = [], []  # the board is only its scenery
        elif item.objectName() == "map":
            across = _box(item).width()  # less than the window beside the practice round's guide
        elif item.inherits("QQuickText") and (text := item.property("text").strip()):
            ink = _ink(item)
            found = [*_own_faults(item, text, least), *["clipped"] * (not _holds(bounds, ink))]
            faults += [(len(drawn), fault, text) for fault in found]
            drawn.append(Drawn(ink & sight, text, passing))
        elif item.inherits("QQuickRectangle") and not item.property("gradient").toBool():
            box, alpha = _box(item) & sight, item.property("color").alphaF() * opacity
            band = box.width() > window.width() - SLACK or abs(box.width() - across) < SLACK
            if alpha > 0.5 and band and _holds(box, window, 70):
                faults, drawn = [], []  # a veil: what is under it is not to be read
            elif alpha > 0.8 and min(box.width(), box.height()) > 8 and not band:
                drawn.append(Drawn(box, None, passing))
    hidden = {i for i, each in enumerate(drawn) if each.text and _under(each, drawn[i + 1 :])}
    lines = [f"{fault}: {text!r}" for index, fault, text in faults if index not in hidden]
    for index, each in enumerate(drawn):
        if each.text and index not in hidden:
            lines += _collisions(each, drawn[:index], drawn[index + 1 :])
    return list(dict.fromkeys(lines))


def _painted(item, bounds, sight, opacity=1.0, passing=False):
    """In the order of painting. `bounds` is what scrolling can bring into `sight`."""
    opacity *= item.opacity()
    if not item.isVisible() or opacity < 0.1:
        return
    passing = passing or item.objectName().startswith(PASSING)
    yield item, bounds, sight, opacity, passing
    if item.clip():
        box = _box(item)
        sight, bounds = sight & box, bounds & box
        if item.inherits("QQuickFlickable"):
            wide = max(item.property("contentWidth"), item.width())
            high = max(item.property("contentHeight"), item.height())
            origin = item.property("originX"), item.property("originY")
            bounds = item.property("contentItem").mapRectToScene(QRectF(*origin, wide, high))
    for child in sorted(item.childItems(), key=lambda child: child.z()):
        yield from _painted(child, bounds, sight, opacity, passing)


def _box(item):
    return item.mapRectToScene(QRectF(0, 0, item.width(), item.height()))


def _ink(item):
    """The letters themselves, without the room that a line keeps above and below them."""
    leading = item.property("contentHeight") / max(1, item.property("lineCount")) / 5
    return item.mapRectToScene(item.boundingRect().adjusted(0, leading, 0, -leading))


def _own_faults(item, text, least):
    if item.property("truncated"):
        yield "elided"
    elif item.width() and item.property("contentWidth") > item.width() + SLACK:
        yield "too wide"
    font = item.property("font")
    font.setPixelSize(max(1, QQmlProperty.read(item, "fontInfo").property("pixelSize").toInt()))
    unit = item.mapToScene(QPointF(1, 0)) - item.mapToScene(QPointF())
    if font.pixelSize() * hypot(unit.x(), unit.y()) < least - 0.5:
        yield "tiny"
    words = [word for word in text.replace("-", " ").split() if "/" not in word]
    widest = max(map(QFontMetricsF(font).horizontalAdvance, words), default=0)
    if item.property("lineCount") > 1 and widest > item.width() + SLACK:
        yield "a word is cut"


def _holds(outer, inner, slack=SLACK):
    return inner.isEmpty() or outer.adjusted(-slack, -slack, slack, slack).contains(inner)


def _meet(one, other):
    shared = one & other
    return min(shared.width(), shared.height()) > SLACK


def _under(text, later):
    """Whether a whole card, or something passing, lies on it."""
    grounds = (each for each in later if each.text is None)
    return any(
        _meet(each.box, text.box) if each.passing > text.passing else _holds(each.box, text.box)
        for each in grounds
    )


def _collisions(text, earlier, later):
    for each in later:
        if _meet(text.box, each.box):
            yield (
                f"overlaps {each.text!r}: {text.text!r}" if each.text else f"covered: {text.text!r}"
            )
    grounds = [each.box for each in earlier if each.text is None]
    ground = next((box for box in reversed(grounds) if box.contains(text.box.center())), None)
    if ground is not None and not _holds(ground, text.box):
        yield f"off its ground: {text.text!r}"
