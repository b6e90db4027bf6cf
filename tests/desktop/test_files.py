"""Exporting, importing, pasting and dropping."""

from pypdf import PdfReader
from PySide6.QtCore import QLocale, QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QCheckBox, QFileDialog, QLineEdit

from tests.planner.imports.samples import csv_of, hotel, page_of, saved_ideas

LETTER_POINTS = 612


def command(traveller, id, shows):
    traveller.window.commands[id].trigger()
    traveller.wait_for(lambda: traveller.front.windowTitle() == shows)


def choose_file(traveller, file):
    traveller.wait_for(lambda: isinstance(traveller.front, QFileDialog))
    traveller.front.findChild(QLineEdit, "fileNameEdit").setText(str(file))
    traveller.front.accept()


def drop(traveller, *files):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(file) for file in files])
    actions = Qt.DropAction.CopyAction | Qt.DropAction.MoveAction
    for kind in (QDragEnterEvent, QDropEvent):
        event = kind(QPointF(400, 400), actions, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ShiftModifier)
        QApplication.sendEvent(traveller.window.windowHandle(), event)
        assert event.isAccepted() and event.dropAction() == Qt.DropAction.CopyAction


def test_a_pdf_is_on_the_paper_of_the_locale(planner, tmp_path):
    QLocale.setDefault(QLocale("en_US"))
    planner.click("Export")
    planner.click("Export…")
    assert planner.front.selectedFiles()[0].endswith("Florence.pdf")
    choose_file(planner, tmp_path / "trip")
    planner.settle()
    assert planner.toast == "Wrote trip.pdf."
    assert PdfReader(tmp_path / "trip.pdf").pages[0].mediabox.width == LETTER_POINTS


def test_a_waybook_file_is_exported_and_opened_by_dropping_it(planner, tmp_path):
    original = planner.trip
    planner.click("Export")
    assert not planner.all_named("Include booking references")
    planner.click("Waybook trip (.waybook)")
    assert not planner.find("Include booking references", QCheckBox).isChecked()
    planner.click("Export…")
    choose_file(planner, tmp_path / "trip.waybook")
    planner.settle()
    planner.window.new_trip()
    drop(planner, tmp_path / "trip.waybook")
    planner.settle()
    assert planner.trip.id != original.id and len(planner.trip.days) == 4 and len(planner.desk.trips) == 2


def test_imported_places_are_reported_and_can_be_undone(planner, tmp_path):
    (tmp_path / "list.csv").write_bytes(csv_of())
    command(planner, "file.import", "Import")
    choose_file(planner, tmp_path / "list.csv")
    planner.wait_for(lambda: planner.sees("list.csv: 3 places"))
    assert planner.sees("Sydney Opera House: It is far") and saved_ideas(planner.trip)
    planner.click("Undo")
    assert not saved_ideas(planner.trip)


def test_a_pasted_booking_waits_to_be_confirmed(planner):
    request = planner.trip.request
    for answer, bookings in (("Cancel", 0), ("Yes, update the trip", 1)):
        command(planner, "file.paste", "Paste places or a booking")
        planner.find("Places or a booking").setPlainText(
            page_of(hotel(first=str(request.start), last=str(request.end)))
        )
        planner.click("Import", wait=False)
        planner.wait_for(lambda: planner.sees("reference QX7P2M"))
        planner.click(answer)
        assert len(planner.trip.bookings) == bookings
    assert planner.window.toast.message.offer == "Undo"


def test_a_broken_file_among_those_dropped_is_named_and_the_rest_come_in(planner, tmp_path):
    (tmp_path / "broken.kml").write_text("<kml>")
    (tmp_path / "list.csv").write_bytes(csv_of())
    drop(planner, tmp_path / "broken.kml", tmp_path / "list.csv")
    planner.click("Done")
    assert "broken.kml is not well-formed" in planner.toast and saved_ideas(planner.trip)
    planner.window.new_trip()
    drop(planner, tmp_path / "list.csv")
    planner.settle()
    assert "open a trip first" in planner.toast
