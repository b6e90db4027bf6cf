"""The window's way to files. What reads and writes them is loaded when it is first wanted, off the window's thread."""

import importlib
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QWidget

from desktop.desk import Desk
from desktop.later import asyncio

if TYPE_CHECKING:
    from desktop.files.importing import Importer


class Files(QObject):
    def __init__(self, window: QWidget, desk: Desk) -> None:
        super().__init__(window)
        self._window, self._desk = window, desk

    def export(self) -> None:
        async def ask() -> None:
            await self.load("planner.app.sharing")
            from desktop.files.exporting import ExportPrompt

            if trip := self._desk.trip:
                ExportPrompt(self._window, self._desk, trip).open()

        self._desk.tasks.start(ask())

    def choose_imports(self) -> None:
        self._with_importer(lambda importer: importer.choose_files())

    def choose_parcels(self) -> None:
        self._with_importer(lambda importer: importer.choose_parcels())

    def paste(self) -> None:
        self._with_importer(lambda importer: importer.paste())

    def take(self, files: Sequence[Path]) -> None:
        if files:
            self._with_importer(lambda importer: importer.take(files))

    def watch_for_drops(self) -> None:
        """On the system's window, since a list or a text box under the pointer would take the drop for itself."""
        self._window.setAcceptDrops(True)
        self._window.windowHandle().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QDropEvent):  # which entering and moving are too
            return False
        files = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        if files:
            event.setDropAction(Qt.DropAction.CopyAction)  # after a move, the file manager would delete them
            event.accept()
            if event.type() == QEvent.Type.Drop:
                self.take(files)
        return bool(files)

    def _with_importer(self, use: Callable[["Importer"], None]) -> None:
        async def load() -> None:
            await self.load("planner.app.importing")
            from desktop.files.importing import Importer

            use(Importer(self._window, self._desk))

        self._desk.tasks.start(load())

    async def load(self, module: str) -> None:
        await self._desk.engine.run(lambda app: asyncio.to_thread(importlib.import_module, module))
