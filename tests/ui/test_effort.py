"""As quick as coins in a fist: what each thing costs in drags and taps."""

from territoires_gui.model.state import Phase


def test_a_quiet_turn_is_one_tap(table):
    table.start().tap("gold")
    assert (table.state.turn, table.taps) == (2, 1)


def test_a_lone_claim_is_one_drag_and_two_taps(table):
    table.start().announce(1, "africa")
    table.tap("gold", "go_on")
    assert (table.state.turn, table.state.holders) == (2, {"africa": 1})
    assert (table.drags, table.taps) == (1, 2)
    assert table.says("Marc takes 1 coin and 1 point")


def duel(table, changes, bids):
    table.start().announce(0, "europe")
    table.announce(1, "europe")
    table.tap("gold")
    for change in changes:
        table.enter(*change)
    table.tap("confirm")
    for coins in bids:
        table.bid(coins)
    table.tap("reveal", "go_on")
    assert (table.state.phase, table.state.turn) == (Phase.TURN, 2)


def test_a_duel_is_two_drags_and_ten_taps(table):
    duel(table, [], [2, 3])
    assert (table.state.holders, table.drags, table.taps) == ({"europe": 1}, 2, 10)


def test_a_duel_with_three_figures_changed_is_sixteen_taps(table):
    duel(table, [(0, "coins", 14), (1, "coins", 21), (0, "shields", 4)], [13, 16])
    assert (table.state.holders, table.drags, table.taps) == ({"europe": 0}, 2, 16)
    assert [city.coins for city in table.state.cities] == [2, 21, 3]


def test_five_players_shields_are_six_taps(table):
    table.start(5).tap(*["gold"] * 6)
    table.taps = 0
    table.tap("pad.3", "pad.12", "pad.0", "pad.0", "pad.7")
    assert table.says("Marc: 2 Victory points") and table.says("Chloé: 2 Defeats")
    table.tap("confirm")
    assert [city.defeats for city in table.state.cities] == [2, 0, 1, 1, 0]
    assert (table.state.age, table.taps) == (2, 6)
