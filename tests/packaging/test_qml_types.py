"""A misspelt field of a view or an intent must not get past the QML linter."""

import subprocess
import sys

import pytest

import qml_lint
import qml_types

SOUND = """import QtQuick
import Territoires
import "%(ui)s/kit"
import "%(ui)s/views" as Views

Item {
    id: sample

    required property Session session
    required property RefereeLink link
    required property Views.Seal seal
    readonly property int age: session.view.clock.age
    readonly property string first: session.view.seats[0].colour
    readonly property bool held: session.view.lands.some(land => land.in_play)

    function bid(): void {
        session.send(seal.withCoins(3));
        link.movePointer(seal.seat, 0);
    }
}
"""
PLANTED = {
    "clock.age": "clock.era",
    "session.view.clock": "session.view.holder",  # a field, but another view's
    "].colour": "].coluor",
    "land.in_play": "land.inPlay",
    "withCoins": "withCoin",
    "seal.seat": "seal.seats",
    "movePointer": "movePionter",
}


def test_the_generated_types_are_those_of_the_models():
    written = {path.name: path.read_text("utf-8") for path in qml_types.FOLDER.iterdir()}
    assert written == qml_types.files(), "run packaging/qml_types.py"


@pytest.mark.skipif(sys.platform != "linux", reason="the linters run on Linux")
def test_each_planted_misspelling_is_named(tmp_path):
    (tmp_path / "ui").symlink_to(qml_lint.UI)
    sound = SOUND % {"ui": "ui"}

    def linted(*texts):
        files = [tmp_path / f"Sample{number}.qml" for number in range(len(texts))]
        for file, text in zip(files, texts, strict=True):
            file.write_text(text)
        command = [sys.executable, qml_lint.__file__, *files]
        done = subprocess.run(command, capture_output=True, text=True)
        return done.returncode, (done.stdout + done.stderr).splitlines()

    assert linted(sound) == (0, [])
    status, said = linted(*(sound.replace(right, wrong) for right, wrong in PLANTED.items()))
    assert status == 1
    for number, wrong in enumerate(PLANTED.values()):
        name = f'"{wrong.split(".")[-1]}"'
        assert any(f"Sample{number}.qml" in line and name in line for line in said), wrong


def test_few_properties_are_left_without_a_type():
    written = [path for path in qml_lint.UI.rglob("*.qml") if path.parent != qml_types.FOLDER]
    words = [qml_lint.code_of(path).split() for path in written]
    kinds = [each[at + 1] for each in words for at, word in enumerate(each) if word == "property"]
    assert kinds.count("var") < 0.08 * len(kinds)
