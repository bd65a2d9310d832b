import csv
import io
import re
import subprocess

import pytest
from PySide6.QtCore import QLocale, QRectF, Qt, QTimer
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QMessageBox, QTreeView

from territoires_gui.model.scores import Category, Entry
from territoires_gui.rules.commands import AddRow, Finish, Score, ScoreRow
from territoires_gui.storage.folder import SUFFIX
from territoires_gui.ui.evening import print_aid, print_board, score_looks
from territoires_gui.ui.evening.export_csv import result_csv
from tests.ui.scorer import play_out

NAMES = ('../Zoé: a;b,"c"', "=1+1", "-2", "@x", "007", "＝A1")


@pytest.fixture
def ended(table):
    play_out(table.start(NAMES))
    table.referee.play(
        Score(seat=0, entry=Entry.GUILDS, value=20),
        AddRow(name="+Calamités"),
        ScoreRow(row=0, seat=1, value=-4),
        Finish(),
    )
    table.settle()
    return table


def save_as(table, path):
    """Type a path into the open file dialog. Gives the name that it proposed."""
    dialog = table.window.findChild(QFileDialog)
    field = dialog.findChild(QLineEdit, "fileNameEdit")
    proposed = field.text()
    field.selectAll()
    QTest.keyClicks(field, str(path))
    QTest.keyClick(field, Qt.Key.Key_Return)
    table.settle()
    return proposed


