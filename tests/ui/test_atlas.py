from collections.abc import Collection

import pytest
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter, QTransform

from territoires_gui.model.state import Continent
from territoires_gui.ui.board.atlas import Atlas, project

EUROPE, AFRICA, ASIA = Continent.EUROPE, Continent.AFRICA, Continent.ASIA

PLACES = {
    "Rome": (12.5, 41.9, EUROPE),
    "Athens": (23.7, 38.0, EUROPE),
    "London": (-0.1, 51.5, EUROPE),
    "Kyiv": (30.5, 50.5, EUROPE),
    "Crete": (24.9, 35.2, EUROPE),
    "Sicily": (14.2, 37.5, EUROPE),
    "Iceland": (-19.0, 65.0, EUROPE),
    "Crimea": (34.1, 45.0, EUROPE),
    "north of Gibraltar": (-5.6, 36.3, EUROPE),
    "west of the Bosporus": (28.7, 41.2, EUROPE),
    "inside the Don's bend": (42.5, 48.7, EUROPE),
    "west of the upper Don": (38.0, 52.0, EUROPE),
    "Carthage": (10.3, 36.85, AFRICA),
    "Alexandria": (29.9, 31.2, AFRICA),
    "Tangier": (-5.8, 35.7, AFRICA),
    "Tenerife": (-16.6, 28.3, AFRICA),
    "west of Suez": (32.0, 30.3, AFRICA),
    "Ankara": (32.9, 39.9, ASIA),
    "Babylon": (44.4, 32.5, ASIA),
    "Sinai": (33.8, 29.5, ASIA),
    "Cyprus": (33.2, 35.0, ASIA),
    "Aden": (45.0, 12.9, ASIA),
    "east of the Bosporus": (29.4, 41.0, ASIA),
    "outside the Don's bend": (44.5, 48.7, ASIA),
    "east of the upper Don": (40.0, 52.0, ASIA),
    "Atlantic": (-15.0, 45.0, None),
    "Ionian Sea": (18.5, 35.5, None),
    "Black Sea": (34.0, 43.2, None),
    "Caspian": (51.3, 38.5, None),
    "past the map's edge": (92.0, 50.0, None),
}
INLAND: dict[Continent, list[tuple[float, float]]] = {
    EUROPE: [(-4, 40), (2, 47), (20, 51), (38, 49)],
    AFRICA: [(-5, 33), (10, 28), (22, 27), (30, 29.5)],
    ASIA: [(33, 39), (36.5, 31), (45.5, 50), (58, 33)],
}
OPEN_SEA: list[tuple[float, float]] = [(-17, 50), (18.5, 35.5)]
VIEW = QRectF(project(-20, 57), project(64, 22))
ZOOM = 0.5


@pytest.fixture(scope="module")
def atlas(qapp: object) -> Atlas:
    return Atlas()


def to_device(view: QRectF) -> QTransform:
    return QTransform.fromScale(ZOOM, ZOOM).translate(-view.x(), -view.y())


def picture(
    atlas: Atlas,
    in_play: Collection[Continent] = tuple(Continent),
    lit: Collection[Continent] = (),
    view: QRectF = VIEW,
) -> QImage:
    width, height = int(view.width() * ZOOM), int(view.height() * ZOOM)
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        painter.setTransform(to_device(view))
        atlas.paint(painter, view, in_play)
        atlas.light(painter, atlas.bounds, lit)
    return image


def colours(image: QImage, places: list[tuple[float, float]]) -> list[QColor]:
    return [image.pixelColor(to_device(VIEW).map(project(*place)).toPoint()) for place in places]


def elsewhere(continent: Continent) -> list[tuple[float, float]]:
    return OPEN_SEA + [
        place for other in Continent if other != continent for place in INLAND[other]
    ]


def test_east_is_right_and_north_is_up() -> None:
    assert project(10, 40).x() > project(0, 40).x()
    assert project(10, 40).y() < project(10, 30).y()


@pytest.mark.parametrize("name", PLACES)
def test_a_place_is_on_the_continent_the_ancients_gave_it(atlas: Atlas, name: str) -> None:
    lon, lat, continent = PLACES[name]
    assert atlas.continent_at(project(lon, lat)) == continent


def test_a_point_just_off_a_coast_counts_as_ashore(atlas: Atlas) -> None:
    assert atlas.continent_at(project(-9.2, 41.0)) == EUROPE
    assert atlas.continent_at(project(-9.9, 41.0)) is None


def test_the_don_leaves_no_gap_between_its_banks(atlas: Atlas) -> None:
    crossing = {atlas.continent_at(project(38 + step / 50, 52)) for step in range(100)}
    assert crossing == {EUROPE, ASIA}


@pytest.mark.parametrize(
    "view",
    [VIEW, QRectF(project(-8, 65), project(50, 0)), QRectF(project(-50, 85), project(0, 50))],
)
def test_all_that_is_visible_is_painted_opaque(atlas: Atlas, view: QRectF) -> None:
    image = picture(atlas, view=view)
    assert image == image.convertToFormat(QImage.Format.Format_RGB32).convertToFormat(
        image.format()
    )


@pytest.mark.parametrize("continent", Continent)
def test_a_continent_out_of_play_goes_dark_alone(atlas: Atlas, continent: Continent) -> None:
    before, after = picture(atlas), picture(atlas, in_play=set(Continent) - {continent})
    assert all(colour.lightness() > 140 for colour in colours(before, INLAND[continent]))
    assert all(colour.lightness() < 100 for colour in colours(after, INLAND[continent]))
    assert colours(after, elsewhere(continent)) == colours(before, elsewhere(continent))


@pytest.mark.parametrize("continent", Continent)
def test_a_lit_continent_brightens_alone(atlas: Atlas, continent: Continent) -> None:
    before, after = picture(atlas), picture(atlas, lit=[continent])
    own = INLAND[continent]
    for plain, lit in zip(colours(before, own), colours(after, own), strict=True):
        assert lit.lightness() > plain.lightness() + 5
    assert colours(after, elsewhere(continent)) == colours(before, elsewhere(continent))


def test_painting_leaves_the_painter_as_it_was(atlas: Atlas) -> None:
    image = QImage(64, 64, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        before = painter.renderHints(), painter.transform(), painter.pen(), painter.hasClipping()
        atlas.paint(painter, VIEW, [EUROPE])
        atlas.light(painter, atlas.bounds, [EUROPE])
        after = painter.renderHints(), painter.transform(), painter.pen(), painter.hasClipping()
    assert after == before


def test_no_row_of_the_map_is_given_to_the_wrong_continent(atlas):
    north, south = project(41, 40), project(41, 22)
    rows = range(round(north.y()) * 2, round(south.y()) * 2)
    assert {atlas.continent_at(QPointF(south.x(), y / 2)) for y in rows} == {Continent.ASIA}
