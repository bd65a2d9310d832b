"""Home, set-up, the launch, saving, hints and settings, by intents and JSON views alone."""

import json
from types import SimpleNamespace

import pytest

from territoires_gui import wording
from territoires_gui.referee.evening.saving import RETRY_MS
from territoires_gui.referee.parties import COMPUTER, TABLET, WATCHER, seated
from territoires_gui.storage.errors import Fault, StorageError
from territoires_gui.storage.folder import GameFile, GameFolder
from tests.launch.process import SAVES
from tests.referee.host import Host

LATE = "Too late: the screen has changed."


@pytest.fixture
def host(tmp_path):
    made = Host(tmp_path / "data").launch()
    yield made
    made.close()
    wording.speak("en")


@pytest.fixture
def full(monkeypatch):
    """The disk, until it is given `room`."""
    disk, save = SimpleNamespace(room=False, tries=0), GameFile.save

    def save_unless_full(file, history):
        disk.tries += 1
        if not disk.room:
            raise StorageError(Fault.DISK_FULL)
        save(file, history)

    monkeypatch.setattr(GameFile, "save", save_unless_full)
    return disk


def names(host):
    return [card.name for card in host.setup.cards]


def titles(host, party=COMPUTER):
    return [alert.title for alert in host.view(party).alerts]


def turn(host):
    return host.referee.games.current.history.state.turn


def seal_one_bid(host):
    for seat in host.view().seats[:2]:
        host.agree(seat.announce.europe)
    host.agree(host.view().go_on)
    host.agree(host.view(seated(0)).auction.rows[0].pad.seal, seated(0), coins=3)


def test_a_launch_opens_home_then_the_last_game_unless_asked_for_another(host):
    assert (host.evening.page, host.evening.launch) == ("home", None)
    host.start("Ada").do(host.view().go_on)
    assert (host.launch().evening.page, turn(host)) == ("game", 2)
    assert len(host.launch(demo=True).view().seats) == 5
    assert host.launch().view().seats[0].name == "Ada"
    host.launch(files=[str(SAVES / "mid-verdict.territoires")])
    assert host.view().auction.verdict


@pytest.mark.parametrize(("offer", "page"), [(0, "game"), (1, "home")])
def test_after_a_launch_that_died_the_last_game_is_only_offered(host, offer, page):
    assert titles(host.launch(last_launch_died=True)) == []
    host.start().launch(last_launch_died=True)
    assert (host.evening.page, titles(host)) == ("home", ["The last start did not finish"])
    (alert,) = host.view(TABLET).alerts
    host.do(alert.close, TABLET)
    host.do(alert.offers[offer], TABLET)
    assert (host.evening.page, titles(host)) == (page, [])


def test_the_precaution_goes_once_the_table_has_left_home(host):
    host.start().launch(last_launch_died=True).do(host.evening.demo)
    assert titles(host) == []


def test_a_tablet_goes_home_and_back_and_through_set_up_and_back(host):
    host.start("Ada", "Bo", "Cy").do(host.view().go_on)
    host.do(host.view(TABLET).evening.go_home, TABLET)
    home = host.view(TABLET).evening.home
    assert (host.view().screen, home.waiting[:14]) == ("none", "Ada, Bo and Cy")
    host.do(host.evening.new_game)
    host.do(host.setup.back)
    host.do(host.evening.home.resume, TABLET)
    host.do(host.evening.new_game)
    assert names(host) == ["Ada", "Bo", "Cy"]
    host.do(host.setup.back)
    assert (host.evening.page, turn(host)) == ("game", 2)


def test_a_tap_meant_for_another_page_or_game_does_nothing(host):
    host.do(host.evening.new_game)
    start = host.setup.start
    host.do(start)
    leave = host.evening.go_home
    assert host.send(start, TABLET).refusal == LATE
    host.start()
    assert host.send(leave, TABLET).refusal == LATE
    assert (host.evening.page, len(GameFolder(host.folder).paths())) == ("game", 2)


def test_a_restart_does_not_change_the_moment(host):
    leave = host.start().evening.go_home
    host.launch().do(leave, TABLET)
    assert host.evening.page == "home"


@pytest.mark.parametrize("party", [seated(0), WATCHER])
def test_phones_and_watchers_are_shown_none_of_it_and_may_send_none(host, party):
    evening = host.start().evening
    assert host.view(party).evening is None
    for control in (evening.go_home, evening.settings.sound, evening.hint.no_more):
        assert host.send(control, party).refusal
    assert host.evening == evening


def test_two_screens_set_a_table_up_together(host):
    host.do(host.evening.new_game)
    seen = host.view(TABLET).evening.setup
    host.do(host.setup.cards[0].remove)
    host.do(host.setup.add)
    host.do(host.setup.options.leaders)
    host.do(seen.options.leaders, TABLET)
    host.do(seen.cards[1].edit, TABLET, name="Bo", wonder="giza", side="b")
    refusal = host.send(seen.cards[0].edit, TABLET, name="Ada").refusal
    assert refusal == "This player is no longer at the table."
    assert names(host) == ["Bo", "Player 3", "Player 1"]
    assert (host.setup.options.leaders.on, host.setup.cards[0].wonder_text) == (True, "Giza B")


def test_a_table_keeps_two_to_eight_players_and_starts_with_no_bad_name(host):
    host.do(host.evening.new_game)
    first = host.setup
    for card in first.cards:
        host.do(card.remove)
    assert [card.remove for card in host.setup.cards] == [None, None]
    for _ in range(6):
        host.do(first.add)
    assert (host.send(first.add).refusal, host.setup.add) == ("A table seats eight.", None)
    host.do(host.setup.cards[7].edit, name="player 2")
    assert "already taken" in host.send(first.start).refusal
    assert host.evening.page == "setup"