@pytest.mark.parametrize(("region", "separator"), [("fr_FR", ";"), ("en_GB", ",")])
def test_the_csv_keeps_names_as_text_and_points_as_numbers(ended, region, separator):
    data = result_csv(ended.state, QLocale(region))
    assert data.startswith(b"\xef\xbb\xbf")
    text = io.StringIO(data.decode("utf-8-sig"), newline="")
    head, *lines = csv.reader(text, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    assert head[:4] + head[-2:] == ["Place", "Player", "Total", "Military", "'+Calamités", "Coins"]
    assert [line[1] for line in lines] == [f"'{NAMES[seat]}" for seat in (0, 2, 3, 4, 5, 1)]
    assert lines[-1] == [6, "'=1+1", -3, 0, 1, 0, 0, 0, 0, 0, 0, -4, 3]


def test_the_podium_saves_a_spreadsheet_in_the_table_s_language(table, tmp_path):
    play_out(table.start(("Éloïse", "Marc"), language="fr")).tap("finish", "export_csv")
    save_as(table, tmp_path / "soir")
    text = (tmp_path / "soir.csv").read_text("utf-8-sig")
    assert '"Trésor"' in text
    assert '"Éloïse"' in text
    assert table.says("soir.csv")


def test_the_podium_saves_a_picture_under_a_safe_name(ended, tmp_path):
    ended.tap("export_png")
    proposed = save_as(ended, tmp_path / "result.png")
    assert re.fullmatch(r"Territoires \d{4}-\d\d-\d\d \d\dh\d\d\.png", proposed)
    image = QImage(str(tmp_path / "result.png"))
    assert image.size().toTuple() == (2400, 1500)
    purple = score_looks.colours(Category.GUILDS)[0]
    assert sum(image.pixelColor(1800, y) == purple for y in range(1500)) > 40


def test_cancelling_writes_nothing_and_says_nothing(ended):
    ended.tap("export_csv")
    QTest.keyClick(ended.window.findChild(QFileDialog), Qt.Key.Key_Escape)
    ended.settle()
    assert ended.window.findChild(QFileDialog) is None
    assert ended.offers("rematch")


def test_a_failed_write_is_told_with_its_cause_and_can_go_elsewhere(ended, tmp_path):
    (tmp_path / "file").touch()
    ended.tap("export_csv")
    # As a system's own dialog would, had the folder gone in the meantime.
    dialog = ended.window.findChild(QFileDialog)
    dialog.fileSelected.emit(str(tmp_path / "file" / "result.csv"))
    dialog.close()
    ended.settle()
    assert ended.says("The folder cannot be written to.")
    assert ended.says(str(tmp_path / "file" / "result.csv"))
    ended.tap("choice.1")
    assert save_as(ended, tmp_path / "result.csv") == "result.csv"
    assert b"=1+1" in (tmp_path / "result.csv").read_bytes()


@pytest.mark.parametrize(("choice", "points"), [(0, (1191, 842)), (1, (842, 595))])
def test_the_board_is_printed_with_no_game_open(table, tmp_path, choice, points):
    table.launch().tap("menu")
    assert not table.find("export_png")
    table.tap("print", f"choice.{choice}")
    save_as(table, tmp_path / "board.pdf")
    pages = re.findall(
        rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", (tmp_path / "board.pdf").read_bytes()
    )
    assert [tuple(round(float(side)) for side in page) for page in pages] == [points] * 2


@pytest.mark.system
@pytest.mark.parametrize(
    ("language", "board", "aid"), [("en", "ASIA", "Defeat"), ("fr", "ASIE", "Défaite")]
)
def test_a_pdf_reader_finds_the_board_then_the_aid(table, tmp_path, language, board, aid):
    table.launch(language=language).tap("menu", "print", "choice.1")
    save_as(table, tmp_path / "board.pdf")
    read = subprocess.run(
        ["pdftotext", tmp_path / "board.pdf", "-"], capture_output=True, check=True
    )
    first, second, _ = read.stdout.decode().split("\f")
    assert not read.stderr
    assert board in first
    assert aid in second


def test_no_two_columns_share_a_heading(table):
    play_out(table.start(2)).referee.play(AddRow(name="Trésor"), Finish())
    table.window.change_settings(language="fr")
    head = result_csv(table.state, QLocale("fr_FR")).decode().splitlines()[0]
    assert (head.count('"Trésor"'), head.count('"Trésor (2)"')) == (1, 1)


@pytest.mark.parametrize(
    ("typed", "saved"),
    [("Soiree 25.12", "Soiree 25.12.csv"), ("a.", "a.csv"), ("a.CSV", "a.CSV")],
)
def test_a_name_with_a_dot_gets_its_extension(ended, tmp_path, typed, saved):
    ended.tap("export_csv")
    save_as(ended, tmp_path / typed)
    assert [file.name for file in tmp_path.iterdir() if file.suffix.lower() == ".csv"] == [saved]


@pytest.mark.parametrize("answer", ["Yes", "No"])
def test_the_added_extension_replaces_no_file_unasked(ended, tmp_path, answer):
    old = tmp_path / "25.12.csv"
    old.write_bytes(b"old")
    ended.tap("export_csv")

    def reply():
        if isinstance(box := QApplication.activeModalWidget(), QMessageBox):
            QTest.mouseClick(box.button(QMessageBox.StandardButton[answer]), ended.LEFT)

    timer = QTimer(interval=10, timeout=reply)
    timer.start()
    save_as(ended, tmp_path / "25.12")
    timer.stop()
    assert (old.read_bytes() == b"old") == (answer == "No")
    assert not (tmp_path / "25.12").exists()


def test_an_exported_game_gets_its_extension_too(ended, tmp_path):
    ended.tap("menu", "export")
    save_as(ended, tmp_path / "Soiree 25.12")
    assert (tmp_path / f"Soiree 25.12{SUFFIX}").is_file()


def test_a_missing_folder_is_named_as_the_cause(ended, tmp_path):
    ended.tap("export_csv")
    save_as(ended, tmp_path / "nope" / "x.csv")
    assert f"The folder does not exist.\n{tmp_path / 'nope' / 'x.csv'}" in ended.texts()


def test_qt_s_own_dialog_grows_with_the_window_and_cuts_no_column(table):
    play_out(table.start(2, (1920, 1080))).tap("finish", "export_csv")
    dialog = table.window.findChild(QFileDialog)
    files = dialog.findChild(QTreeView, "treeView")
    assert files.font().pixelSize() >= 24
    assert files.header().length() <= files.viewport().width()


def test_a_cut_out_pawn_fits_each_box_of_the_tribute_track():
    boxes = print_board.tribute_boxes(QRectF(0, 0, 1124, 776))
    assert len(boxes) == 24
    assert all(min(box.width(), box.height()) > print_aid.PAWN for box in boxes)
