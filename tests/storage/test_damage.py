"""A damaged file is refused with what is wrong in it, and where."""

import json

import pytest

from territoires_gui.storage.errors import Fault
from territoires_gui.storage.format import Codec
from territoires_gui.wording.storage import storage_cause
from tests.benchmarks import damaged_saves
from tests.storage.samples import KEPT, fails

DATA = KEPT["mid-auction"]
SECOND = b'[{"type":"announced","seat":4,"continent":"asia"}]'


def swapped(old, new):
    assert old in DATA
    return DATA.replace(old, new, 1)


def second(new):
    return swapped(SECOND, new)


def said(data):
    with fails(Fault.DAMAGED) as caught:
        Codec().decode(data)
    return storage_cause(caught.value).removeprefix("The file is damaged. ")


FIRST_STEP, SECOND_STEP = "See step 1, on line 2.", "See step 2, on line 3."
CASES = [
    (swapped(b'"red"', b'"orange"'), f'“colour” cannot be "orange". {FIRST_STEP}'),
    (swapped(b'"blue"', b'"red"'), f"Two players have the same “colour”. {FIRST_STEP}"),
    (swapped(b'"Ada"', b'"bruno"'), f"Two players have the same “name”. {FIRST_STEP}"),
    (swapped(b'"Ada"', b'"\\u200b"'), f'“name” cannot be "\\u200b". {FIRST_STEP}'),
    (swapped(b'"Ada"', b'"\\ud800"'), f"A value cannot be read. {FIRST_STEP}"),
    (second(SECOND.replace(b"4", b'"4"')), f'“seat” cannot be "4". {SECOND_STEP}'),
    (second(SECOND.replace(b'"seat":4,', b"")), f"“seat” is missing. {SECOND_STEP}"),
    (second(SECOND.replace(b"4", b'4,"x":1')), f"“x” is not a known key. {SECOND_STEP}"),
    (second(b'[{"type":"{danced}"}]'), f'“type” cannot be "{{danced}}". {SECOND_STEP}'),
    (second(b"[{}]"), f"“type” is missing. {SECOND_STEP}"),
    (second(b"[]"), f"“steps” cannot be []. {SECOND_STEP}"),
    (
        second(SECOND[:-1] + b',{"type":"scoring_opened"}]'),
        f"“scoring_opened” cannot follow what comes before it. {SECOND_STEP}",
    ),
    (second(SECOND[:-2] + b",}]"), "There is one comma too many. See line 3, column 49."),
    (
        second(SECOND.replace(b'"asia"', b"asia")),
        "“asia” is not expected here. See line 3, column 43.",
    ),
    (DATA + b"oops", "“oops” is not expected here. See line 15, column 1."),
    (swapped(b'"cursor":12', b'"cursor":13'), "“cursor” cannot be 13."),
    (swapped(b'"steps"', b'"step"'), "“step” is not a known key."),
    (DATA.decode().encode("latin-1", "replace"), "It is not saved as UTF-8."),
    (bytes(512), "It is empty."),
]


@pytest.mark.parametrize(("data", "sentence"), CASES, ids=range(len(CASES)))
def test_the_cause_is_told_with_its_place(data, sentence):
    assert said(data) == sentence


COSTLY = damaged_saves.damaged(100_000)


@pytest.mark.exhaustive
@pytest.mark.parametrize("kind", COSTLY)
def test_refusing_costs_little_more_than_opening(kind):
    good = damaged_saves.whole(100_000)
    tries = (damaged_saves.compare(COSTLY[kind], good, rounds) for rounds in (2, 5, 9))
    assert any(refusing <= 1.5 * opening for refusing, opening in tries)


def test_the_step_is_found_however_long_the_game():
    data = COSTLY["an impossible last step"]
    last = len(json.loads(data)["steps"])
    assert said(data) == (
        "“verdict_withdrawn” cannot follow what comes before it. "
        f"See step {last}, on line {last + 1}."
    )


def test_a_file_cut_anywhere_is_said_to_be_cut():
    cuts = {said(DATA[:length]) for length in range(1, len(DATA.rstrip()))}
    assert cuts == {"It stops before its end."}


def test_the_line_is_that_of_the_file_as_an_editor_left_it():
    document = json.loads(second(SECOND.replace(b"asia", b"mu")))
    text = json.dumps(document, indent=2).replace("\n", "\r\n")
    line = text[: text.index('"mu"')].count("\n") + 1 - 4
    assert said(text.encode("utf-16")).endswith(f"See step 2, on line {line}.")
