"""Shields given as a new Age opens: a leader's, or those of the conflicts, counted too slowly."""

from functools import partial

from territoires_gui.model.state import Phase
from territoires_gui.referee import intents as to
from territoires_gui.referee.live_game import LiveGame
from territoires_gui.referee.parties import TABLE, Party, seated
from territoires_gui.rules import conflicts
from territoires_gui.wording import notices


def uncounted(live: LiveGame) -> dict[int, int]:
    """By seat."""
    cities, battle = live.state.cities, live.state.battle
    return {
        seat: cities[seat].shields
        for seat in live.late
        if battle and cities[seat].shields != battle.shields[seat]
    }


def entered(live: LiveGame, party: Party, write: to.WriteFigure) -> None:
    state = live.state
    if live.notices.waved_away(("late", None)):
        # The table has taken those for the new Age's.
        live.late.clear()
    earlier = live.late.pop(write.seat, None)
    if earlier or (conflicts.just_fought(state) and state.phase is not Phase.VERDICT):
        live.late[write.seat] = party


def tell(live: LiveGame) -> None:
    """Of all of them at once, since one city's alone could beat a neighbour's that are late too."""
    state, battle, late = live.state, live.state.battle, uncounted(live)
    if late == live.late_told:
        return
    live.late_told = late
    for reader in (None, *state.setup.seats):
        live.notices.withdraw(("late", reader))
    if battle is None or not any(
        conflicts.with_shields(battle, some).clashes != battle.clashes
        for seat in late
        for some in (late, {seat: late[seat]})
    ):
        return
    for seat, shields in late.items():
        seen, typed = battle.shields[seat], str(shields)
        again = to.WriteBattle(seat=seat, age=battle.age, seen=seen, typed=typed, all_late=True)
        text, offer = partial(notices.late_shields, state, late), (notices.fight_again, again)
        live.notices.post(("late", None), TABLE, text, offer=offer)
        for phone in {seated(seat), live.late[seat]} & live.phones():
            live.notices.post(("late", phone.seat), {phone}, text, offer=offer)
