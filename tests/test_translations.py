"""Every visible string is in French and English, and the compiled catalogues are today's."""

import re
import runpy
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QLocale

from territoires_gui import wording
from territoires_gui.wording import terms

SCRIPT = runpy.run_path(str(Path(__file__).parent.parent / "packaging" / "translate.py"))


@pytest.mark.parametrize("context", SCRIPT["sources"]())
def test_every_string_in_the_source_is_translated_and_compiled(context, tmp_path):
    folder = shutil.copytree(SCRIPT["CATALOGUES"], tmp_path / "i18n")
    SCRIPT["update"](context, SCRIPT["sources"]()[context], folder)
    for language in ("fr", "en"):
        for message in ElementTree.parse(folder / f"{context}_{language}.ts").iter("message"):
            source, translation = message.findtext("source"), message.find("translation")
            assert translation.get("type") is None, source
            forms = [form.text for form in translation] or [translation.text]
            for n, form in enumerate(forms, 1):
                assert {*re.findall(r"{\w+}", form)} == {*re.findall(r"{\w+}", source)}
                with wording.speaking(language):
                    said = wording.translate(context, source, message.findtext("comment") or "", n)
                assert said == form.replace("%n", str(n))


def test_zero_is_singular_in_french_only():
    assert [terms.coins(n) for n in range(3)] == ["0 coins", "1 coin", "2 coins"]
    with wording.speaking("fr"):
        assert [terms.coins(n) for n in range(3)] == ["0 pièce", "1 pièce", "2 pièces"]


@pytest.mark.parametrize(("system", "spoken"), [("fr_CA", "fr"), ("en_GB", "en"), ("de_DE", "en")])
def test_the_language_follows_the_system(monkeypatch, system, spoken):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(system))
    assert wording.system_language() == spoken
