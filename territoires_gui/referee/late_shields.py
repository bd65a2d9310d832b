"""Shields given as a new Age opens: a leader's, or those of the conflicts, counted too slowly."""

from functools import partial

from territoires_gui.model.state import Phase
from territoires_gui.referee import intents as to
from territoires_gui.referee.parties import TABLE, Party, seated
from territoires_gui.referee.sitting import Sitting
from territoires_gui.rules import conflicts
from territoires_gui.wording import notices


def uncounted(sitting: Sitting) -> dict[int, int]:
    """By seat."""
    cities, battle = sitting.state.cities, sitting.state.battle
    return {
        seat: cities[seat].shields
        for seat in sitting.late
        if battle and cities[seat].shields != battle.shields[seat]
    }


def entered(sitting: Sitting, party: Party, write: to.WriteFigure) -> None:
    state = sitting.state
    if sitting.notices.waved_away(("late", None)):
        # The table has taken those for the new Age's.
        sitting.late.clear()
    earlier = sitting.late.pop(write.seat, None)
    if earlier or (conflicts.just_fought(state) and state.phase is not Phase.VERDICT):
        sitting.late[write.seat] = party


def tell(sitting: Sitting) -> None:
    """Of all of them at once, since one city's alone could beat a neighbour's that are late too."""
    state, battle, late = sitting.state, sitting.state.battle, uncounted(sitting)
    if late == sitting.late_told:
        return
    sitting.late_told = late
    for reader in (None, *state.setup.seats):
        sitting.notices.withdraw(("late", reader))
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
        sitting.notices.post(("late", None), TABLE, text, offer=offer)
        for phone in {seated(seat), sitting.late[seat]} & sitting.phones():
            sitting.notices.post(("late", phone.seat), {phone}, text, offer=offer)
