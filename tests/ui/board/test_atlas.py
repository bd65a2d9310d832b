import pytest
from PySide6.QtCore import QPointF

from territoires_gui.model.setup import Continent
from territoires_gui.ui.board.atlas import Atlas
from tests.ui.board.lands import project

EUROPE, AFRICA, ASIA = Continent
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


@pytest.fixture(scope="module")
def land_at(qapp):
    atlas = Atlas()
    return lambda *place: atlas.continentAt(QPointF(*project(*place))) or None


@pytest.mark.parametrize("name", PLACES)
def test_a_place_is_on_the_continent_the_ancients_gave_it(land_at, name):
    *place, continent = PLACES[name]
    assert land_at(*place) == continent


def test_a_point_just_off_a_coast_counts_as_ashore(land_at):
    assert (land_at(-9.2, 41.0), land_at(-9.9, 41.0)) == (EUROPE, None)


def test_the_don_leaves_no_gap_between_its_banks(land_at):
    assert {land_at(38 + step / 50, 52) for step in range(100)} == {EUROPE, ASIA}


def test_no_row_of_the_map_is_given_to_the_wrong_continent(land_at):
    assert {land_at(41, 22 + step / 46) for step in range(18 * 46)} == {ASIA}


@pytest.mark.parametrize("shape", ["wide", "tall"])
@pytest.mark.parametrize("continent", Continent)
def test_titles_holders_and_camps_are_on_their_own_continent(qapp, shape, continent):
    atlas = Atlas()
    marks = [atlas.mark(shape, continent, name) for name in ("title", "holder", "camp")]
    assert set(map(atlas.continentAt, marks)) == {continent}
