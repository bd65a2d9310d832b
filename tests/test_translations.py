"""Every visible string is in every language, and the compiled catalogues are today's."""

import re
import runpy
import shutil
from datetime import datetime
from gettext import GNUTranslations
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QLocale, QTranslator

from territoires_gui import wording
from territoires_gui.ui.shell.language import QtFormats, system_language
from territoires_gui.wording import chronicle, formats, terms

SCRIPT = runpy.run_path(str(Path(__file__).parent.parent / "packaging" / "translate.py"))
SHIPPED = ("de", "en", "es", "fr", "it")


@pytest.fixture(scope="module")
def updated(tmp_path_factory):
    folder = shutil.copytree(SCRIPT["CATALOGUES"], tmp_path_factory.mktemp("new") / "i18n")
    SCRIPT["update"](folder, ["nl"])
    return folder


def blanks(text):
    return set(re.findall(r"{\w+}|%\d", text))


def test_the_languages_are_the_catalogues():
    assert wording.languages() == SHIPPED


@pytest.mark.parametrize("language", SHIPPED)
def test_every_string_in_the_source_is_translated_once_and_compiled(language, updated):
    catalogue = ElementTree.parse(updated / f"{language}.ts")
    assert [each.findtext("name") for each in catalogue.iter("context")] == ["game"]
    for_qml = QTranslator()
    assert for_qml.load(str(SCRIPT["CATALOGUES"] / f"{language}.qm"))
    for message in catalogue.iter("message"):
        source, translation = message.findtext("source"), message.find("translation")
        assert translation.get("type") is None, source
        forms = [form.text for form in translation] or [translation.text]
        assert [blanks(form) for form in forms] == [blanks(source)] * len(forms), source
        asked = ("game", source, message.findtext("comment") or "")
        with wording.speaking(language):
            if not message.get("numerus"):
                assert [wording.translate(*asked)] == [for_qml.translate(*asked)] == forms
                continue
            assert [for_qml.translate(*asked, n) for n in (1, 2)] == forms
            for n in (0, 1, 2, 11, 21, 1_000_000):
                said = for_qml.translate(*asked, n).replace("%n", str(n))
                assert wording.translate(*asked, n) == said


def test_a_new_language_starts_as_one_file_with_every_string(updated):
    def strings(language):
        return [each.text for each in ElementTree.parse(updated / f"{language}.ts").iter("source")]

    assert strings("nl") == strings("fr")


def test_each_qml_file_that_translates_has_a_plain_binding():
    """Without one, Qt 6.12 ignores `pragma Translator` and the file silently stays in English."""
    plain = re.compile(r'^\s*[\w. ]+: qsTr\("[^"]*"\)$', re.M)
    texts = {path: path.read_text("utf-8") for path in SCRIPT["sources"]() if path.suffix == ".qml"}
    assert [
        path.name for path, text in texts.items() if "qsTr(" in text and not plain.search(text)
    ] == []


def test_zero_is_singular_in_french_only():
    assert [terms.coins(n) for n in range(3)] == ["0 coins", "1 coin", "2 coins"]
    with wording.speaking("fr"):
        assert [terms.coins(n) for n in range(3)] == ["0 pièce", "1 pièce", "2 pièces"]


def test_what_is_not_translated_yet_stays_in_english(updated):
    with (updated / "nl.mo").open("rb") as file:
        assert GNUTranslations(file).gettext("About") == "About"


@pytest.mark.parametrize(
    ("host", "language", "date", "mean"),
    [
        (None, "fr", "2026-02-03, 09:05", "−2.5"),
        (QtFormats(), "fr", "3 févr. 2026, 09:05", "−2,5"),
        (QtFormats(), "en", "3 Feb 2026, 09:05", "−2.5"),
    ],
)
def test_dates_and_decimals_are_the_host_s_or_else_plain(host, language, date, mean):
    formats.use(host)
    with wording.speaking(language):
        said = chronicle.date(datetime(2026, 2, 3, 9, 5).astimezone()), formats.tenths(-2.5)
    formats.use(None)
    assert said == (date, mean)


@pytest.mark.parametrize(
    ("system", "spoken"), [("fr_CA", "fr"), ("en_GB", "en"), ("de_CH", "de"), ("ja_JP", "en")]
)
def test_the_language_follows_the_system(monkeypatch, system, spoken):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(system))
    assert system_language() == spoken
