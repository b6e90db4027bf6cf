"""Asks how a trip is to be exported and where to, and writes it."""

from pathlib import Path

from PySide6.QtCore import QLocale, Qt, QUrl, Signal
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QButtonGroup, QCheckBox, QGridLayout, QWidget

from desktop.desk import Desk
from desktop.files.choosing import choose_to_write, named_kinds
from desktop.settings import window_settings
from desktop.widgets.controls import Button, Choice
from desktop.widgets.dialog import Prompt
from desktop.widgets.layout import LARGE, TIGHT, column
from desktop.widgets.panels import Panel, labelled
from desktop.widgets.toast import Message
from planner.app.sharing import export_trip
from planner.export.formats import FORMATS, PARCEL, file_name
from planner.export.options import ExportOptions
from planner.trip.trip import Trip

FORMAT_SETTING = "files/format"
GLYPHS = {
    ".pdf": "book-open", ".html": "globe", ".ics": "calendar", ".gpx": "route", ".kml": "map", ".xlsx": "wallet",
    ".csv": "list-checks", ".json": "cpu", PARCEL: "luggage",
}  # fmt: skip
LETTER_COUNTRIES = ("US", "CA", "MX", "BZ", "CL", "CO", "CR", "GT", "NI", "PA", "PH", "PR", "SV", "VE")


class FormatGrid(Panel):
    """Every format at a glance."""

    changed = Signal()

    def __init__(self, usual: str) -> None:
        grid = QGridLayout()
        grid.setSpacing(TIGHT)
        super().__init__(grid, "card")
        self._group = QButtonGroup(self)
        for position, (suffix, title) in enumerate(FORMATS.items()):
            button = Button(f"{title} ({suffix})", None, "nav", GLYPHS.get(suffix, "sticky-note"))
            button.setCheckable(True)
            button.setFocusPolicy(Qt.FocusPolicy.StrongFocus)  # so that the ring follows a click
            self._group.addButton(button, position)
            button.setChecked(position == 0 or suffix == usual)
            if button.isChecked():
                self.setFocusProxy(button)
            grid.addWidget(button, *divmod(position, 2))
        self._group.idToggled.connect(lambda: self.changed.emit())

    @property
    def value(self) -> str:
        return list(FORMATS)[self._group.checkedId()]


class ExportPrompt(Prompt):
    def __init__(self, parent: QWidget, desk: Desk, trip: Trip) -> None:
        self._window, self._desk, self._trip = parent, desk, trip
        self._format = FormatGrid(str(window_settings().value(FORMAT_SETTING, "")))
        on_letter = QLocale.territoryToCode(QLocale().territory()) in LETTER_COUNTRIES
        self._paper = Choice("Paper", {"A4": "A4", "Letter": "Letter"}, "Letter" if on_letter else "A4")
        self._conversation = QCheckBox("Include the conversation")
        self._references = QCheckBox("Include booking references")
        self._options = {
            ".pdf": Panel(labelled("Paper", self._paper)),
            PARCEL: Panel(column(self._conversation, self._references)),
        }
        items = column(self._format, *self._options.values(), gap=LARGE)
        super().__init__(parent, "Export this trip", "Export…", self._ask_where, items)
        self._format.changed.connect(self._show_options)
        self._show_options()
        self._format.setFocus()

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
