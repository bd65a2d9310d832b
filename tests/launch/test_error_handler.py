import threading

import pytest
from PySide6.QtCore import QTimer

from territoires_gui.launch import log
from territoires_gui.referee.referee import Referee
from tests.launch.process import look, played

pytestmark = pytest.mark.exhaustive

TITLE = "Something went wrong"
SECRET = "s3cret-t0ken"


def fail(*arguments):
    try:
        {}[SECRET]
    except KeyError as error:
        raise ValueError(f"cannot take {SECRET}") from error


def read_then_play_on(table):
    yield from (None, None)
    seen = look(table)
    table.taps_on("yes", "undo")
    return seen, look(table)


def fault_in_a_tap(table, fault=fail):
    Referee.submit, submit = fault, Referee.submit
    table.tap("goOn")
    Referee.submit = submit
    return read_then_play_on(table)


def division_in_a_tap(table):
    """Raised by the interpreter itself, unlike `fail`."""
    return fault_in_a_tap(table, lambda *_: 1 / 0)


def fault_in_a_thread(table):
    thread = threading.Thread(target=fail)
    thread.start()
    thread.join()
    return read_then_play_on(table)


def faults_of_two_kinds_again_and_again(table):
    for _ in range(150):
        QTimer.singleShot(0, fail)
        QTimer.singleShot(0, lambda: 1 / 0)
    return read_then_play_on(table)


def survives(scenario, data_dir):
    done = played(scenario, data_dir, "--demo")
    told, after = done.result
    path = data_dir / "logs" / "territoires.log"
    assert told["sheets"] == [TITLE]
    assert str(path) in told["text"]
    assert (after["sheets"], after["cursor"]) == ([], told["cursor"] - 1)
    written = path.read_text("utf-8")
    assert "in fail" in written and "ValueError" in written and "KeyError" in written
    assert SECRET not in written + done.stderr + told["text"]
    return written


def test_a_fault_in_a_tap_is_logged_and_told_and_the_game_goes_on(tmp_path):
    assert survives(fault_in_a_tap, tmp_path / "é à").count("occurrence") == 1


def test_a_fault_in_a_thread_is_too(tmp_path):
    assert survives(fault_in_a_thread, tmp_path).count("occurrence") == 1


def test_recurring_faults_flood_neither_the_screen_nor_the_log(tmp_path):
    written = survives(faults_of_two_kinds_again_and_again, tmp_path)
    assert (written.count("occurrence"), written.count("occurrence 100,")) == (6, 2)


def test_the_interpreter_s_own_errors_do_not_crash_qt(tmp_path):
    told, after = played(division_in_a_tap, tmp_path, "--demo").result
    assert (told["sheets"], after["sheets"], after["cursor"]) == ([TITLE], [], told["cursor"] - 1)


def test_a_log_that_cannot_be_written_is_not_promised(tmp_path):
    (tmp_path / "logs").touch()
    told, after = played(fault_in_a_thread, tmp_path, "--demo").result
    assert "could not be written" in told["text"]
    assert after["sheets"] == []


def test_a_fault_while_the_game_opens_leads_home(tmp_path):
    before = (
        "from territoires_gui.referee.open_games import OpenGames as G; G.resume = lambda _: 1/0"
    )
    seen = played(look, tmp_path, before=before).result
    assert (seen["screen"], seen["sheets"]) == ("home", [TITLE])


def test_the_log_rotates(tmp_path):
    for number in range(30):
        assert log.append(tmp_path / "a.log", f"entry {number} 100% " + "x" * 50_000)
    sizes = [path.stat().st_size for path in tmp_path.iterdir()]
    assert len(sizes) == 1 + log.OLDER_FILES and max(sizes) <= log.MAX_BYTES
    assert "entry 29" in (tmp_path / "a.log").read_text()
