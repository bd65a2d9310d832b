"""Any file opens into a playable game, or is refused with its cause."""

import copy
import json
import re
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from territoires_gui.rules.decide import decide
from territoires_gui.storage.errors import Fault, StorageError
from territoires_gui.storage.format import Codec
from territoires_gui.wording.storage import storage_cause
from tests.model.games import check_invariants, onward
from tests.storage.samples import KEPT

fuzz = settings(derandomize=True, deadline=None, max_examples=400)
samples = st.sampled_from(sorted(KEPT))
WORDS = sorted({word for data in KEPT.values() for word in re.findall(r'"(\w+)"', data.decode())})
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.sampled_from(WORDS),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(WORDS), inner),
    max_leaves=4,
)


def check(data):
    """True if it opened."""
    try:
        save = Codec().decode(data)
    except StorageError as error:
        assert error.fault in (Fault.DAMAGED, Fault.FOREIGN, Fault.NEWER)
        assert error.detail
        assert storage_cause(error).encode()
        return False
    history = save.history
    for cursor, state in enumerate(history.states, 1):
        check_invariants(state)
        step = decide(state, onward(state, Random(0)))
        check_invariants(history.moved(cursor - history.cursor).then(step).state)
    assert Codec().decode(Codec().encode(save)).history == history
    return True


def places(node):
    """Every value in a JSON document, as its container and its key."""
    for key in node if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from places(node[key])


@fuzz
@given(st.binary())
def test_arbitrary_bytes_are_refused(data):
    assert not check(data)


@fuzz
@given(samples, st.floats(0, 1), st.integers(0, 8), st.binary(max_size=4))
def test_a_save_with_spoiled_bytes(name, where, cut, patch):
    data = KEPT[name]
    at = int(where * len(data))
    check(data[:at] + patch + data[at + cut :])


@fuzz
@given(samples, st.integers(0), st.lists(values, min_size=1, max_size=2))
def test_a_save_with_arbitrary_values(name, seed, replacements):
    document, random = json.loads(KEPT[name]), Random(seed)
    for value in replacements:
        container, key = random.choice(list(places(document)))
        container[key] = copy.deepcopy(value)
    check(json.dumps(document).encode())


@pytest.mark.exhaustive
@settings(fuzz, max_examples=800)
@given(samples, st.integers(0), st.lists(st.sampled_from("+-=x"), min_size=1, max_size=3))
def test_a_save_with_plausible_edits(name, seed, edits):
    """Well-formed, so that it is the replay that must notice."""
    document, random = json.loads(KEPT[name]), Random(seed)
    steps = document["steps"]
    for edit in edits:
        spots = list(places(steps))
        if edit in "+-":
            container, key = random.choice([(c, k) for c, k in spots if isinstance(c, list)])
            if edit == "+":
                container.insert(random.randrange(len(container)), copy.deepcopy(container[key]))
            else:
                del container[key]
        elif edit == "=":
            container, key = random.choice([(c, k) for c, k in spots if isinstance(c, dict)])
            donor = random.choice([c for c, k in spots if k == key])
            container[key] = copy.deepcopy(donor[key])
        else:
            container, key = random.choice([(c, k) for c, k in spots if type(c[k]) is int])
            container[key] = random.randrange(-1, 9)
    # Later steps would often give the edit away.
    del steps[random.randrange(2, 2 * len(steps)) :]
    check(json.dumps(document | {"cursor": len(steps)}).encode())


@pytest.mark.parametrize("name", ["mid-auction", "mid-verdict"])
def test_each_number_of_a_save_changed_in_turn(name):
    document = json.loads(KEPT[name])
    opened = set()
    for container, key in places(document):
        if type(original := container[key]) is int:
            for container[key] in (-1, 0, 1, 2, 5, 1000, original):
                opened.add(check(json.dumps(document).encode()))
    assert opened == {True, False}


def test_the_unspoiled_samples_pass():
    assert [check(data) for data in KEPT.values()] == [True] * len(KEPT)
