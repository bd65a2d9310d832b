"""What the referee answers to the sender of an intent, and to nobody else."""

from zlib import crc32

from pydantic import SerializeAsAny

from territoires_gui.model.base import Frozen
from territoires_gui.referee.intents import Intent

Ready = SerializeAsAny[Intent]


class Offer(Frozen):
    """A button."""

    label: str
    intent: Ready
    ends_turn: bool = False  # it takes the longer guard against a second tap


class Notice(Frozen):
    id: int
    text: str
    offer: Offer | None
    dismiss: Ready | None


class Question(Frozen):
    """Nothing has changed. Yes is an intent to send; no sends `otherwise`, if there is one."""

    text: str
    yes: Offer
    no: str
    otherwise: Ready | None = None
    confirms: bool = False  # yes takes guesses for facts, or may well be a slip, so it is not gold
    seat: int | None = None  # whom a flat table turns it to
    holds_entry: bool = False  # a number of that seat's waits for the answer


class Reply(Frozen):
    refusal: str | None = None
    question: Question | None = None


class Declined(Exception):
    """Carries a reply other than "done" out of a handler."""

    def __init__(self, reply: Reply) -> None:
        super().__init__()
        self.reply = reply


def refuse(sentence: str) -> Declined:
    return Declined(Reply(refusal=sentence))


def ask_first(
    intent: Intent,
    text: str,
    yes: str,
    no: str,
    otherwise: Intent | None = None,
    confirms: bool = False,
) -> None:
    """A yes answers these very lines: if another is added meanwhile, the question is put again."""
    if answers := {f"{crc32(line.encode()):x}" for line in text.splitlines()} - {*intent.sure}:
        offer = Offer(label=yes, intent=intent.but(sure=(*intent.sure, *sorted(answers))))
        question = Question(
            text=text,
            yes=offer,
            no=no,
            otherwise=otherwise,
            confirms=confirms,
            seat=getattr(intent, "seat", None),
            holds_entry=hasattr(intent, "typed"),
        )
        raise Declined(Reply(question=question))
