"""Asks how a trip is to be exported and where to, and writes it."""

from pathlib import Path

from PySide6.QtCore import QLocale, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QCheckBox, QWidget

from desktop.desk import Desk
from desktop.files.choosing import choose_to_write, named_kinds
from desktop.settings import window_settings
from desktop.widgets.controls import Choice
from desktop.widgets.dialog import Prompt
from desktop.widgets.layout import LARGE, column
from desktop.widgets.panels import Panel, labelled
from desktop.widgets.toast import Message
from planner.app.sharing import export_trip
from planner.export.formats import FORMATS, PARCEL, file_name
from planner.export.options import ExportOptions
from planner.trip.trip import Trip

FORMAT_SETTING = "files/format"
LETTER_COUNTRIES = ("US", "CA", "MX", "BZ", "CL", "CO", "CR", "GT", "NI", "PA", "PH", "PR", "SV", "VE")


class ExportPrompt(Prompt):
    def __init__(self, parent: QWidget, desk: Desk, trip: Trip) -> None:
        self._window, self._desk, self._trip = parent, desk, trip
        titles = {suffix: f"{title} ({suffix})" for suffix, title in FORMATS.items()}
        self._format = Choice("Format", titles, str(window_settings().value(FORMAT_SETTING, "")))
        on_letter = QLocale.territoryToCode(QLocale().territory()) in LETTER_COUNTRIES
        self._paper = Choice("Paper", {"A4": "A4", "Letter": "Letter"}, "Letter" if on_letter else "A4")
        self._conversation = QCheckBox("Include the conversation")
        self._references = QCheckBox("Include booking references")
        self._options = {
            ".pdf": Panel(labelled("Paper", self._paper)),
            PARCEL: Panel(column(self._conversation, self._references)),
        }
        items = column(labelled("Format", self._format), *self._options.values(), gap=LARGE)
        super().__init__(parent, "Export this trip", "Export…", self._ask_where, items)
        self._format.currentIndexChanged.connect(self._show_options)
        self._show_options()

    def _show_options(self) -> None:
        for suffix, panel in self._options.items():
            panel.setVisible(suffix == self._format.value)
        if layout := self.layout():
            layout.activate()
        self.adjustSize()

    def _ask_where(self) -> None:
        desk, trip, suffix = self._desk, self._trip, self._format.value
        options = ExportOptions(
            paper="Letter" if self._paper.value == "Letter" else "A4",
            with_conversation=self._conversation.isChecked(),
            with_references=self._references.isChecked(),
        )
        window_settings().setValue(FORMAT_SETTING, suffix)
        name, kinds = file_name(trip.title, suffix), named_kinds(FORMATS[suffix], suffix)
        choose_to_write(self._window, name, kinds, lambda file: desk.tasks.start(_write(desk, trip.id, file, options)))


async def _write(desk: Desk, id: str, file: Path, options: ExportOptions) -> None:
    await desk.engine.run(lambda app: export_trip(app, id, file, options))
    folder = QUrl.fromLocalFile(file.parent)
    desk.said.emit(Message(f"Wrote {file.name}.", offer="Show folder", accept=lambda: QDesktopServices.openUrl(folder)))
