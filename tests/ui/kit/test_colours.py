"""Contrast by WCAG 2, and pawns under the colour blindness models of Machado et al. (2009)."""

import json
from itertools import combinations, product
from math import dist

import pytest
from PySide6.QtGui import QColor

from territoires_gui.paths import resource

PALETTE = json.loads(resource("art/palette.json").read_text("utf-8"))
COLOURS = {name: QColor(value) for name, value in PALETTE["colours"].items()}
LUMINANCE = (0.2126, 0.7152, 0.0722)
VISION = {
    "greyscale": (LUMINANCE,) * 3,
    "protanopia": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deuteranopia": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritanopia": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}
TO_XYZ = ((0.4339, 0.3762, 0.1899), LUMINANCE, (0.0177, 0.1095, 0.8728))  # over the D65 white


def linear(colour):
    return [
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour.getRgbF()[:3]
    ]


def times(matrix, vector):
    return [max(0, sum(a * b for a, b in zip(row, vector, strict=True))) for row in matrix]


def contrast(*colours):
    dark, light = sorted(times([LUMINANCE], linear(colour))[0] for colour in colours)
    return (light + 0.05) / (dark + 0.05)


def lab(rgb):
    x, y, z = (v ** (1 / 3) if v > 0.008856 else 7.787 * v + 16 / 116 for v in times(TO_XYZ, rgb))
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


@pytest.mark.parametrize(
    ("inks", "grounds"),
    [
        (("paper", "mist", "alert", "paleGold", "focus"), ("night", "panel", "raised")),
        (("ink", "sepia"), ("paper", "paperShade", "paleGold")),
        (("paper",), ("brick",)),
    ],
)
def test_all_text_has_a_contrast_of_four_and_a_half(inks, grounds):
    pairs = product(inks, grounds)
    assert [(a, b) for a, b in pairs if contrast(COLOURS[a], COLOURS[b]) < 4.5] == []


def test_each_score_row_can_be_read():
    rows = [*PALETTE["rows"].values(), *PALETTE["addedRows"]]
    assert [row for row in rows if contrast(QColor(row["fill"]), COLOURS[row["ink"]]) < 4.5] == []


def test_every_button_can_be_read(bench):
    kinds = [
        f"look: Button.{look}; selected: {selected}"
        for look in ("Plain", "Gold", "Outline", "Bare", "Danger")
        for selected in ("false", "true")
    ]
    ui = bench("\n".join(f'Button {{ objectName: "{kind}"; {kind} }}' for kind in kinds))
    for kind in kinds:
        fill, ink = (ui.find(kind).property(name) for name in ("color", "ink"))
        assert contrast(fill if fill.alpha() else COLOURS["panel"], ink) >= 4.5, kind


@pytest.mark.parametrize("vision", VISION)
def test_pawns_stay_distinct_by_colour_alone(vision):
    pawns = {name: QColor(pawn["fill"]) for name, pawn in PALETTE["pawns"].items()}
    seen = {name: lab(times(VISION[vision], linear(colour))) for name, colour in pawns.items()}
    least = 9 if vision == "greyscale" else 15
    assert [(a, b) for a, b in combinations(seen, 2) if dist(seen[a], seen[b]) < least] == []
