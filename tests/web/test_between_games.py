"""Browsers wait while the computer is at Home or in set-up, and come back with the next game."""

import pytest

pytestmark = pytest.mark.system


def test_browsers_wait_through_home_and_set_up(party, rig):
    rig.start()
    phone, tablet = party.phone(0), party.tablet()

    def screens_are(*wanted):
        phone.wait(lambda: (phone.screen(), tablet.screen()) == wanted, str(wanted))

    rig.play(rig.view().evening.go_home)
    screens_are("outside", "outside")
    waiting = tablet.text()
    rig.play(rig.view().evening.new_game)
    rig.play(rig.view().evening.setup.add)
    assert tablet.text() == waiting
    rig.play(rig.view().evening.setup.start)
    screens_are("board", "board")
    phone.shows("me")