def test_going_home_asks_about_what_a_phone_is_typing(host):
    phone = host.start("Ada").view(seated(0))
    host.do(phone.typing, seated(0), seat=0, key="shields", on=True)
    question = host.send(host.evening.go_home).question
    assert "Ada" in question.text and host.evening.page == "game"
    host.do(question.yes)
    assert host.evening.page == "home"


def test_a_sealed_bid_waits_at_home_and_another_game_asks_before_dropping_it(host):
    seal_one_bid(host.start("Ada"))
    host.do(host.evening.go_home)
    for control in (host.evening.demo, host.evening.practice):
        assert "Ada" in host.send(control).question.text
    files = [str(SAVES / "mid-verdict.territoires")]
    assert "Ada" in host.send(host.evening.open_files, paths=files).question.text
    host.do(host.evening.new_game)
    assert "Ada" in host.send(host.setup.start).question.text
    host.do(host.setup.back)
    host.do(host.evening.home.resume)
    assert host.view().auction.awaited == [1]


def test_saving_is_tried_again_on_the_hosts_timer_until_it_works(host, full):
    host.start().do(host.view().go_on)
    assert "not being saved. The disk is full." in host.evening.unsaved.warning
    before = full.tries
    host.wait(RETRY_MS - 1)
    assert full.tries == before
    host.wait(RETRY_MS)
    assert full.tries == before + 1
    full.room = True
    host.wait(RETRY_MS)
    assert (host.evening.unsaved, host.timers) == (None, [])
    assert turn(host.launch()) == 2


def test_only_the_computer_saves_elsewhere(host, full, tmp_path):
    host.start().do(host.view().go_on)
    host.do(host.evening.save_now)
    unsaved, target = host.evening.unsaved, tmp_path / "copy.territoires"
    assert "Quitting now would lose" in unsaved.if_you_quit
    assert host.view(TABLET).evening.unsaved.save_elsewhere is None
    refusal = host.send(unsaved.save_elsewhere, TABLET, path=str(target)).refusal
    assert (refusal, target.exists()) == ("This is done on the computer.", False)
    host.do(unsaved.save_elsewhere, path=str(target))
    assert host.evening.unsaved is None
    assert GameFolder(host.folder).peek(target).history.state.turn == 2


def test_a_tablet_is_told_no_path(host):
    path = host.start().referee.games.current.path
    host.do(host.view().go_on)
    host.close()
    path.write_text("{")
    (host.folder / "settings.json").write_text("{")
    assert titles(host.launch()) == ["The game was recovered", "The settings could not be read"]
    host.do(host.evening.go_home)
    host.wait()
    assert host.folder.parent.name not in host.referee.view(TABLET).model_dump_json()


def test_settings_and_the_language_are_changed_and_kept(host):
    host.do(host.view(TABLET).evening.settings.tabletop, TABLET)
    french = next(each for each in host.evening.languages if each.code == "fr")
    assert host.send(french, TABLET).refusal and host.send(french, language="tlh").refusal
    host.do(french)
    settings = host.evening.settings
    assert (settings.tabletop.on, settings.real_coins.on, settings.sound.label) == (1, 1, "Son")
    stored = json.loads((host.folder / "settings.json").read_text())
    assert (stored["tabletop"], stored["language"]) == (True, "fr")


def test_settings_that_cannot_be_written_are_told_once_and_written_before_quitting(host):
    (blocked := host.folder / "settings.json").mkdir(parents=True)
    host.do(host.evening.settings.sound)
    assert titles(host) == ["The settings could not be saved"]
    host.do(host.view().alerts[0].close)
    host.do(host.evening.settings.large_text)
    assert titles(host) == []
    blocked.rmdir()
    settings = host.launch().evening.settings
    assert settings.sound.on and settings.large_text.on


def test_newer_settings_are_told_once_and_left_alone(host):
    host.folder.mkdir(exist_ok=True)
    (path := host.folder / "settings.json").write_text(
        newer := '{"format": "territoires-settings", "version": 99}'
    )
    host.launch().do(host.evening.settings.sound)
    (alert,) = host.view().alerts
    assert "newer version" in alert.text and "damaged" not in alert.text
    assert "changes last until you quit" in alert.text
    host.close()
    assert path.read_text() == newer


def test_hints_are_turned_off_and_on(host):
    host.do(host.start().evening.hint.no_more, TABLET)
    assert (host.evening.hint, host.evening.hints_gone) == (None, True)
    host.do(host.evening.show_hints)
    assert "drag your pawn" in host.evening.hint.text


def test_the_guide_plays_the_practice_round_and_one_lesson_takes_one_press(host):
    host.do(host.evening.practice, TABLET)
    lessons = []
    while guide := host.evening.guide:
        lessons.append(guide.lesson)
        host.do(guide.action, TABLET)
        assert host.send(guide.action).refusal == LATE
    assert (len(lessons), lessons[-1], host.evening.page) == (14, "done", "setup")
    host.do(host.setup.start)
    assert len(GameFolder(host.folder).paths()) == 1


@pytest.mark.parametrize("way", ["leave", "demo"])
def test_the_guides_own_sealed_bid_holds_nobody_back(host, way):
    host.do(host.evening.practice)
    while host.evening.guide.lesson != "bid":
        host.do(host.evening.guide.action)
    host.do(host.evening.guide.leave if way == "leave" else host.evening.demo)
    assert host.evening.guide is None
