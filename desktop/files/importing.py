"""Brings files and pasted text into the open trip, and opens .waybook files."""

import asyncio
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from desktop.desk import Desk
from desktop.files.choosing import choose_to_read, named_kinds
from desktop.files.report import Report
from desktop.widgets.controls import Text
from desktop.widgets.dialog import Prompt
from desktop.widgets.toast import Message
from planner.app.importing import apply_import, read_import
from planner.app.sharing import open_parcel
from planner.export.formats import FORMATS, PARCEL
from planner.imports.reading import Reading
from planner.imports.suffixes import BOOKING_FILES, PLACE_FILES
from planner.trip.errors import Refusal

CONFIRM, UNDO = "Yes, update the trip", "Undo"
PASTE_ADVICE = "Put one place on each line, with any note after a dash. Or paste a booking's confirmation."


class Importer:
    def __init__(self, window: QWidget, desk: Desk) -> None:
        self._window, self._desk = window, desk

    def choose_files(self) -> None:
        kinds = named_kinds("Places and bookings", *PLACE_FILES, *BOOKING_FILES, PARCEL)
        choose_to_read(self._window, "Import", kinds, lambda files: self._desk.tasks.start(self._import(files)))

    def choose_parcels(self) -> None:
        choose_to_read(self._window, "Open", named_kinds(FORMATS[PARCEL], PARCEL), self.take)

    def paste(self) -> None:
        def read() -> str | None:
            if not text.toPlainText().strip():
                return "Paste or type something first."
            self._desk.tasks.start(self._import([text.toPlainText()]))
            return None

        text = QPlainTextEdit(tabChangesFocus=True)
        text.setAccessibleName("Places or a booking")
        Prompt(self._window, "Paste places or a booking", "Import", read, Text(PASTE_ADVICE, tone="muted"), text).open()
        text.setFocus()

    def take(self, files: Sequence[Path]) -> None:
        """A .waybook file is opened as a trip, and any other is imported into the open one."""

        async def in_turn() -> None:
            parcels = [file for file in files if file.suffix.lower() == PARCEL]
            await self._import([file for file in files if file not in parcels])
            for file in parcels:
                trip = await self._desk.engine.run(partial(open_parcel, file=file))
                self._desk.take(trip)
                self._desk.open_trip(trip.id)

        self._desk.tasks.start(in_turn())

    async def _import(self, sources: Sequence[Path | str]) -> None:
        """A file that is refused does not hold up the others."""
        desk, id, refusals = self._desk, self._desk.trip_id, []
        for source in sources:
            if id is None:
                raise Refusal("Plan or open a trip first, and then bring places or bookings into it.")
            desk.said.emit(Message(f"Reading {source.name if isinstance(source, Path) else 'the pasted text'}…"))
            try:
                reading = await desk.engine.run(partial(read_import, id=id, file_or_text=source))
                if desk.trip_id != id:
                    raise Refusal(f"{reading.source} was not imported, as its trip is no longer open.")
                desk.said.emit(Message(f"Read {reading.source}." if isinstance(source, Path) else "Read the text."))
                await (self._confirm if reading.needs_confirming else self._add_and_report)(id, reading)
            except Refusal as refusal:
                refusals.append(str(refusal))
        if refusals:
            desk.complain(" ".join(refusals))

    async def _confirm(self, id: str, reading: Reading) -> None:
        desk = self._desk
        if await Report(self._window, "Is this right?", reading, CONFIRM, "Cancel").answer() != CONFIRM:
            desk.said.emit(Message("Nothing was imported."))
            return
        desk.replan(lambda app, listen: apply_import(app, id, reading, listen), report=True)
        if desk.planning and desk.planning.task:
            await asyncio.wait([desk.planning.task])

    async def _add_and_report(self, id: str, reading: Reading) -> None:
        desk = self._desk
        if not reading.changes:
            await Report(self._window, "Nothing was imported", reading, "Done").answer()
            return
        desk.take(await desk.engine.run(lambda app: apply_import(app, id, reading)))
        answer = await Report(self._window, "Added to your ideas", reading, "Done", UNDO).answer()
        if answer == UNDO and desk.trip_id == id:
            desk.undo()
