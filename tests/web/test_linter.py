"""The page is checked against the referee's own views and intents."""

import os
import shutil
import sys

import pytest

from tests.launch.process import ROOT, run

pytestmark = pytest.mark.system
# A file, something that it says, the same misspelt, and the word that the linter must name.
PLANTED = [
    ("frame/page.js", "view.cause.text", "view.cause.txet", "txet"),
    ("frame/bar.js", "age_name: age", "age_nmae: age", "age_nmae"),
    ("auction/figures_sheet.js", "figures.coins", "figures.cions", "cions"),
    ("link/session.js", "reply.refusal", "reply.refsual", "refsual"),
    ("frame/number_pad.js", "intent.row", "intent.rwo", "rwo"),
    ("frame/page.js", '"go_on"', '"go_no"', "go_no"),
    ("auction/bid_pad.js", "seal, { coins })", "seal, { cnois: coins })", "cnois"),
    ("board/seat_sheet.js", "{ wonder: ", "{ wodner: ", "wodner"),
    ("frame/cells.js", "intent, { typed })", "intent, { tpyed: typed })", "tpyed"),
    ("board/corrections.js", "filled(intent, { on })", "{ ...intent, onn: on }", "onn"),
]


def test_each_misspelt_field_of_a_view_or_an_intent_is_named(tmp_path):
    tools, page = "packaging/web_lint", tmp_path / "resources" / "web"
    shutil.copytree(ROOT / "resources" / "web", page)
    shutil.copytree(ROOT / tools, tmp_path / tools, symlinks=True)
    (tmp_path / "territoires_gui").symlink_to(ROOT / "territoires_gui")
    for file, right, wrong, _ in PLANTED:
        text = (page / file).read_text("utf-8")
        assert right in text, file
        (page / file).write_text(text.replace(right, wrong), "utf-8")
    linted = run(tmp_path / tools / "run", "--fix", env=os.environ | {"PYTHON": sys.executable})
    errors = [line for line in linted.stdout.splitlines() if ": error TS" in line]
    assert linted.returncode != 0
    for file, _, _, word in PLANTED:
        assert [line for line in errors if file in line and word in line], (word, linted)
