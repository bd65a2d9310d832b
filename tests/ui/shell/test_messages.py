import json

from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication

from tests.launch.process import SAVES


def session(app, call, *given):
    app.get("app", f"session.{call}(...{json.dumps(given)})")
    app.settle()


def test_messages_wait_their_turn_and_outlast_a_change_of_game(app):
    session(app.start(), "told", "One", "<b>%1</b>")
    session(app, "told", "Two", "b")
    app.start(2)
    assert app.sheets() == ["One"] and "<b>%1</b>" in app.texts()
    app.tap("yes")
    assert app.sheets() == ["Two"]
    app.key("Escape")
    assert app.sheets() == []


def test_flat_passing_words_face_both_long_sides(app):
    session(app.launch(tabletop=True).start(), "said", "Too late")
    assert [toast.rotation() for toast in app.all("toast")] == [0, 180]


def edit_coins(app):
    app.get("app", "session.edit(session.view.seats[0].figures.coins, 0)")
    app.settle()


def test_a_refused_number_stays_with_its_reason(app):
    edit_coins(app.start())
    app.type("3,5")
    app.key("Return")
    assert app.text("pad.typed") == "3,5" and app.get("cellSheet", "refusal")
    for key in ("Backspace", "Backspace", "+", "5", "Return"):
        app.key(key)
    assert app.state.cities[0].coins == 8 and app.sheets() == []


def test_a_shortcut_never_drops_a_typed_number(app):
    edit_coins(app.start())
    app.type("12")
    app.key("Ctrl+N")
    app.tap("keep")
    assert app.state.cities[0].coins == 12


def test_a_dropped_file_is_copied_in_and_played(app):
    app.launch()
    data, either = QMimeData(), Qt.DropAction.MoveAction | Qt.DropAction.CopyAction
    data.setUrls([QUrl.fromLocalFile(SAVES / "mid-verdict.territoires")])
    for kind in (QDragEnterEvent, QDropEvent):
        event = kind(QPointF(300, 300), either, data, Qt.MouseButton.LeftButton, Qt.NoModifier)
        QGuiApplication.sendEvent(app.window, event)
    app.settle()
    assert app.screen() == "game" and event.dropAction() == Qt.DropAction.CopyAction
