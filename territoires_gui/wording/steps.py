"""A step in a few words, for undo and redo. No label holds a bid."""

from territoires_gui.model import events as ev
from territoires_gui.model.history import History
from territoires_gui.model.state import State
from territoires_gui.wording import terms, translate, verdicts

_CORRECTIONS = (ev.FigureCorrected, ev.HolderCorrected)
_DECISIVE = (ev.Fought, ev.Announced, ev.GameStarted, ev.Scored)


def undo_label(history: History) -> str:
    return label(history, history.cursor - 1) if history.can_undo else ""


def redo_label(history: History) -> str:
    return label(history, history.cursor) if history.can_redo else ""


def label(history: History, index: int) -> str:
    step, before = history.steps[index], history.states[max(index - 1, 0)]
    if decisive := [event for event in step if isinstance(event, _DECISIVE)]:
        return _event(before, decisive[0])
    corrections = [event for event in step if isinstance(event, _CORRECTIONS)]
    if not corrections or (isinstance(step[-1], ev.Settled) and before.verdict is None):
        return _event(before, step[-1])
    if len(corrections) > 1:
        return translate("game", "%n correction(s)", "", len(corrections))
    return _event(before, corrections[0])


def _event(before: State, event: ev.Event) -> str:
    match event:
        case ev.GameStarted():
            return translate("game", "Set-up")
        case ev.LeadersOpened():
            return translate("game", "Leaders")
        case ev.TurnOpened():
            return translate("game", "On to turn {number}").format(number=event.turn)
        case ev.Announced():
            sentence = translate("game", "{name} announces {continent}")
            return _about(sentence, before, event)
        case ev.StruckOut():
            sentence = translate("game", "{name} no longer announces {continent}")
            return _about(sentence, before, event)
        case ev.AuctionOpened():
            sentence = translate("game", "Bids for {continent}")
            return sentence.format(continent=terms.the(event.continent))
        case ev.Settled():
            return verdicts.headline(before, event.verdict)
        case ev.FigureCorrected():
            return translate("game", "{name}: {figure} from {old} to {new}").format(
                name=terms.player(before, event.seat),
                figure=terms.figure(event.figure),
                old=(before.before_verdict or before).cities[event.seat][event.figure],
                new=event.value,
            )
        case ev.HolderCorrected():
            return _about(translate("game", "{continent} given to {name}"), before, event, True)
        case ev.ConflictsOpened():
            return translate("game", "End of {age}").format(age=terms.age(before.age))
        case ev.Fought():
            return translate("game", "Conflicts of {age}").format(age=terms.age(before.age))
        case ev.Scored() | ev.RowScored():
            sentence = translate("game", "A score for {name}")
            return sentence.format(name=terms.player(before, event.seat))
        case ev.RowAdded():
            return translate("game", "Row “{name}” added").format(name=event.name)
        case ev.RowRemoved():
            name = before.added_rows[event.row].name
            return translate("game", "Row “{name}” removed").format(name=name)
        case ev.GameEnded():
            return translate("game", "Game over")
        case ev.ScoringOpened():
            return translate("game", "Back to the score pad")
        case ev.VerdictWithdrawn():
            return translate("game", "Verdict withdrawn")


def _about(
    sentence: str,
    state: State,
    event: ev.Announced | ev.StruckOut | ev.HolderCorrected,
    as_title: bool = False,
) -> str:
    name = translate("game", "nobody") if event.seat is None else terms.player(state, event.seat)
    continent = (terms.continent if as_title else terms.the)(event.continent)
    return sentence.format(name=name, continent=continent)
