"""Phones at the table, for tests that have no browser."""

from territoires_gui.referee.intents.seats import ClaimSeat


def attend(referee, seats):
    """These seats' phones are connected, and no other."""
    for seat, player in enumerate(referee.games.current.history.state.setup.players):
        phone = f"phone of {player.name}"
        if seat in seats:
            referee.seats.connect(phone)
            referee.submit(referee.seats.party(phone), ClaimSeat(name=player.name))
        else:
            referee.seats.hang_up(phone)
