import pytest
from PySide6.QtCore import QTranslator

from territoires_gui.paths import resource
from territoires_gui.referee.parties import COMPUTER
from tests.referee.evening import Evening
from tests.ui.scoring.alone import show


@pytest.fixture(autouse=True)
def english_plurals(qapp):
    catalogue = QTranslator()
    assert catalogue.load(str(resource("i18n/en.qm")))
    qapp.installTranslator(catalogue)
    yield
    qapp.removeTranslator(catalogue)


@pytest.fixture
def scoring(bench, tmp_path):
    """`scoring(players, **options)` gives the pad on show, and the evening behind it."""

    def at_the_pad(players=3, party=COMPUTER, **options):
        evening = Evening(tmp_path, players, **options)
        evening.to_scores()
        return show(bench, evening, party), evening

    return at_the_pad
