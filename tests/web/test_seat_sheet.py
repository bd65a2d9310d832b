import pytest

pytestmark = pytest.mark.system


def test_a_wonder_and_its_side_are_chosen_by_a_tap_and_cleared_by_another(rig, party):
    rig.start(3)
    tablet = party.tablet()
    tablet.tap("mat.1", "player", "identity")

    def tap(name, chosen, *expected):
        tablet.tap(name)
        tablet.wait(lambda: ("chosen" in tablet.find(name).get_attribute("class")) == chosen, name)
        player = rig.state.setup.players[1]
        assert (player.wonder, player.side) == expected

    tap("wonder.giza", True, "giza", None)
    tap("side.b", True, "giza", "b")
    tap("side.b", False, "giza", None)
    tap("wonder.giza", False, None, None)
