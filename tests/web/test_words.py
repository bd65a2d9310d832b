"""The page and wording/web.py agree. No browser is needed."""

import re
from typing import get_args

import pytest

from territoires_gui.model.state import Figure
from territoires_gui.paths import resource
from territoires_gui.phones.devices import Declined
from territoires_gui.phones.link import Farewell
from territoires_gui.wording import languages, speaking
from territoires_gui.wording.web import fixed_words

SOURCE = "".join(each.read_text(encoding="utf-8") for each in resource("web").rglob("*.js"))


def test_the_page_asks_for_the_words_that_there_are_and_for_all_of_them():
    # A key is named in a call, or comes from the computer.
    asked = set(re.findall(r'\bsay\(\s*"(\w+)"', SOURCE)) | {*get_args(Declined), *Figure}
    asked |= set(re.findall(r'\bsay\([^()]*\? "(\w+)"', SOURCE))
    assert asked <= fixed_words().keys() <= asked | set(re.findall(r'"(\w+)"', SOURCE))


@pytest.mark.parametrize("language", languages())
def test_a_translation_keeps_what_the_page_fills_in(language):
    def blanks(spoken):
        with speaking(spoken):
            return {key: set(re.findall(r"{\w+}", text)) for key, text in fixed_words().items()}

    assert blanks(language) == blanks("en")


def test_every_sign_that_the_page_names_is_fetched_ahead():
    ahead = set(" ".join(re.findall(r"const (?:ICONS|SIGNS) = `([^`]+)`", SOURCE)).split())
    named = set(re.findall(r'\bsign\("([\w-]+)"[,)]', SOURCE)) - set(Figure)
    assert named and named <= ahead <= {each.stem for each in resource("art").rglob("*.svg")}


def test_the_page_knows_why_the_server_hangs_up():
    known = {int(code) for code in re.findall(r"^  (4\d{3}):", SOURCE, re.MULTILINE)}
    assert known == set(Farewell) - {Farewell.INVALID}
