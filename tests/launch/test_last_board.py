"""A launch draws the last board before the model has loaded, and loses no tap on it."""

import json
import sys

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtTest import QTest

from territoires_gui.ui.last_board import LastBoard
from territoires_gui.ui.window import MainWindow
from tests.launch.process import look, played, run
from tests.ui.driver import LEFT, PLAIN, Driver

FILE = "cache/last-board.json"


def close_on_a_board(app, players=5, language="en"):
    app.launch(language=language).start(players).taps_on("pawn.0", "land.europe", "goOn", "goOn")
    app.taps_on("goOn", "undo")  # its moments then differ from those of the next run
    assert app.view.screen == "board"
    app.window.close()
    app.close()


def relaunch(app, monkeypatch, last, early=id, earlier=id):
    """`early` gets a driver of the window that has no referee, `earlier` of the bare map."""

    def window(data_dir):
        made = MainWindow(data_dir)
        made.root.resize(1280, 720)
        made.root.show()
        earlier(Driver(made.engine, made.root))
        made.show_last_board(last)
        early(Driver(made.engine, made.root))
        return made

    monkeypatch.setattr("tests.ui.whole_app.MainWindow", window)
    return app.launch(language=last.language)


def tap_later(ui, target):
    """As a tap that waits in the system's queue."""
    at = QPointF(ui.centre(target) if isinstance(target, str) else target)
    events = {QEvent.Type.MouseButtonPress: LEFT, QEvent.Type.MouseButtonRelease: Qt.NoButton}
    for kind, buttons in events.items():
        QCoreApplication.postEvent(ui.window, QMouseEvent(kind, at, at, LEFT, buttons, PLAIN))


def test_the_same_board_is_drawn_in_its_language_and_a_tap_on_it_is_carried_out(app, monkeypatch):
    close_on_a_board(app, language="fr")
    seen = []

    def early(ui):
        seen.extend([ui.find("goOn"), ui.texts()])
        tap_later(ui, "goOn")

    relaunch(app, monkeypatch, LastBoard.take(app.data_dir), early)
    assert {"Chloé", "Annuler", "Tour 2"} <= set(seen[1])
    assert app.state.turn == 3 and app.find("goOn") is seen[0]


def test_taps_and_keys_on_the_bare_map_do_nothing_on_the_board_that_follows(app, monkeypatch):
    close_on_a_board(app)
    last = LastBoard.take(app.data_dir)
    gold = app.launch().centre("goOn")
    app.close()

    def blindly(ui):
        ui.window.requestActivate()
        assert QTest.qWaitForWindowActive(ui.window)
        tap_later(ui, gold)
        for digit in "22":
            press = QKeyEvent(QEvent.Type.KeyPress, ord(digit), PLAIN, digit)
            QCoreApplication.postEvent(ui.window, press)

    relaunch(app, monkeypatch, last, earlier=blindly)
    assert (app.state.turn, app.state.announcements) == (2, {})
    assert app.centre("goOn") == gold and not app.has("lit.europe")


def test_the_first_frame_is_the_map_whatever_sizes_the_window_passes_through(qapp, tmp_path):
    window = MainWindow(tmp_path)
    try:
        window.root.resize(700, 500)
        window.show()
        picture = window.root.grabWindow()
        across = {picture.pixel(x, picture.height() // 2) for x in range(0, picture.width(), 8)}
        assert len(across) > 30
    finally:
        window.destroy()


def test_a_tap_on_a_board_that_proves_out_of_date_does_nothing(app, monkeypatch):
    close_on_a_board(app)
    stale = LastBoard.take(app.data_dir)
    app.launch().start(3)
    app.close()
    relaunch(app, monkeypatch, stale, lambda ui: tap_later(ui, "pawn.0"))
    assert app.state.turn == 1
    assert app.has("mat.2") and not app.has("mat.3") and not app.has("lit.europe")


def test_it_is_given_once_and_kept_only_for_a_saved_game_on_its_board(app):
    close_on_a_board(app)
    assert LastBoard.take(app.data_dir) and not LastBoard.take(app.data_dir)
    bidding = ("pawn.1", "land.asia", "pawn.2", "land.asia", "goOn")
    for leave in (lambda: app.taps_on(*bidding), app.demo, lambda: app.menu("home")):
        app.launch()
        leave()
        app.window.close()
        assert not LastBoard.take(app.data_dir)


@pytest.mark.parametrize(
    "damage",
    [lambda text: text[:-9], lambda text: text.replace("Marc", "Mark"), "7".format, "[]".format],
)
def test_a_damaged_one_is_not_drawn(tmp_path, damage):
    LastBoard("en", json.dumps({"name": "Marc"})).keep(tmp_path)
    (tmp_path / FILE).write_text(damage((tmp_path / FILE).read_text()))
    assert LastBoard.take(tmp_path) is None


def test_the_app_draws_it_with_no_model_then_plays_on(app):
    close_on_a_board(app)
    kept = (app.data_dir / FILE).read_bytes()
    code = (
        "import sys, pathlib; from territoires_gui.ui import window, last_board\n"
        "from PySide6.QtGui import QGuiApplication\n"
        "folder, qt = pathlib.Path(sys.argv[1]), QGuiApplication([])\n"
        "made = window.MainWindow(folder); made.show()\n"
        "made.show_last_board(last_board.LastBoard.take(folder))\n"
        "print(made.root.property('playing'), 'pydantic' in sys.modules); made.destroy()"
    )
    done = run(sys.executable, "-c", code, app.data_dir)
    assert (done.stdout, "qml" in done.stderr) == ("True False\n", False)
    (app.data_dir / FILE).write_bytes(kept)
    done = played(look, app.data_dir)
    assert "Turn 2" in done.result["text"] and "qml" not in done.stderr
