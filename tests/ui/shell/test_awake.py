import threading
from contextlib import contextmanager

import pytest
import wakepy
from wakepy import keep

from territoires_gui.rules.commands import Fight, Finish, JumpTo, Proceed
from territoires_gui.ui.shell import awake


def holders():
    return [thread for thread in threading.enumerate() if thread.name == "awake"]


@pytest.fixture
def held(monkeypatch):
    """The threads that hold a pretend desktop awake."""
    threads = []

    @contextmanager
    def presenting(on_fail):
        threads.append(threading.current_thread())
        yield
        threads.remove(threading.current_thread())

    monkeypatch.setattr(keep, "presenting", presenting)
    monkeypatch.setattr(awake, "DELAY_SECONDS", 0)
    return threads


def test_it_is_held_off_the_qt_thread_until_the_game_ends(app, held, qtbot):
    app.launch()
    assert not holders()
    app.start(3).tap("goOn")
    qtbot.waitUntil(lambda: len(held) == 1)
    assert held == holders()
    for _ in range(3):
        for command in (JumpTo(turn=6), Proceed(), Fight()):
            app.referee.play(command)
    assert held
    app.referee.play(Finish(scored=False))
    qtbot.waitUntil(lambda: not held)


def test_it_is_let_go_by_the_switch_by_leaving_and_by_quitting(app, held, qtbot):
    app.start(3)
    for keys, count in (
        ((), 1),
        (("menu", "menu.settings", "setting.keep_awake"), 0),
        (("setting.keep_awake", "close"), 1),
        (("menu", "menu.home"), 0),
        (("resume",), 1),
    ):
        app.taps_on(*keys)
        qtbot.waitUntil(lambda count=count: len(held) == len(holders()) == count)
    app.close()
    assert not held


def test_a_launch_does_not_wait_for_it(app, held, monkeypatch):
    monkeypatch.setattr(awake, "DELAY_SECONDS", 600)
    app.start(3)
    assert holders() and not held
    app.close()
    assert not holders()


def test_a_desktop_that_refuses_is_silent(app, monkeypatch, qtbot, capfd, caplog):
    monkeypatch.setenv("WAKEPY_FORCE_FAILURE", "1")
    monkeypatch.setattr(awake, "DELAY_SECONDS", 0)
    app.start(3)
    qtbot.waitUntil(lambda: wakepy.modecount() == 1)
    assert not wakepy.global_modes()[0].active
    app.close()
    assert (capfd.readouterr().err, caplog.records) == ("", [])


def test_a_crash_in_wakepy_is_harmless_and_not_retried_at_each_step(app, monkeypatch, qtbot):
    tries = []

    def crash(on_fail):
        tries.append(on_fail)
        raise OSError

    monkeypatch.setattr(keep, "presenting", crash)
    monkeypatch.setattr(awake, "DELAY_SECONDS", 0)
    app.start(3)
    qtbot.waitUntil(lambda: bool(tries) and not holders())
    app.taps_on("goOn", "goOn")
    assert (app.state.turn, len(tries), holders()) == (3, 1, [])
