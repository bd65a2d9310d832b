"""The window is sent only what has changed, and must still hold the referee's whole view."""

import json
from random import Random

from tests.ui.auction.contests import Backstage

_HELD = """(function plain(value) {
    if (value?.json)
        return value.json;
    if (value === null || typeof value !== "object")
        return value;
    if (value.length !== undefined)
        return Array.from(value, plain);
    const keys = Object.keys(value).filter(key => typeof value[key] !== "function");
    return keys.reduce((all, key) => Object.assign(all, { [key]: plain(value[key]) }), {});
})(session.view)"""


def alike(held, sent):
    if isinstance(sent, dict):
        return all(alike(held[key], value) for key, value in sent.items())
    if isinstance(sent, list):
        return len(held) == len(sent) and all(map(alike, held, sent))
    return not held if sent is None else held == sent


def test_it_is_whole_after_steps_undos_and_other_games(app):
    random = Random(3)
    for players in (5, 2):
        stage = Backstage(app.start(players))
        steps = [lambda s=stage, seat=seat: s.announce(seat, "europe") for seat in (0, 1)]
        steps += [stage.go_on, *(lambda s=stage, seat=seat: s.seal(seat, 2) for seat in (0, 1))]
        for step in (*steps, stage.go_on, stage.go_on, stage.to_scores):
            step()
            if not app.view.auction and random.random() < 0.5:
                app.key("Ctrl+Z")
                app.key("Ctrl+Shift+Z")
            held = json.loads(app.get("app", f"JSON.stringify({_HELD})"))
            assert alike(held, json.loads(app.view.model_dump_json()))


def test_a_part_that_has_not_changed_stays_the_same_object(app):
    stage = Backstage(app.start())
    app.get("app", "(session.last.seats = Array.from(session.view.seats)).length")
    stage.write(1, "shields", 4)
    same = app.get("app", "session.last.seats.map((seat, at) => seat === session.view.seats[at])")
    assert same == [True, False, True, True, True]
